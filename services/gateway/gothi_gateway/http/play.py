"""Routes for playing a game: its view, orders, readiness, chat and Intel."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends, Path, Query

from gothi_events import api, requests
from gothi_events.game import Finding
from gothi_events.rpc import Refused
from gothi_gateway.http import bodies
from gothi_gateway.http.caller import Caller, CommandFields, GameId, NotStarted, Shared, Who
from gothi_rules import Options
from gothi_rules.values import Pair

router = APIRouter(prefix="/games/{id}", tags=["game"])

TurnNumber = Annotated[int, Path(ge=0, le=10**9, description="The turn.")]
SagaName = Annotated[str, Path(max_length=100, examples=["Njal"])]
After = Annotated[str | None, Query(max_length=64, description="The `next` of the page before.")]


async def _ends(between: Annotated[str, Query(max_length=200, examples=["Aud,Njal"])]) -> Pair:
    match between.split(","):
        case [one, other]:
            return one, other
    raise Refused(422, "malformed", "between: give two names and a comma, as in Aud,Njal.")


Ends = Annotated[Pair, Depends(_ends)]


@router.get("")
async def get_game(caller: Who, game: GameId) -> api.Game:
    """The game as you see it: from your seat, or as a spectator."""
    try:
        return await caller.backend.ask_game(requests.GetGame(**caller.query(game)))
    except NotStarted as refusal:
        return refusal.table


@router.get("/options")
async def get_options(caller: Who, game: GameId) -> Options:
    """Every order and suborder that your seat may give."""
    caller.signed_in()
    return await caller.backend.ask_game(requests.GetOptions(**caller.query(game)))


@router.put("/turns/{n}/orders")
async def put_orders(
    command: CommandFields,
    game: GameId,
    n: TurnNumber,
    sheet: Annotated[bodies.WrittenSheet, Body()],
    backend: Shared,
    ready: Annotated[
        bodies.PhaseName | None, Query(description="Also say that you are ready in this phase.")
    ] = None,
) -> api.AcceptedSheet:
    """Send your sheet for a turn. It replaces any that you sent before, whole."""
    request = requests.SubmitOrders(**command, game=game, turn=n, sheet=sheet, ready=ready)
    return await backend.ask_game(request)


@router.put("/turns/{n}/ready", status_code=204)
async def put_ready(
    command: CommandFields, game: GameId, n: TurnNumber, body: bodies.Readiness, backend: Shared
) -> None:
    """Say that you need no more of a phase: the present one, or a later one of this turn."""
    await backend.ask_game(requests.DeclareReady(**command, game=game, turn=n, phase=body.phase))


@router.post("/messages", status_code=201)
async def send_message(
    command: CommandFields, game: GameId, body: bodies.NewMessage, backend: Shared
) -> api.Message:
    """Write a line in one of your Comms. Chat stays in the game's log, under saga names."""
    return await backend.ask_game(requests.SendMessage(**command, game=game, **dict(body)))


@router.get("/messages")
async def list_messages(
    caller: Who, game: GameId, between: Ends, after: After = None
) -> api.Page[api.Message]:
    """What you may read of a Comm: your own, one that you tapped, or your puppet's."""
    request = requests.ListMessages(**caller.query(game), between=between, after=after)
    return await caller.backend.ask_game(request)


@router.put("/mutes/{gothi}", status_code=204)
async def mute(command: CommandFields, game: GameId, gothi: SagaName, backend: Shared) -> None:
    """Get no more lines that bear this Gothi's name. He is not told."""
    await backend.ask_game(requests.SetMute(**command, game=game, sender=gothi, muted=True))


@router.delete("/mutes/{gothi}", status_code=204)
async def unmute(command: CommandFields, game: GameId, gothi: SagaName, backend: Shared) -> None:
    """Get his lines again. Those that you missed stay hidden until the game ends."""
    await backend.ask_game(requests.SetMute(**command, game=game, sender=gothi, muted=False))


@router.get("/intel")
async def list_intel(caller: Who, game: GameId, after: After = None) -> api.Page[api.Intel]:
    """All that your Skald has brought home, oldest first."""
    page = await caller.backend.ask_game(requests.ListFindings(**caller.query(game), after=after))
    items = [api.Intel(**dict(it), lines=await _lines(caller, game, it)) for it in page.items]
    return api.Page[api.Intel](items=tuple(items), next=page.next)


async def _lines(caller: Caller, game: str, finding: Finding) -> tuple[api.IntelLine, ...]:
    lines: list[api.IntelLine] = []
    if finding.line_count:
        first = requests.ListIntelLines(**caller.query(game), turn=finding.turn)
        async for page in caller.backend.pages(first):
            lines += page.items
    return tuple(lines)
