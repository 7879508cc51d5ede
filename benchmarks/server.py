"""The processes that are measured."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import psutil

from rig.gothi import COMMAND, environment


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(it.cpu_times()[:2]) for it in processes)


def cpu_seconds_under(parent: psutil.Process) -> float:
    """Of all its descendants. One that has ended is counted with the process that started it."""
    total = sum(parent.cpu_times()[2:4])
    for it in parent.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(it.cpu_times()[:4])
    return total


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
async def gothi(*arguments: str, **settings: object) -> AsyncIterator[tuple[psutil.Process, str]]:
    """The process and its URL, however long it takes to catch up."""
    process = await asyncio.create_subprocess_exec(
        *(*COMMAND, *arguments, "--port", "0"),
        stdout=asyncio.subprocess.PIPE,
        env=environment(settings),
    )
    try:
        assert process.stdout
        url = (await process.stdout.readline()).decode().split()[-1]
        yield psutil.Process(process.pid), url
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


@asynccontextmanager
async def gothi_up(data: Path, **settings: object) -> AsyncIterator[Server]:
    started = monotonic()
    async with gothi("up", "--data", str(data), **settings) as (python, url):
        yield Server(url, python, python.children()[0], monotonic() - started)
