"""The processes that are measured."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import psutil


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(it.cpu_times()[:2]) for it in processes)


def mib(processes: Sequence[psutil.Process]) -> float:
    return sum(it.memory_info().rss for it in processes) / 2**20


def peak_mib(process: psutil.Process) -> float:
    """Since it started. Linux only."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


@dataclass(frozen=True)
class Server:
    url: str
    python: psutil.Process
    nats: psutil.Process
    ready_seconds: float

    @property
    def processes(self) -> list[psutil.Process]:
        return [self.python, self.nats]


@contextmanager
def scratch() -> Iterator[Path]:
    """Under the current folder, since the temporary one may be in memory, where fsync is free."""
    with TemporaryDirectory(prefix="gothi-data-", dir=".") as folder:
        yield Path(folder).resolve()


@asynccontextmanager
async def gothi_up(data: Path, **settings: object) -> AsyncIterator[Server]:
    started = monotonic()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "gothi_cli", "up", "--port", "0", "--data", data),
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | {f"GOTHI_{name.upper()}": str(it) for name, it in settings.items()},
    )
    try:
        assert process.stdout
        url = (await process.stdout.readline()).decode().split()[-1]
        python = psutil.Process(process.pid)
        yield Server(url, python, python.children()[0], monotonic() - started)
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()
