"""A viewer's feed: by the page, or live as server-sent events."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Header, Query, Request, Response
from pydantic import Field, create_model
from starlette.types import Receive, Scope, Send

from gothi_events.feed import FEED_TYPES, FeedPage, GameEnded
from gothi_events.requests import FeedSlice, ReadFeed
from gothi_events.rpc import Refused
from gothi_events.subjects import feed_subject
from gothi_gateway.http.caller import Backend, Caller, GameId, NotStarted, Who
from gothi_gateway.http.pages import prefers
from gothi_gateway.tables import SPECTATORS
from gothi_runtime.metrics import OPEN_FEEDS
from gothi_runtime.tasks import cancel

router = APIRouter(prefix="/games/{id}", tags=["game"])

SSE = "text/event-stream"
KEEP_ALIVE_SECONDS = 15
_BACKLOG = 256
_LAST_ITEM = b'"type":"%b","data"' % GameEnded.TYPE.encode()


class OpenFeeds:
    """The live feeds of one gateway."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.closing = asyncio.Event()
        self._by_player: Counter[str] = Counter()

    def admit(self, player: str | None) -> None:
        most = self.backend.settings.max_feeds_per_player
        if player and self._by_player[player] >= most:
            detail = f"A player can have {most} open feeds (GOTHI_MAX_FEEDS_PER_PLAYER). Close one."
            raise Refused(429, "too_many_feeds", detail)
        OPEN_FEEDS.inc()
        if player:
            self._by_player[player] += 1

    def release(self, player: str | None) -> None:
        OPEN_FEEDS.dec()
        if player:
            self._by_player[player] -= 1
            if not self._by_player[player]:
                del self._by_player[player]


class _Inbox:
    """Announced items. When it cannot vouch for them all, it gives None: go and ask."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[bytes | None] = asyncio.Queue()

    def hear(self, announcement: bytes | None) -> None:
        if self._queue.qsize() <= _BACKLOG:
            self._queue.put_nowait(announcement if self._queue.qsize() < _BACKLOG else None)

    async def next(self) -> bytes | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                return await self._queue.get()
        return None


async def _slice(backend: Backend, request: ReadFeed) -> FeedSlice:
    try:
        return await backend.ask_game(request)
    except NotStarted as refusal:
        if request.after:
            raise Refused(422, "bad_cursor", "Your feed has not reached that cursor.") from None
        nothing = FeedPage(items=(), next="0")
        return FeedSlice(page=nothing, audience=None, more=False, over=refusal.code == "cancelled")


async def _live(backend: Backend, request: ReadFeed, audience: str | None) -> AsyncGenerator[bytes]:
    """G6: listen first, then read what is stored, and take an announcement only in its turn."""
    after, inbox = request.after, _Inbox()
    # Until a game starts nobody has a saga name, and any news at all says that it has.
    async with backend.bus.listening(
        feed_subject(request.game, audience or SPECTATORS), inbox.hear
    ):
        while True:
            stored = await _slice(backend, request.model_copy(update={"after": after}))
            if stored.audience != audience:
                break
            after = int(stored.page.next)
            frames = [
                _frame(int(it.cursor), it.model_dump_json().encode()) for it in stored.page.items
            ]
            yield b"".join(frames) or b": still here\n\n"
            if stored.over:
                return
            while not stored.more and (announcement := await inbox.next()) and audience:
                cursor, item = announcement.split(b" ", 1)
                if int(cursor) > after + 1:
                    break
                if int(cursor) == after + 1:
                    after += 1
                    yield _frame(after, item)
                    if _LAST_ITEM in item:
                        return
    async with aclosing(_live(backend, request, stored.audience)) as frames_as_seated:
        async for frame in frames_as_seated:
            yield frame


def _frame(cursor: int, item: bytes) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (cursor, one_line(item))


def one_line(json: bytes) -> bytes:
    """Some readers split lines at these characters too, and JSON lets them stand unescaped."""
    for separator in "\x85\u2028\u2029":
        json = json.replace(separator.encode(), b"\\u%04x" % ord(separator))
    return json


class _EventStream(Response):
    """Sends frames until they end, the gateway closes, or the reader goes, stalls or signs out."""

    def __init__(self, feeds: OpenFeeds, caller: Caller, frames: AsyncGenerator[bytes]) -> None:
        self.background = None
        self.raw_headers = [(b"content-type", SSE.encode()), (b"x-accel-buffering", b"no")]
        self._feeds = feeds
        self._player = caller.player
        self._signed_out = caller.backend.sign_out_of(caller.token_hash)
        self._frames = frames

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._feeds.admit(self._player)
        ends = (
            self._pump(send),
            self._until_gone(receive),
            self._signed_out.wait(),
            self._feeds.closing.wait(),
        )
        tasks = [asyncio.create_task(end) for end in ends]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._feeds.release(self._player)
            await cancel(tasks)
        with suppress(TimeoutError):  # he is dropped, and resumes from his last cursor
            for task in done:
                task.result()
            await asyncio.wait_for(send({"type": "http.response.body", "body": b""}), 1)

    async def _pump(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        with suppress(Refused):
            async with aclosing(self._frames) as frames:
                async for frame in frames:
                    async with asyncio.timeout(self._feeds.backend.settings.slow_reader_seconds):
                        await send({"type": "http.response.body", "body": frame, "more_body": True})

    @staticmethod
    async def _until_gone(receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass


def _documented_page() -> Any:
    """`FeedPage` for OpenAPI, with the data of each type of item spelled out."""
    literal: Any = Literal
    items = [
        create_model(f"{news.__name__}Item", cursor=str, type=literal[name], data=news)
        for name, news in FEED_TYPES.items()
    ]
    item: Any = Annotated[reduce(or_, items), Field(discriminator="type")]
    return create_model("FeedPage", __doc__=FeedPage.__doc__, items=list[item], next=str)


@router.get(
    "/events",
    response_model=_documented_page(),
    responses={200: {"content": {SSE: {"schema": {"type": "string"}}}}},
)
async def get_events(
    caller: Who,
    game: GameId,
    request: Request,
    after: Annotated[str | None, Query(description="The last cursor that you have.")] = None,
    last_event_id: Annotated[str | None, Header()] = None,
) -> Response:
    """Your feed from a cursor, or from its start: a page, or with `Accept` a stream of events."""
    cursor = last_event_id or after or "0"
    if not re.fullmatch("[0-9]{1,9}", cursor):
        raise Refused(422, "bad_cursor", "That is not a cursor of this feed.")
    query = ReadFeed(**caller.query(game), after=int(cursor))
    first = await _slice(caller.backend, query)
    if not prefers(request, SSE):
        return Response(first.page.model_dump_json(), media_type="application/json")
    frames = _live(caller.backend, query, first.audience)
    return _EventStream(request.app.state.feeds, caller, frames)
