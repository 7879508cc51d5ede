"""Sending in the background, again while the other end is away, and never twice."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from nats.js.errors import KeyWrongLastSequenceError
from nats.js.kv import KeyValue

from gothi_runtime.bus import Bus
from gothi_runtime.errors import is_passing
from gothi_runtime.metrics import DELIVERIES
from gothi_runtime.personal import read_text
from gothi_runtime.tasks import cancel, utc_now
from gothi_runtime.telemetry import described, logger

FIRST_PAUSE = timedelta(seconds=2)
_LONGEST_PAUSE = timedelta(minutes=5)
_LAST_TRY = timedelta(minutes=1)

Gate = Callable[[], Awaitable[bool]]
"""Asked at the last moment before something would leave, since a slow server makes it wait."""


class Undelivered(Exception):
    """`cause` is for the operator, and so holds no address. With `again`, it surely did not go."""

    def __init__(self, cause: str, *, again: bool) -> None:
        self.cause = cause
        self.again = again


class Claim:
    """The one right to send something.

    It outlives a restart and a rebuild, and two owners cannot both have it. So a crash in the
    middle of sending can lose a mail, but nothing can double one.
    """

    def __init__(self, bucket: KeyValue, key: str) -> None:
        self._bucket = bucket
        self._key = key
        self._held = False

    async def is_taken(self, bus: Bus) -> bool:
        return bool(await read_text(bus, self._bucket, self._key))

    async def take(self) -> bool:
        with suppress(KeyWrongLastSequenceError):
            await self._bucket.create(self._key, b"1")
            self._held = True
        return self._held

    async def give_back(self) -> None:
        if self._held:
            self._held = False
            await self._bucket.delete(self._key)


async def persist(channel: str, attempt: Callable[[], Awaitable[bool]], until: datetime) -> None:
    """`attempt` returns whether it sent anything. Whatever it raises ends here."""
    pause = FIRST_PAUSE
    while True:
        try:
            async with asyncio.timeout((until + _LAST_TRY - utc_now()).total_seconds()):
                if await attempt():
                    DELIVERIES.labels(channel, "sent").inc()
            return
        except Undelivered as error:
            again, why = error.again, dict[str, object](cause=error.cause)
        except Exception as error:
            again, why = is_passing(error), described(error)
        if not again or utc_now() + pause > until:
            DELIVERIES.labels(channel, "failed").inc()
            logger.warning("delivery.failed", channel=channel, **why)
            return
        DELIVERIES.labels(channel, "put_off").inc()
        if pause == FIRST_PAUSE:
            logger.warning("delivery.put_off", channel=channel, **why)
        await asyncio.sleep(pause.total_seconds())
        pause = min(2 * pause, _LONGEST_PAUSE)


class Errands:
    """The tasks that are under way."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def stop(self) -> None:
        await cancel(self._tasks)
