"""A feed as server-sent events: what is stored, and then what is announced."""

import asyncio
from contextlib import nullcontext, suppress
from time import monotonic

from fastapi import Response
from starlette.types import Receive, Scope, Send

from gothi_events.feed import FeedPage
from gothi_events.requests import FeedSlice, ReadFeed
from gothi_events.rpc import Refused
from gothi_gateway.http.caller import Backend, Caller, NotStarted
from gothi_gateway.http.racing import first_to_end
from gothi_gateway.http.switchboard import KEEP_ALIVE, frame
from gothi_gateway.tables import one_line
from gothi_runtime.metrics import OPEN_FEEDS

SSE = "text/event-stream"
BARE_SEND = "gothi.send"
"""In a scope, the server's own `send`. No middleware has anything to do with a feed's frames."""


async def stored_slice(backend: Backend, request: ReadFeed) -> FeedSlice:
    try:
        return await backend.ask_game(request)
    except NotStarted as refusal:
        if request.after:
            raise Refused(422, "bad_cursor", "Your feed has not reached that cursor.") from None
        nothing = FeedPage(items=(), next="0")
        return FeedSlice(page=nothing, audience=None, more=False, over=refusal.code == "cancelled")


class EventStream(Response):
    """Sends frames until they end, the gateway closes, or the reader goes, stalls or is barred."""

    def __init__(self, caller: Caller, request: ReadFeed, audience: str | None) -> None:
        self.background = None
        self.raw_headers = [(b"content-type", SSE.encode()), (b"x-accel-buffering", b"no")]
        self._backend = caller.backend
        self._request = request
        self._audience = audience
        self._caller = caller
        self._sending_since: float | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        backend, player = self._backend, self._request.player
        async with backend.feed_limit.place_for(player) if player else nullcontext():
            with OPEN_FEEDS.track_inprogress():
                done = await first_to_end(
                    receive,
                    self._pump(send, scope.get(BARE_SEND, send)),
                    self._until_stalled(),
                    *(ending.wait() for ending in self._caller.endings),
                    backend.closing.wait(),
                )
        with suppress(TimeoutError):  # he is dropped, and resumes from his last cursor
            for task in done:
                task.result()
            await asyncio.wait_for(send({"type": "http.response.body", "body": b""}), 1)

    async def _pump(self, start: Send, send: Send) -> None:
        """G6: listen first, and then read what is stored."""
        await start({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        backend, request = self._backend, self._request
        with suppress(Refused):
            async with backend.switchboard.inbox(request.game, self._audience) as inbox:
                inbox.after, inbox.in_doubt = request.after, True
                while not inbox.over:
                    if inbox.in_doubt:
                        inbox.in_doubt = False
                        again = request.model_copy(update={"after": inbox.after})
                        stored = await stored_slice(backend, again)
                        if inbox.audience not in (None, stored.audience) and not stored.over:
                            return  # he has taken a seat, whose feed has cursors of its own
                        inbox.audience, inbox.offset = stored.audience, stored.offset
                        inbox.after = int(stored.page.next)
                        inbox.in_doubt |= stored.more
                        inbox.over, frames = stored.over, _frames(stored.page)
                    else:
                        await inbox.stirred.wait()
                        frames = inbox.take()
                    self._sending_since = monotonic()
                    body = frames or KEEP_ALIVE
                    await send({"type": "http.response.body", "body": body, "more_body": True})
                    self._sending_since = None

    async def _until_stalled(self) -> None:
        patience, waited = self._backend.settings.slow_reader_seconds, 0.0
        while waited < patience:
            await asyncio.sleep(patience - waited)
            waited = monotonic() - self._sending_since if self._sending_since else 0
        raise TimeoutError


def _frames(page: FeedPage) -> bytes:
    return b"".join(
        frame(int(it.cursor), one_line(it.model_dump_json().encode())) for it in page.items
    )
