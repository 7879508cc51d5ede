"""`python -m chaos.check FOLDER`."""

from pathlib import Path
from typing import Annotated

import typer

from chaos.check.verdict import TARGET_SECONDS, judge


def main(
    folder: Annotated[Path, typer.Argument(help="The record of a run.")],
    target: Annotated[
        float, typer.Option(help="Seconds in which a dead replica's shards must be served again.")
    ] = TARGET_SECONDS,
) -> None:
    """Check the record of a chaos run, and exit with 1 if anything is wrong."""
    if not (folder / "history.jsonl").is_file():
        raise typer.BadParameter(f"{folder} has no history.jsonl.", param_hint="FOLDER")
    raise typer.Exit(judge(folder, target))


if __name__ == "__main__":
    typer.run(main)
