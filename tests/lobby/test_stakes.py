"""A stake is held once and comes back once, whatever races or crashes."""

import asyncio
from decimal import Decimal

import pytest
import pytest_asyncio

from gothi_client import ApiError
from gothi_events import (
    ALTHING,
    GameStarted,
    PenaltyImposed,
    SeatLeft,
    StakeOffered,
    StakeReturned,
    TableCancelled,
    TableCleared,
    TableClosed,
)
from gothi_events.coins.requests import Leg, Pay
from gothi_events.ledger import escrow_account, player_account
from tests.gateway.answers import assert_refused
from tests.harness.althing import id_of, record, standing
from tests.harness.coins import book, faults, fund, holds
from tests.harness.databases import only_on
from tests.harness.hourglass import roll_calls_held
from tests.harness.stack import Stack
from tests.harness.table import Table, refused
from tests.lobby.scenes import answer, me_once, people

shared = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def hall(tmp_path_factory):
    async with Stack.open(tmp_path_factory.mktemp("stakes")) as stack:
        await stack.start(serial_roll_call_seconds=0.5)
        yield stack
        assert await faults(stack) == []


async def vested(stack, players):
    return [(await holds(stack, it))[0] for it in players]


async def in_escrow(stack, game):
    return (await book(stack)).get(escrow_account(game), 0) / 10**6


async def outcomes(*calls):
    found = await asyncio.gather(*calls, return_exceptions=True)
    return [it.code if isinstance(it, ApiError) else it for it in found]


async def seated(host, others, **terms):
    table = await host.create_game(stake=1, open=True, **terms)
    await asyncio.gather(*(it.take_seat(table.id) for it in others))
    return table.id


@shared
async def test_a_staked_game_pays_its_seven_stakes_to_the_survivors(hall):
    players = await people(hall, 7, coins=1)
    table = await Table.staked(hall, players, "0.25")
    game = await table.view()
    assert (game.kind, game.pot) == ("staked", Decimal("1.75"))
    assert (game.id, game.pot) in [(it.id, it.pot) for it in await table.spectator.live_games()]
    await table.make_peace(Aud="1.5", Njal="0.25")
    me = await table["Aud"].me()
    assert (me.vested, me.unvested, me.games[0].status) == (0.75, 1.5, "ended")
    await hall.event(game.id, TableClosed, ALTHING)
    assert await in_escrow(hall, game.id) == 0


@shared
async def test_who_may_not_stake_is_told_why_and_the_same_key_works_once_he_may(hall):
    host, poor, guest = *await people(hall, 2), hall.client()
    await guest.enter_as_guest()
    await fund(hall, host, 1)
    for stake in ("0", "0.001", "1001"):
        with refused(422, "stake_size"):
            await host.create_game(stake=stake)
    for terms in ({"stake": 1, "bots": 1}, {"stake": -1}, {"stake": "NaN"}, {"min_reliability": 2}):
        with refused(422, "malformed"):
            await host.create_game(**terms)
    game = await seated(host, [])
    assert await outcomes(guest.take_seat(game), poor.create_game(stake=1)) == [
        "guest",
        "insufficient_coins",
    ]

    http, key = hall.http(poor.token), {"Idempotency-Key": "sit"}
    assert_refused(await http.post(f"/games/{game}/seats", headers=key), 409, "insufficient_coins")
    await fund(hall, poor, 3)
    sent = await asyncio.gather(*(http.post(f"/games/{game}/seats", headers=key) for _ in range(4)))
    assert ({it.status_code for it in sent}, await vested(hall, [poor])) == ({201}, [2])


@shared
async def test_one_coin_offered_to_three_tables_at_once_buys_one_seat(hall):
    host, ari = *await people(hall, 1, coins=3), *await people(hall, 1, coins=1)
    games = [await seated(host, []) for _ in range(3)]
    found = await outcomes(*map(ari.take_seat, games))
    assert sorted(found, key=bool) == [None, "insufficient_coins", "insufficient_coins"]
    assert sorted([(await ari.game(it)).seats_taken for it in games]) == [1, 1, 2]


@shared
async def test_of_two_for_the_last_seat_one_pays_and_leaving_or_cancelling_refunds(hall):
    host, one, other, *five = players = await people(hall, 8, coins=1)
    game = await seated(host, five)
    found = await outcomes(one.take_seat(game), other.take_seat(game))
    assert set(found) == {None, "table_full"}
    assert await vested(hall, [one, other]) == [bool(it) for it in found]

    assert (await five[0].me()).roll_call.game == game
    await five[0].lobby.leave_table(game)
    assert ((await five[0].me()).vested, (await host.me()).roll_call) == (1, None)
    await five[0].take_seat(game)
    await host.cancel_game(game)
    await hall.event(game, TableCleared, ALTHING)
    assert (await vested(hall, players), await in_escrow(hall, game)) == ([1] * 8, 0)


@shared
async def test_a_no_show_gets_his_stake_back_and_another_takes_his_seat(hall):
    host, absent, spare, *five = await people(hall, 8, coins=1)
    with roll_calls_held():
        game = await seated(host, [absent, *five], format="serial")
        await answer([host, *five])
    await hall.event(game, StakeReturned, ALTHING)
    me = await absent.me()
    assert (me.vested, me.games, await in_escrow(hall, game)) == (1, (), 6)

    with roll_calls_held():
        await spare.take_seat(game)
        await asyncio.gather(*(it.lobby.answer_roll_call() for it in (host, spare, *five)))
    assert (await hall.event(game, GameStarted)).data.pot == await in_escrow(hall, game) == 7


@shared
async def test_a_player_banned_since_he_answered_gets_his_stake_back_and_no_game(hall):
    host, banned, *five = await people(hall, 7, coins=1)
    game = await seated(host, [banned, *five])
    await answer([banned])
    his_id = await standing(hall, banned, PenaltyImposed(penalty="x", kind="ban"))
    await answer([host, *five])
    await hall.event(game, SeatLeft, ALTHING, player=his_id, reason="ineligible")
    await me_once(banned, lambda me: me.vested == 1)
    assert (await host.game(game)).status == "waiting"


@only_on("sqlite")
async def test_stakes_in_flight_through_a_crash_and_a_cancelling_come_back_once(
    stack, new_database
):
    await stack.start("ledger")
    althing = await stack.start("gateway", "althing")
    host, *_ = players = await people(stack, 3, coins=1)
    game = await seated(host, [])
    ids = [await id_of(stack, it) for it in players]
    await althing.stop()

    # The crash came after the ledger took one stake, and before it was asked for the other.
    for player in ids[1:]:
        await record(stack, game, StakeOffered(player=player))
    offer = await stack.event(game, StakeOffered, ALTHING, player=ids[1])
    ends = {"source": player_account(ids[1]), "destination": escrow_account(game)}
    leg = Leg(purpose="stake", millionths=10**6, **ends)
    await stack.bus.ask(Pay(matter=game, step=f"stake-{offer.id}", legs=(leg,)))
    await record(stack, game, TableCancelled(reason="operator"))

    await stack.start("althing", database_url=await new_database())
    await stack.event(game, TableCleared, ALTHING)
    assert (await vested(stack, ids), await in_escrow(stack, game)) == ([1, 1, 1], 0)
    assert len(await stack.events(game, StakeReturned, ALTHING)) == 3
    assert await faults(stack) == []
