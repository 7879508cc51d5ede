"""An export that goes on where its connection was cut."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from time import monotonic
from typing import Any

import httpx
from pydantic_core import from_json

from gothi_client.transport import ApiError, Transport, not_gothi
from gothi_events.export import END, HEADER, SEAL
from gothi_events.game_log import encoded, link

_PAUSE_SECONDS = 0.05, 1.0
_WORTH_ANOTHER_TRY = ("cut", "too_many_exports", "unavailable", "unsettled")


class Download:
    """It hands out only whole games. After a cut it asks again from the time of the last one's
    end, and links the seals that follow to those that it has handed out.
    """

    def __init__(self, transport: Transport, query: dict[str, str | None]) -> None:
        self._transport = transport
        self._query = query
        self._patience = transport.retry_seconds
        self._last: dict[str, Any] = {}
        """The header, or the last seal."""

    async def lines(self) -> AsyncGenerator[bytes]:
        pause, longest = _PAUSE_SECONDS
        give_up_at = None
        while True:
            before = self._last
            try:
                async with aclosing(self._attempt()) as lines:
                    async for line in lines:
                        yield line
                return
            except ApiError as error:
                if give_up_at is None or self._last is not before:
                    give_up_at, pause = monotonic() + self._patience, _PAUSE_SECONDS[0]
                if error.code not in _WORTH_ANOTHER_TRY or monotonic() + pause > give_up_at:
                    raise
            await asyncio.sleep(pause)
            pause = min(2 * pause, longest)

    async def _attempt(self) -> AsyncGenerator[bytes]:
        response = await self._transport.send("GET", "/export", query=self._query, stream=True)
        game: list[bytes] = []
        seen_again = "log" not in self._last
        try:
            async for line in _lines_of(response):
                if line.startswith(b'{"number":'):
                    game.append(line)
                    continue
                parsed = _parsed(line, response)
                if parsed["type"] == HEADER:
                    if not self._last:
                        self._last, self._query = parsed, self._query | parsed["selection"]
                        yield line
                elif parsed["type"] == END:
                    if not seen_again:
                        raise _changed()
                    yield self._relinked(parsed, 0, 0)
                    return
                elif parsed["type"] != SEAL:
                    game.append(line)
                elif seen_again:
                    self._query["since"] = from_json(game[-2])["time"]
                    game.append(self._relinked(parsed, 1, len(game) - 1))
                    for it in game:
                        yield it
                    game.clear()
                else:
                    seen_again = parsed["log"] == self._last["log"]
                    if not seen_again and from_json(game[-2])["time"] != self._query["since"]:
                        raise _changed()
                    game.clear()
        except httpx.RequestError:
            pass
        finally:
            await response.aclose()
        raise ApiError(0, "cut", f"The connection to {response.url.host} was cut.")

    def _relinked(self, line: dict[str, Any], games: int, count: int) -> bytes:
        last = self._last
        line |= {"games": last.get("games", 0) + games, "count": last.get("count", 0) + count}
        self._last = line | {"hash": link(last["hash"], line)}
        return encoded(self._last)


async def _lines_of(response: httpx.Response) -> AsyncGenerator[bytes]:
    if "ndjson" not in response.headers.get("content-type", ""):
        raise not_gothi(response)
    rest = b""
    async for piece in response.aiter_bytes():
        *whole, rest = (rest + piece).split(b"\n")
        for line in whole:
            yield line + b"\n"


def _parsed(line: bytes, response: httpx.Response) -> dict[str, Any]:
    try:
        parsed = from_json(line)
    except ValueError:
        raise not_gothi(response) from None
    match parsed:
        case {"status": int(status), "code": str(code), "detail": str(detail)}:
            raise ApiError(status, code, detail)
        case {"type": str(), "hash": str()}:
            return dict(parsed)
    raise not_gothi(response)


def _changed() -> ApiError:
    return ApiError(0, "changed", "The server no longer has the games that it had before the cut.")
