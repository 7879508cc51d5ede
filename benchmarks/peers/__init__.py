"""The servers that Gothi is compared with. Each has a driver here, which prints its figures.

They are installed in a folder of their own: `diplomacy` is AGPL, and no part of Gothi.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

_HERE = Path(__file__).parent
_HOME = _HERE.parents[1] / ".peers"
_NPM = ("boardgame.io@0.50.2", "node-persist@3.1.3", "socket.io-client@4.8.4")
_PIP = ("diplomacy==1.1.2", "tornado==6.6.2")


class Figures(NamedTuple):
    turns_a_cpu_second: float
    ack_p99_ms: float


def install() -> None:
    if (done := _HOME / "installed").exists():
        return
    _HOME.mkdir(exist_ok=True)
    _run(sys.executable, "-m", "venv", "venv")
    _run(_HOME / "venv/bin/pip", "install", "--quiet", *_PIP)
    _run("npm", "install", "--prefix", ".", "--ignore-scripts", "--silent", *_NPM)
    done.touch()


def boardgame_io(store: str, games: int, turns: int) -> Figures:
    return _measured(games, turns, "node", _HERE / "boardgameio.mjs", "--store", store)


def diplomacy(games: int, turns: int) -> Figures:
    return _measured(games, turns, _HOME / "venv/bin/python", _HERE / "diplomacy_server.py")


def _measured(games: int, turns: int, *command: object) -> Figures:
    figures = json.loads(_run(*command, "--games", games, "--turns", turns).splitlines()[-1])
    return Figures(figures["turns_per_server_cpu_s"], figures["ack_p99_ms"])


def _run(*command: object) -> str:
    env = os.environ | {"NODE_PATH": str(_HOME / "node_modules")}
    return subprocess.check_output([str(it) for it in command], cwd=_HOME, env=env, text=True)
