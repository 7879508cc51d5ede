"""The commands about a table."""

import asyncio
import secrets
from contextlib import suppress

import nats.errors
from sqlalchemy import select

from gothi_althing import admission
from gothi_althing.tables import decide, lists, views
from gothi_althing.tables.state import Table
from gothi_althing.tables.tables import TABLES
from gothi_events import api, requests
from gothi_events.althing import TableOpened
from gothi_events.envelope import Event, Fact
from gothi_events.game import GameEnded, PhaseStarted
from gothi_events.ledger import player_account
from gothi_events.lobby.requests import AnswerTables, AwaitSeat, CallOffTable, LeaveTable
from gothi_events.progress import unknown_game
from gothi_events.rpc import Done, Refused
from gothi_events.settings import Settings
from gothi_events.subjects import new_game_id, stream_of
from gothi_runtime.bus import Bus
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now

_FENCE = TableOpened.TOPIC
_AWAITED_SECONDS = 2


async def open_table(
    settings: Settings, owner: Owner[Table], request: requests.OpenTable
) -> api.Table:
    async def opened(_: Table | None) -> TableOpened:
        c = TABLES.c
        his = select(c.game).where(c.creator == request.player, c.status == "open")
        games = [game for (game,) in await owner.select(his)]
        unfinished = len(games)
        if unfinished >= settings.max_unfinished_games:
            unfinished -= sum(await asyncio.gather(*(_has_ended(owner, game) for game in games)))
        fact = decide.open_table(
            request, unfinished, secrets.token_urlsafe(12), utc_now(), settings
        )
        await _admit(owner.bus, request.player, fact)
        return fact

    event = await owner.command(
        request, new_game_id(owner.bus.log.known_streams), opened, fence=None
    )
    assert event and isinstance(event.data, TableOpened) and event.data.invite
    await _see_him_seated(owner, event)
    return api.Table(id=event.subject, invite=event.data.invite)


async def _has_ended(owner: Owner[Table], game: str) -> bool:
    """G5: its players hear of a game's end before its table is closed."""
    last = await owner.bus.log.last(stream_of(game), game, GameEnded.TOPIC)
    return last is not None and isinstance(last.event.data, GameEnded)


async def take_seat(owner: Owner[Table], request: requests.TakeSeat) -> api.Seated:
    admitted = False

    async def seated(table: Table | None) -> Fact:
        nonlocal admitted
        fact = decide.take_seat(table := _known(table), request)
        if not admitted:  # once, however many others get in before him
            await _admit(owner.bus, request.player, table.opened)
            admitted = True
        return fact

    event = await owner.command(request, request.game, seated, fence=_FENCE)
    assert event
    await _see_him_seated(owner, event)
    return api.Seated(id=request.game)


async def _admit(bus: Bus, player: str, opened: TableOpened) -> None:
    """The ledger has the last word on his coins. Asking first keeps most refusals off the log."""
    if opened.stake:
        await admission.check_coins(bus, player)
        coins = await bus.ask(requests.GetBalance(account=player_account(player)))
        if coins.vested < opened.stake:
            raise decide.short_of(opened.stake)
    await admission.check_reliability(bus, player, opened.min_reliability, "this table")
    if opened.stake:  # last, so that nobody signs for a seat that he cannot have
        coins.check_signed(opened.stake)


async def _see_him_seated(owner: Owner[Table], event: Event) -> None:
    """Whoever fills a table finds its roll call open, or else its game running."""
    game = event.subject
    table = await owner.until(game, lambda it: event.id not in it.offered)
    if table.opened.stake and (why := table.turned_away.get(event.id)):
        raise decide.short_of(table.opened.stake) if why == "short" else decide.cancelled()
    with suppress(TimeoutError, nats.errors.Error, Refused):  # if the clock is down, it waits
        async with asyncio.timeout(_AWAITED_SECONDS):
            table = await owner.until(
                game, lambda it: it.call or it.begun_at or not it.full or it.status != "open"
            )
            if table.begun_at:
                await owner.bus.log.wait_for(stream_of(game), game, PhaseStarted.TOPIC)


async def leave_table(owner: Owner[Table], request: LeaveTable) -> Done:
    if _known(await owner.state(request.game)).offered:  # or his stake could seat him afterwards
        await owner.until(request.game, lambda it: request.player not in it.offered.values())
    await owner.command(
        request, request.game, lambda it: decide.leave(_known(it), request.player), fence=_FENCE
    )
    return await _see_stakes_back(owner, request.game)


async def cancel_table(owner: Owner[Table], request: requests.CancelTable) -> Done:
    await owner.command(
        request, request.game, lambda it: decide.cancel(_known(it), request.player), fence=_FENCE
    )
    return await _see_stakes_back(owner, request.game)


async def call_off(owner: Owner[Table], request: CallOffTable) -> Done:
    command = requests.CancelTable(game=request.game, player="", request_id=request.request_id)
    await owner.command(command, request.game, lambda it: decide.call_off(_known(it)), fence=_FENCE)
    return await _see_stakes_back(owner, request.game)


async def _see_stakes_back(owner: Owner[Table], game: str) -> Done:
    """If the ledger is down, he has left all the same, and they come back later."""
    with suppress(TimeoutError, Refused):
        async with asyncio.timeout(_AWAITED_SECONDS):
            await owner.until(game, lambda it: not it.owed and (it.seats or it.status != "open"))
    return Done()


async def answer(owner: Owner[Table], request: AnswerTables) -> Done:
    """He is there for every table that calls him. The first one's answer bears the receipt."""
    calls = await lists.roll_calls(owner, request.player)
    first, *others = [call.game or "" for call in calls] or [request.player]

    def answered(table: Table | None) -> Fact | None:
        return decide.answer(table, request.player)

    event = await owner.command(request, first, answered, fence=_FENCE)
    if event and event.causeid == request.request_id:
        for game in others:
            with suppress(Refused):
                keyless = request.model_copy(update={"idempotency_key": None})
                await owner.command(keyless, game, answered, fence=_FENCE)
    return Done()


async def await_seat(owner: Owner[Table], request: AwaitSeat) -> Done:
    await owner.until(request.game, lambda table: request.player in table.seats)
    return Done()


async def get_table(owner: Owner[Table], request: requests.GetTable) -> api.Game:
    return views.waiting_game(request.game, _known(await owner.state(request.game)), request.player)


def _known(table: Table | None) -> Table:
    if table is None:
        raise unknown_game()
    return table
