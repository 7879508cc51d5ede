"""How a long answer ends: with whatever ends first, its reader's going included."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from starlette.types import Receive

from gothi_runtime.tasks import cancel


async def first_to_end(receive: Receive, *ends: Coroutine[Any, Any, Any]) -> set[asyncio.Task[Any]]:
    """The others are cancelled. What a task raised is left in it."""
    tasks = [asyncio.create_task(end) for end in (*ends, _until_gone(receive))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        await cancel(tasks)
    return done


async def _until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
