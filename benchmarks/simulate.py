"""`gothi simulate` as its user runs it, counting the CPU time of all its processes."""

import re
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

GAMES = 3000
TARGET = 1000


def turns_a_cpu_second(games: int, *options: str) -> float:
    command = [sys.executable, "-m", "gothi_cli", "simulate", f"--games={games}", *options]
    before = _children()
    summary = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    seconds = _children() - before
    turns = re.search(r"([\d,]+) in all", summary)
    assert turns, summary
    return int(turns[1].replace(",", "")) / seconds


def _children() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def report(games: int = GAMES) -> None:
    with TemporaryDirectory() as folder:
        exported = turns_a_cpu_second(games, "--out", str(Path(folder, "games.jsonl")))
    verdict = "" if exported >= TARGET else f", which MISSES the target of {TARGET:,}"
    print(f"simulate, {games:,} simple games: {exported:,.0f} turns a CPU second{verdict}")
    print(f"  with no export: {turns_a_cpu_second(games):,.0f}")
