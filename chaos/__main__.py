"""`make chaos`."""

import asyncio
import signal
import tempfile
from pathlib import Path
from typing import Annotated

import typer
import uvloop

from chaos.check.verdict import TARGET_SECONDS, judge
from chaos.plan import Plan
from chaos.run import run
from gothi_runtime.telemetry import configure_logging


def main(
    seed: Annotated[int, typer.Option(help="Fixes the faults and the players' choices.")] = 1,
    games: Annotated[int, typer.Option(min=1, max=5000)] = 200,
    faults: Annotated[int, typer.Option(min=0, max=1000)] = 50,
    seconds: Annotated[float, typer.Option(min=1, help="The run fails after this.")] = 1200,
    target: Annotated[
        float, typer.Option(help="Seconds in which a dead replica's shards must be served again.")
    ] = TARGET_SECONDS,
    folder: Annotated[
        Path | None, typer.Option(help="For the record.", show_default="a temporary one")
    ] = None,
    sabotage: Annotated[
        bool, typer.Option("--sabotage", help="Forge a second payout, so that the run must fail.")
    ] = False,
) -> None:
    """Play games through two gateways while the deployment is broken, and check the record."""
    folder = (folder or Path(tempfile.mkdtemp(prefix="gothi-chaos-"))).resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise typer.BadParameter(f"{folder} is not an empty folder.", param_hint="--folder")
    folder.mkdir(parents=True, exist_ok=True)
    print(f"Seed {seed}: {games} games and {faults} faults. The record is in {folder}", flush=True)
    configure_logging("error")
    try:
        uvloop.run(_until_signalled(Plan(seed, games, faults, seconds, sabotage), folder))
    except asyncio.CancelledError:
        raise typer.Exit(130) from None
    raise typer.Exit(judge(folder, target))


async def _until_signalled(plan: Plan, folder: Path) -> None:
    task = asyncio.create_task(run(plan, folder))
    for number in (signal.SIGINT, signal.SIGTERM):  # a second one must not cut the clean-up short
        asyncio.get_running_loop().add_signal_handler(
            number, lambda: task.cancelling() or task.cancel()
        )
    await task


if __name__ == "__main__":
    typer.run(main)
