"""Small helpers for time and for background tasks."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Coroutine, Iterable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from typing import Any, TypeVar

Result = TypeVar("Result")

RETRY_SECONDS = 0.25
_CLEAN_UP_SECONDS = 3
AT_ONCE = datetime.fromtimestamp(0, UTC)
"""The due time of whatever need not wait."""


def utc_now() -> datetime:
    return datetime.now(UTC)


async def wait_at_most(seconds: float, event: asyncio.Event) -> None:
    """Wait for an event or for the time to pass, and clear the event for the next wait."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    event.clear()


async def cancel(tasks: Iterable[asyncio.Task[Any]]) -> None:
    """Cancel tasks and wait for them, again if a library swallowed the first cancellation."""
    running = set(tasks)
    while running:
        for task in running:
            task.cancel()
        _, running = await asyncio.wait(running, timeout=_CLEAN_UP_SECONDS)


async def interruptibly(work: Awaitable[Result]) -> Result:
    """nats-py swallows a cancellation that comes along with a message, so Ctrl-C is repeated."""
    task = asyncio.ensure_future(work)
    try:
        await asyncio.wait([task])
    finally:
        while task.cancel():
            await asyncio.wait([task], timeout=0.1)
    return task.result()


@asynccontextmanager
async def in_background(work: Coroutine[Any, Any, object]) -> AsyncIterator[asyncio.Task[object]]:
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        await cancel([task])
