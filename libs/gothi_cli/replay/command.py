from pathlib import Path
from typing import Annotated

import typer

from gothi_cli.arguments import File


def replay(
    file: File,
    game: Annotated[
        str | None,
        typer.Option(help="A game of an export: its id, or its number.", show_default="the first"),
    ] = None,
    turn: Annotated[int | None, typer.Option(help="Only this turn.", metavar="N")] = None,
    viewer: Annotated[
        str | None,
        typer.Option(
            "--as",
            metavar="GOTHI",
            help="Only what this Gothi was shown, or `spectator`.",
            show_default="the truth",
        ),
    ] = None,
    html: Annotated[
        Path | None,
        typer.Option(
            "--html",
            "--out",
            metavar="FILE",
            help="Write one self-contained page, or - to print it.",
        ),
    ] = None,
    position: Annotated[
        bool, typer.Option("--position", help="Print the turn and its orders for `gothi resolve`.")
    ] = False,
) -> None:
    """Show a finished game turn by turn: the truth, or what one seat saw."""
    from gothi_cli.replay.run import replay_file

    replay_file(file, game=game, turn=turn, viewer=viewer, html=html, position=position)
