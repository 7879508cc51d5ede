"""Appends that come together are stored together.

A lone nats-server syncs its disk for each message, or a few times for an atomic batch of any size.
Each message in a batch keeps its own condition. If one fails, nothing is stored and each goes
alone, so no append's result depends on its company.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from time import monotonic, thread_time
from typing import NamedTuple

import nats.errors
from nats.js.errors import APIError

from gothi_runtime.errors import Conflict

FENCE_HEADER = "Nats-Expected-Last-Subject-Sequence-Subject"

_SMALLEST_GROUP = 10
"""Fewer cost the server less one by one."""
_LARGEST_GROUP = 500
_LONGEST_WAIT_SECONDS = 0.025
_STALE_SECONDS = 3.0
_GLANCE_SECONDS = 0.001


class Message(NamedTuple):
    subject: str
    data: bytes
    headers: dict[str, str]


class GroupCommit:
    def __init__(self, store: Callable[[list[Message]], Awaitable[int]]) -> None:
        self._store = store
        self._waiting: deque[tuple[Message, float, asyncio.Future[int | None]]] = deque()
        self.task: asyncio.Task[None] | None = None

    def join(self, message: Message) -> asyncio.Future[int | None]:
        """The message's sequence, or None if it is not stored and must go alone."""
        loop = asyncio.get_running_loop()
        self._waiting.append((message, monotonic(), result := loop.create_future()))
        if not self.task or self.task.done():
            self.task = loop.create_task(self._run())
        return result

    async def _run(self) -> None:
        while self._waiting:
            await _lull(self._waiting[0][1] + _LONGEST_WAIT_SECONDS)
            group = self._next_group()
            outcome = await self._try([message for message, _ in group])
            for place, (_, result) in enumerate(group, 1 - len(group)):
                if result.done():
                    continue
                if isinstance(outcome, Exception):
                    result.set_exception(outcome)
                else:
                    result.set_result(outcome and outcome + place)

    def _next_group(self) -> list[tuple[Message, asyncio.Future[int | None]]]:
        """It stops before a message whose condition is on a subject that the group writes to."""
        group: list[tuple[Message, asyncio.Future[int | None]]] = []
        written, oldest = set[str](), monotonic() - _STALE_SECONDS
        while self._waiting and len(group) < _LARGEST_GROUP:
            message, since, result = self._waiting[0]
            fenced = message.headers.get(FENCE_HEADER, "")
            if group and (fenced in written or "*" in fenced):
                break
            self._waiting.popleft()
            if since < oldest and not result.done():  # its sender may have replaced it by now
                result.set_exception(nats.errors.TimeoutError())
            if not result.done():
                group.append((message, result))
                written.add(message.subject)
        return group

    async def _try(self, messages: list[Message]) -> int | Exception | None:
        if len(messages) < _SMALLEST_GROUP:
            return None
        try:
            return await self._store(messages)
        except (APIError, Conflict, nats.errors.MaxPayloadError):  # nothing of it is stored
            return None
        except Exception as error:
            return error


async def _lull(until: float) -> None:
    """Wait while the process has other work, which will bring more to append."""
    while monotonic() < until:
        worked = thread_time()
        await asyncio.sleep(_GLANCE_SECONDS)
        if thread_time() - worked < _GLANCE_SECONDS / 2:
            return
