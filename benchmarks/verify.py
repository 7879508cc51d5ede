"""`gothi verify`: its speed, and how its time and memory grow with the file."""

import asyncio
import re
import resource
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import uvloop

from benchmarks.server import gothi_up, peak_mib, scratch
from gothi_bots import SimplePolicy, View
from gothi_client import AsyncClient
from gothi_events import feed
from rig.gothi import COMMAND

TARGET = 20_000
SERVED_GAMES = 10
COPIES = 40
"""Of the served games, one after another, so that the start of the process counts for little."""


@dataclass(frozen=True)
class Run:
    seconds: float
    mib: float
    events: int

    def __str__(self) -> str:
        return (
            f"{self.events:,} events in {self.seconds:.1f} CPU seconds, "
            f"{self.events / self.seconds:,.0f} a CPU second, at most {self.mib:.1f} MiB"
        )


def report(sizes: Sequence[int]) -> None:
    print(f"gothi verify, the whole process with its start (the target is {TARGET:,} a CPU second)")
    with scratch() as folder:
        file, runs = folder / "games.jsonl", []
        for games in sizes:
            simulate = [*COMMAND, "simulate", "--games", str(games), "--out", str(file)]
            subprocess.run(simulate, check=True, capture_output=True)
            runs.append(_verified(file))
            print(f"  {games:,} games of the simple policy: {runs[-1]}")
            file.unlink()
        if len(runs) > 1:
            small, large = runs[0], runs[-1]
            print(
                f"  {large.events / small.events:.1f} times the events take "
                f"{large.seconds / small.seconds:.1f} times the time "
                f"and {large.mib / small.mib:.2f} times the memory"
            )
        file.write_text(uvloop.run(_served(folder / "data")) * COPIES, encoding="utf-8")
        print(f"  {SERVED_GAMES} games of a server, {COPIES} times over: {_verified(file)}")


def _verified(file: Path) -> Run:
    """The kernel's figure for a child's memory includes ours, so the child is asked as it runs."""
    before, mib = _children_seconds(), 0.0
    with subprocess.Popen([*COMMAND, "verify", str(file)], stdout=subprocess.PIPE) as process:
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(subprocess.TimeoutExpired, IndexError):  # one that has ended has no peak
                mib = peak_mib(watched)
                process.wait(0.05)
        verdict = process.communicate()[0].decode()
    if process.returncode:
        raise SystemExit(verdict)
    events = re.search(r"([\d,]+) events", verdict)
    assert events
    return Run(_children_seconds() - before, mib, int(events[1].replace(",", "")))


def _children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


async def _served(data: Path) -> str:
    """The players' logs of Blitz games in which the simple policy meets six of a server's bots."""
    async with gothi_up(data) as server:
        logs = await asyncio.gather(*(_played(server.url, it) for it in range(SERVED_GAMES)))
    return "".join(logs)


async def _played(url: str, number: int) -> str:
    async with AsyncClient(url) as client:
        await client.register(f"player{number}", "a long secret")
        game = (await client.create_game(format="blitz", bots=6)).id
        living = True
        async for item in client.feed(game):
            match item.data:
                case feed.BoardUpdated(you=you) if you:
                    living = you.living
                case feed.PhaseStarted(turn=turn, phase=phase) if living:
                    if phase == "open_comms":
                        view = View(
                            game=await client.game(game), options=await client.options(game)
                        )
                        await client.submit_orders(game, turn, SimplePolicy().play(view).sheet)
                    if phase != "reconciliation":
                        await client.ready(game, turn, phase)
        return await client.log(game)
