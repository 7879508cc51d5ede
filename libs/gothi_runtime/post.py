"""Messages and requests on the bus, cheaply enough to have several for each command.

nats-py's own `request` draws a random inbox and sets a timer each time, and a message costs both
ends much the same whatever its size. So answers are numbered and share one timer, and the lines
that one turn of the event loop has for a subject travel as one message.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import count
from time import monotonic
from typing import Any

import nats.errors
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js.errors import APIError
from pydantic_core import from_json

from gothi_runtime.tasks import in_background

JETSTREAM_SECONDS = 3
_SWEEP_SECONDS = 0.25
_BUNDLE_BYTES = 256 * 1024
_ALONE, _NUMBERED = "a", "n"


@dataclass(slots=True)
class _Awaited:
    answer: asyncio.Future[bytes]
    until: float
    again: tuple[float, float, str, bytes] | None = None
    """When to send it again, the time between tries, its subject and its line."""


class Post:
    def __init__(self, nc: Client) -> None:
        self._nc = nc
        self._inbox = nc.new_inbox()
        self._numbers = count()
        self._awaited: dict[int, _Awaited] = {}
        self._bundles: dict[int, list[int]] = {}
        """The requests in each bundle that was sent, which all fail if nobody was there."""
        self._lines: dict[str, list[bytes]] = {}
        self._requests: dict[str, list[bytes]] = {}
        self._posted = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        await self._nc.subscribe(f"{self._inbox}.*.*", cb=self._hear)
        async with in_background(self._keep_sending()), in_background(self._keep_sweeping()):
            try:
                yield
            finally:
                await self.flush()

    async def call(
        self, subject: str, data: bytes, seconds: float, headers: dict[str, str] | None = None
    ) -> bytes:
        """One request in a message of its own, as JetStream takes them."""
        number, answer = next(self._numbers), self._loop.create_future()
        self._awaited[number] = awaited = _Awaited(answer, monotonic() + seconds)
        try:
            await self._nc.publish(subject, data, f"{self._inbox}.{_ALONE}.{number}", headers)
        except BaseException:
            answer.cancel()
            raise
        return await awaited.answer

    async def call_jetstream(
        self, subject: str, data: bytes, headers: dict[str, str] | None = None
    ) -> dict[str, Any]:
        """An answer of JetStream's API, or its error as nats-py would raise it."""
        answer: dict[str, Any] = from_json(
            await self.call(subject, data, JETSTREAM_SECONDS, headers)
        )
        if "error" in answer:
            APIError.from_error(answer["error"])
        return answer

    def ask(
        self, subject: str, line: bytes, seconds: float, again_after: float | None
    ) -> asyncio.Future[bytes]:
        """A request, which arrives as `NUMBER LINE` and is answered by a line with its number."""
        number, answer, now = next(self._numbers), self._loop.create_future(), monotonic()
        line = b"%d %b" % (number, line)
        again = (now + again_after, again_after, subject, line) if again_after else None
        self._awaited[number] = _Awaited(answer, now + seconds, again)
        self._requests.setdefault(subject, []).append(line)
        self._posted.set()
        return answer

    def send(self, subject: str, line: bytes) -> None:
        """It may be lost. Lines for one subject keep their order."""
        self._lines.setdefault(subject, []).append(line)
        self._posted.set()

    async def flush(self) -> None:
        lines, requests, self._lines, self._requests = self._lines, self._requests, {}, {}
        for subject, waiting in lines.items():
            for bundle in _bundled(waiting):
                with suppress(nats.errors.Error, OSError):
                    await self._nc.publish(subject, b"\n".join(bundle))
        for subject, waiting in requests.items():
            for bundle in _bundled(waiting):
                name = next(self._numbers)
                self._bundles[name] = [int(line[: line.index(b" ")]) for line in bundle]
                try:
                    reply = f"{self._inbox}.{_NUMBERED}.{name}"
                    await self._nc.publish(subject, b"\n".join(bundle), reply)
                except (nats.errors.Error, OSError):
                    self._fail(self._bundles.pop(name, []), nats.errors.ConnectionClosedError())

    async def _keep_sending(self) -> None:
        while True:
            await self._posted.wait()
            self._posted.clear()
            await self.flush()

    async def _hear(self, message: Msg) -> None:
        _, kind, name = message.subject.rsplit(".", 2)
        if message.headers and message.headers.get("Status") == "503":
            numbers = [int(name)] if kind == _ALONE else self._bundles.pop(int(name), [])
            self._fail(numbers, nats.errors.NoRespondersError())
        elif kind == _ALONE:
            self._settle(int(name), message.data)
        else:
            for line in message.data.split(b"\n"):
                number, _, answer = line.partition(b" ")
                self._settle(int(number), answer)

    def _settle(self, number: int, answer: bytes) -> None:
        if (awaited := self._awaited.pop(number, None)) and not awaited.answer.done():
            awaited.answer.set_result(answer)

    def _fail(self, numbers: list[int], error: Exception) -> None:
        for number in numbers:
            if (awaited := self._awaited.pop(number, None)) and not awaited.answer.done():
                awaited.answer.set_exception(error)

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            now = monotonic()
            late = [number for number, it in self._awaited.items() if it.until < now]
            self._fail(late, nats.errors.TimeoutError())
            for awaited in self._awaited.values():
                if awaited.again and awaited.again[0] < now and not awaited.answer.done():
                    _, pause, subject, line = awaited.again
                    awaited.again = now + pause, pause, subject, line
                    self._requests.setdefault(subject, []).append(line)
                    self._posted.set()
            self._bundles = {
                name: numbers
                for name, numbers in self._bundles.items()
                if not self._awaited.keys().isdisjoint(numbers)
            }


def _bundled(lines: list[bytes]) -> Iterator[list[bytes]]:
    first, size = 0, 0
    for place, line in enumerate(lines):
        size += len(line)
        if size > _BUNDLE_BYTES and place > first:
            yield lines[first:place]
            first, size = place, len(line)
    yield lines[first:]
