"""A program as a process that can be killed, frozen and started again. It is ended by its id."""

import asyncio
import ctypes
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil

PATIENCE_SECONDS = 60
_PR_SET_PDEATHSIG = 1


class DidNotStart(Exception):
    pass


def with_parent(number: signal.Signals) -> Callable[[], object] | None:
    """A `preexec_fn`: the child gets this signal if the thread that started it is killed."""
    if sys.platform != "linux":
        return None
    prctl = ctypes.CDLL(None).prctl
    return lambda: prctl(_PR_SET_PDEATHSIG, number)


class Process:
    """It runs in the folder of `errors`, the file that gathers its standard error."""

    def __init__(
        self, command: Sequence[object], errors: Path, env: Mapping[str, str] | None = None
    ) -> None:
        self.frozen = False
        self._command = [str(it) for it in command]
        self._errors = errors
        self._env = env
        self._process: asyncio.subprocess.Process | None = None
        self._children: set[psutil.Process] = set()

    async def start(self) -> Self:
        """Start it, for the first time or after its end, and wait until it is ready."""
        assert not self.running, "it is running already"
        await self.close()
        self._process = await self._spawn()
        await asyncio.wait_for(self._ready(), PATIENCE_SECONDS)
        return self

    async def _spawn(self) -> asyncio.subprocess.Process:
        with self._errors.open("ab") as stderr:
            return await asyncio.create_subprocess_exec(
                *self._command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=stderr,
                cwd=self._errors.parent,
                env=self._env,
                start_new_session=True,  # Ctrl-C is for the parent, which then ends it
                preexec_fn=with_parent(signal.SIGKILL),
            )

    async def _ready(self) -> None:
        await self._first_line()

    async def _first_line(self) -> str:
        assert self._process and self._process.stdout
        if line := await self._process.stdout.readline():
            return line.decode().rstrip()
        raise DidNotStart(f"It ended with {await self._process.wait()}: {self.stderr[-2000:]}")

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def stderr(self) -> str:
        return self._errors.read_text(errors="replace")

    def children(self) -> list[psutil.Process]:
        found = psutil.Process(self.pid).children()
        self._children.update(found)
        return found

    async def stop(self, number: signal.Signals = signal.SIGTERM) -> int:
        """Send a signal, and return the exit status."""
        self._signal(number)
        assert self._process
        return await asyncio.wait_for(self._process.wait(), PATIENCE_SECONDS)

    async def kill(self) -> None:
        status = await self.stop(signal.SIGKILL)
        assert status == -signal.SIGKILL, f"it had ended with {status}"

    def freeze(self) -> None:
        """Its connections stay open, and it answers on none, like a machine that has vanished."""
        self._signal(signal.SIGSTOP)
        self.frozen = True

    def thaw(self) -> None:
        self._signal(signal.SIGCONT)
        self.frozen = False

    def _signal(self, number: signal.Signals) -> None:
        assert self._process
        self._process.send_signal(number)

    async def close(self) -> None:
        """End it and its children, whatever state they are in."""
        if not self._process:
            return
        if self.running:
            with suppress(psutil.NoSuchProcess, ProcessLookupError):
                self.children()
                self._process.kill()
        for child in self._children:
            with suppress(psutil.NoSuchProcess):  # psutil will not signal an id that was reused
                child.kill()
        await self._process.communicate()
        self._process, self.frozen = None, False
