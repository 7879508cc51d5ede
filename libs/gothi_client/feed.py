"""A live feed, which goes on from its last item whenever its connection ends."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress
from typing import Any

import httpx
from httpx_sse import EventSource
from pydantic_core import from_json

from gothi_client.calls import read
from gothi_client.transport import Transport, not_gothi
from gothi_events.api import Game
from gothi_events.feed import FEED_TYPES, FeedItem, GameEnded, SeatLost

_SSE = "text/event-stream"
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 2.0


async def follow(
    transport: Transport, path: str, after: str | None, look: Callable[[], Awaitable[Game]]
) -> AsyncGenerator[FeedItem]:
    pause = _FIRST_PAUSE
    passing: tuple[int, ...] = ()
    while True:
        response = await transport.send(
            "GET",
            path,
            query={"after": after},
            headers={"Accept": _SSE},
            stream=True,
            passing=passing,
        )
        passing = (429,)  # until the server sees that this stream is dead, it counts as a feed
        try:
            if _SSE not in response.headers.get("Content-Type", ""):
                raise not_gothi(response)
            with suppress(httpx.TransportError):
                async for event in EventSource(response).aiter_sse():
                    if not event.data or event.event != "message":
                        continue
                    yield (item := feed_item(from_json(event.data)))
                    lost = item.type == SeatLost.TYPE and after not in (None, "0")
                    if lost or item.type == GameEnded.TYPE:
                        return
                    after, pause = item.cursor, _FIRST_PAUSE
        finally:
            await response.aclose()
        now = await look()
        if now.status in ("ended", "cancelled") and now.cursor == (after or "0"):
            return
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)


def feed_item(parsed: dict[str, Any]) -> FeedItem:
    if news := FEED_TYPES.get(parsed["type"]):
        parsed = parsed | {"data": read(news, parsed["data"])}
    return FeedItem.model_validate(parsed)
