"""Routes for what a game leaves behind: its Reports and its log."""

from collections.abc import AsyncIterator
from contextlib import aclosing

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from gothi_events import api, requests
from gothi_events.game_log import LogWriter, encoded
from gothi_events.rpc import Refused
from gothi_gateway.archive.reading import stored_events
from gothi_gateway.http.caller import Caller, GameId, NotStarted, Who
from gothi_gateway.http.pages import EDITIONS, edition, wanted_edition
from gothi_gateway.http.play import After, Ends, TurnNumber
from gothi_rules.values import Pair

router = APIRouter(prefix="/games/{id}", tags=["reports"])

JSON_LINES = "application/x-ndjson"
_LINES_IN_A_REPORT = 1000


@router.get(
    "/reports/{n}",
    response_model=api.Report,
    responses={200: {"content": {it: {"schema": {"type": "string"}} for it in EDITIONS}}},
)
async def get_report(
    caller: Who, game: GameId, n: TurnNumber, request: Request, response: Response
) -> api.Report | Response:
    """The Saga Times of a turn, as JSON or, by `Accept`, as a page, Markdown or text."""
    try:
        written = await caller.backend.ask_game(requests.GetReport(**caller.query(game), turn=n))
    except NotStarted:
        raise Refused(404, "no_report", "This game has not started, so no Report is out.") from None
    transcripts = [await _printed(caller, game, n, it.between) for it in written.account.published]
    report = api.Report(
        **dict(written.account), **dict(written.prose), transcripts=tuple(transcripts)
    )
    if media_type := wanted_edition(request):
        return edition(report, game, media_type)
    response.headers["Vary"] = "Accept"
    return report


async def _printed(caller: Caller, game: str, turn: int, between: Pair) -> api.Transcript:
    lines: list[api.Message] = []
    first = requests.ListPrintedLines(**caller.query(game), turn=turn, between=between)
    async with aclosing(caller.backend.pages(first)) as pages:
        async for part in pages:
            lines += part.items
            if len(lines) >= _LINES_IN_A_REPORT:
                break
    return api.Transcript(between=between, lines=tuple(lines), next=part.next)


@router.get("/reports/{n}/transcript")
async def list_printed_lines(
    caller: Who, game: GameId, n: TurnNumber, between: Ends, after: After = None
) -> api.Page[api.Message]:
    """A Comm that a Report prints, for one too long to fit in the Report."""
    request = requests.ListPrintedLines(**caller.query(game), turn=n, between=between, after=after)
    return await caller.backend.ask_game(request)


@router.get(
    "/log",
    response_class=StreamingResponse,
    responses={200: {"content": {JSON_LINES: {"schema": {"type": "string"}}}}},
)
async def get_log(caller: Who, game: GameId) -> StreamingResponse:
    """A finished game's whole log as JSON Lines, for `gothi verify`."""
    access = await caller.backend.ask_game(requests.GetLogAccess(**caller.query(game)))
    events = await stored_events(caller.backend.bus.log, game)

    async def lines() -> AsyncIterator[bytes]:
        writer = LogWriter(game, access)
        async with aclosing(events):
            async for stored in events:
                yield encoded(writer.line(stored))
        yield encoded(writer.trailer())

    return StreamingResponse(lines(), media_type=JSON_LINES)
