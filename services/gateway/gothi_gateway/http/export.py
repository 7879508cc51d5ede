"""The route that streams many finished games."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import ConfigDict, Field
from starlette.types import Message, Receive, Scope, Send

from gothi_events.export import Chain, Header
from gothi_events.game_log import LogWriter, encoded
from gothi_events.requests import FindPerson, GetLogAccess
from gothi_events.selection import Selection
from gothi_gateway.archive.index import Listing
from gothi_gateway.archive.reading import closed, ledger_of, stored_events
from gothi_gateway.http.caller import Caller, Who, address_of
from gothi_gateway.http.problems import problem
from gothi_gateway.http.racing import first_to_end
from gothi_gateway.http.records import JSON_LINES
from gothi_runtime.errors import unavailable
from gothi_runtime.rpc import as_refusal

router = APIRouter(tags=["reports"])

_LINES_AT_ONCE = 64
# What these cost the gateway, in events, besides any events that they have.
_A_REQUEST, _A_GAME = 200, 30


class _Asked(Selection):
    model_config = ConfigDict(extra="forbid")  # after a slip he would get every game

    player: str | None = Field(None, min_length=1, max_length=256, description="A name or an id.")


@router.get(
    "/export",
    response_class=StreamingResponse,
    responses={200: {"content": {JSON_LINES: {"schema": {"type": "string"}}}}},
)
async def export_games(
    caller: Who, request: Request, asked: Annotated[_Asked, Query()]
) -> Response:
    """The games that ended from `since` to just before `until`, as JSON Lines, oldest first.

    Each is its log as you would get it alone, and a seal with its ledger entries. A private game
    is there only for those who sat in it.
    """
    return _Download(caller, caller.player or address_of(request), _pieces(caller, asked))


async def _pieces(caller: Caller, asked: Selection) -> AsyncGenerator[bytes]:
    backend, chain = caller.backend, Chain()
    bus, spend = backend.bus, backend.export_limit.spend
    await spend(_A_REQUEST)
    if asked.player and asked.player != caller.player:  # a guest has no name to be found by
        person = await bus.ask(FindPerson(name=asked.player, request_id=caller.request_id))
        asked = asked.but(player=person.id)
    listing = Listing(bus, caller.player)
    selection = await closed(asked, listing.last_end, backend.settings.export_lag_seconds)
    yield encoded(chain.header(Header(source="server", selection=selection.written())))
    async with aclosing(listing.games(selection)) as games:
        async for game in games:
            writer = LogWriter(game, await bus.ask(GetLogAccess(**caller.query(game))))
            lines, kind = [], ""
            async with aclosing(await stored_events(bus.log, game)) as events:
                async for stored in events:
                    kind = kind or stored["data"]["kind"]
                    lines.append(encoded(writer.line(stored)))
                    if len(lines) == _LINES_AT_ONCE:
                        yield b"".join(lines)
                        await spend(len(lines))
                        lines.clear()
            seal = chain.seal(writer.trailer(), await ledger_of(bus.log, game, kind))
            yield b"".join([*lines, encoded(writer.trailer()), encoded(seal)])
            await spend(len(lines) + _A_GAME)
    yield encoded(chain.end())


class _Download(Response):
    """Its status waits for the first piece. One that fails later is left cut, as HTTP can tell."""

    def __init__(self, caller: Caller, who: str, pieces: AsyncGenerator[bytes]) -> None:
        self.background = None
        self.raw_headers = [(b"content-type", JSON_LINES.encode()), (b"x-accel-buffering", b"no")]
        self._caller = caller
        self._who = who
        self._pieces = pieces
        self._started = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        backend = self._caller.backend
        with backend.export_limit.place_for(self._who):
            endings = (it.wait() for it in (*self._caller.endings, backend.closing))
            done = await first_to_end(receive, self._pump(send), *endings)
        for task in done:
            with suppress(_Stalled):
                task.result()
        if not self._started:
            raise unavailable()

    async def _pump(self, send: Send) -> None:
        async with aclosing(self._pieces) as pieces:
            header = await anext(pieces)
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            self._started = True
            try:
                await self._send(send, header)
                async for piece in pieces:
                    await self._send(send, piece)
            except _Stalled:
                raise
            except Exception as error:
                refusal = as_refusal(error, self._caller.request_id)
                await self._send(send, bytes(problem(refusal).body) + b"\n")
            else:
                await self._send(send, b"", more=False)

    async def _send(self, send: Send, body: bytes, *, more: bool = True) -> None:
        message: Message = {"type": "http.response.body", "body": body, "more_body": more}
        try:
            async with asyncio.timeout(self._caller.backend.settings.slow_reader_seconds):
                await send(message)
        except TimeoutError:
            raise _Stalled from None


class _Stalled(Exception):
    """The reader takes no more."""
