"""Open tables, leaving, expiry and a player's list of games."""

import asyncio

import pytest

from gothi_althing.tables import lists
from gothi_events import ALTHING, Event, NoticeRaised, SeatReassigned, TableReseated, stream_of
from gothi_events.game import Occupant
from gothi_events.lobby.requests import AwaitSeat
from gothi_runtime.tasks import utc_now
from tests.harness.althing import id_of
from tests.harness.databases import only_on
from tests.harness.table import Table, refused
from tests.lobby.scenes import has_played, people


async def listed(client):
    return [(it.id, it.seats_taken) for it in (await client.lobby.tables()).items]


@only_on("sqlite")
@pytest.mark.also("records")
async def test_an_open_table_is_listed_without_names_until_it_fills_or_is_left(server):
    host, guest, idler, last = await people(server, 4)
    await has_played(server, idler, sheets=1, turns=2)
    hidden, left = await host.create_game(), await host.create_game(open=True)
    table = await host.create_game(open=True, bots=4, min_reliability=0.6)
    with refused(403, "wrong_invite"):
        await guest.take_seat(hidden.id)
    with refused(403, "unreliable"):
        await idler.take_seat(table.id)
    await guest.take_seat(table.id)
    assert await listed(idler) == [(table.id, 6), (left.id, 1)]
    public = [await server.http().get(it) for it in ("/lobby/tables", f"/games/{table.id}")]
    for secret in (await id_of(server, host), await id_of(server, guest), table.invite):
        assert all(secret not in it.text for it in public)

    for _ in range(2):
        await guest.lobby.leave_table(table.id)
        await host.lobby.leave_table(left.id)
    assert (await guest.me()).games == ()
    assert await listed(idler) == [(table.id, 5)]
    assert (await host.game(left.id)).gathering.cancelled_because == "abandoned"

    await asyncio.gather(guest.take_seat(table.id), last.take_seat(table.id))
    with refused(409, "table_full"):
        await guest.lobby.leave_table(table.id)
    assert await listed(idler) == []
    assert [it.id for it in await idler.live_games()] == [table.id]


@only_on("sqlite")
async def test_a_table_that_never_fills_expires_and_its_players_are_told(stack):
    await stack.start("gateway", "althing", table_expiry_seconds=0.2)
    (host,) = await people(stack, 1)
    table = await host.create_game(open=True)
    await stack.event(await id_of(stack, host), NoticeRaised, ALTHING, about=table.id)
    game = await host.game(table.id)
    assert (game.status, game.gathering.cancelled_because) == ("cancelled", "expired")
    assert await listed(host) == []


async def test_the_lobby_and_a_players_games_come_a_page_at_a_time(stack, monkeypatch):
    monkeypatch.setattr(lists, "ROWS_A_PAGE", 2)
    await stack.start("gateway", "althing", "ledger")
    (host,) = await people(stack, 1)
    made = [(await host.create_game(open=True)).id for _ in range(4)][::-1]
    await host.cancel_game(made[0])
    for ask, wanted in ((host.lobby.tables, made[1:]), (host.lobby.my_games, made)):
        first = await ask()
        second = await ask(after=first.next)
        assert ([it.id for it in first.items + second.items], second.next) == (wanted, None)
        with refused(422, "bad_cursor"):
            await ask(after="x")
    assert [it.status for it in first.items] == ["cancelled", "waiting"]
    assert not await host.lobby.answer_roll_call()
    await host.join_queue()


@only_on("sqlite")
async def test_a_seat_that_changes_hands_moves_from_the_leavers_games_to_the_substitutes(server):
    table, (newcomer,) = await Table.open(server), await people(server, 1)
    his_id = await id_of(server, newcomer)
    bot = Occupant(player="bot-for-Egil", bot=True)
    for gothi, occupant in (("Aud", Occupant(player=his_id)), ("Egil", bot)):
        leaver = await id_of(server, table[gothi])
        fact = SeatReassigned(turn=1, gothi=gothi, occupant=occupant, leaver=leaver)
        event = Event.of(fact, source="/gothi/test", subject=table.game, time=utc_now())
        await server.bus.log.append(stream_of(table.game), [event])
    await server.bus.ask(AwaitSeat(game=table.game, player=his_id))
    assert [(it.id, it.status) for it in (await newcomer.me()).games] == [(table.game, "running")]
    await server.event(table.game, TableReseated, ALTHING, changes=2)
    for gothi in ("Aud", "Egil"):
        assert (await table[gothi].me()).games == (await table[gothi].lobby.my_games()).items == ()
