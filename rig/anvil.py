"""Foundry's anvil: a real Ethereum node with a chain of its own, from package.json."""

import asyncio
import shutil
import subprocess
import tempfile
from pathlib import Path

from filelock import FileLock

from rig.ports import free_port
from rig.process import DidNotStart, Process

_ROOT = Path(__file__).parents[1]
FINALITY_BLOCKS = 2
"""How far `finalized` is behind `latest`."""


def find_anvil() -> Path | None:
    """That of package.json, installed now if npm is there to do it; or else one on the PATH."""
    with FileLock(Path(tempfile.gettempdir()) / "gothi-anvil.lock"):
        if not _installed() and shutil.which("npm"):
            subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=_ROOT, capture_output=True)
    own = shutil.which("anvil")
    return _installed() or (Path(own) if own else None)


def _installed() -> Path | None:
    return next(_ROOT.glob("node_modules/@foundry-rs/anvil-*/bin/anvil"), None)


class Anvil(Process):
    """It mines each transaction at once, and no block without one."""

    def __init__(self, program: Path, folder: Path) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        options = ["--port", self.port, "--accounts", 1, "--slots-in-an-epoch", 1, "--silent"]
        super().__init__([program, "--host", "127.0.0.1", *options], folder / "anvil.log")

    async def _ready(self) -> None:
        while self.running:
            try:
                _, writer = await asyncio.open_connection("127.0.0.1", self.port)
            except OSError:
                await asyncio.sleep(0.01)
            else:
                return writer.close()
        raise DidNotStart(self.stderr[-2000:])
