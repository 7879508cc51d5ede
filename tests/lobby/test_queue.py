"""The queue and its roll call, on a server."""

import asyncio
from collections import Counter
from unittest.mock import patch

import pytest
import pytest_asyncio

from gothi_althing.vigil import Vigil
from gothi_events import (
    ALTHING,
    EscrowRequested,
    NoticeRaised,
    PenaltyImposed,
    PlayerDeleted,
    PlayerVerified,
    QueueCalled,
    QueueLeft,
    QueueMatched,
)
from gothi_events.lobby.events import QUEUE
from gothi_events.lobby.requests import AnswerQueue
from gothi_events.requests import JoinQueue
from tests.gateway.answers import assert_refused
from tests.harness.althing import id_of, record, standing
from tests.harness.databases import only_on
from tests.harness.faults import split_brain
from tests.harness.stack import PATIENCE, Stack
from tests.harness.table import refused
from tests.lobby.scenes import answer, has_played, me_once, people

shared = pytest.mark.asyncio(loop_scope="module")
LOBBY = ("gateway", "althing", "ledger")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def hall(tmp_path_factory):
    """Each test has a queue of its own in it."""
    async with Stack.open(tmp_path_factory.mktemp("queue")) as stack:
        await stack.start(*LOBBY, max_minting_games_per_day=1)
        yield stack


async def called(players, format="serial", hour=None):
    await asyncio.gather(*(it.join_queue(format, hour=hour) for it in players))
    return (await me_once(players[0], lambda me: me.roll_call)).roll_call


async def waiting(client, hour):
    return next((it.waiting, it.joined) for it in await client.lobby.queues() if it.hour == hour)


@shared
async def test_a_roll_call_is_shown_told_and_answered_and_only_then_is_anything_minted(hall):
    first, *others = seven = await people(hall, 7)
    http, key = hall.http(first.token), {"Idempotency-Key": "here"}
    assert_refused(await http.put("/queue/roll-call", headers=key), 409, "no_roll_call")
    call = await called(seven, hour=1)
    assert (call.format, call.hour, call.game, call.answered) == ("serial", 1, None, False)
    (notice,) = await hall.events(await id_of(hall, first), NoticeRaised, ALTHING)
    assert dict(notice.data) == {"kind": "roll_call", "about": "serial-1", "by": call.ends_at}

    for headers in (key, {}):
        assert (await http.put("/queue/roll-call", headers=headers)).status_code == 204
    await answer(others[1:])
    me = await first.me()
    assert (me.roll_call.answered, me.roll_call.present, me.games) == (True, 6, ())
    await answer(others[:1])
    (game,) = (await me_once(first, lambda me: me.games and not me.queues)).games
    assert (await first.game(game.id)).hour == 1
    assert len(await hall.events(game.id, EscrowRequested, ALTHING)) == 1
    assert (await http.put("/queue/roll-call", headers=key)).status_code == 204
    assert not await first.lobby.answer_roll_call()
    with refused(429, "too_many_minting_games"):
        await first.join_queue()


@shared
async def test_each_serial_hour_is_a_queue_that_he_can_leave_alone_or_with_the_others(hall):
    (ari,) = await people(hall, 1)
    for hour in (2, 3, 4):
        await ari.join_queue("serial", hour=hour)
    await ari.leave_queue("serial", hour=3)
    assert [await waiting(ari, it) for it in (2, 3)] == [(1, True), (0, False)]
    assert await waiting(hall.client(), 2) == (1, False)
    await ari.leave_queue("serial")
    assert (await ari.me()).queues == ()
    with refused(422, "malformed"):
        await ari.join_queue("blitz", hour=2)


@shared
async def test_a_player_barred_or_deleted_while_he_waits_is_not_seated(hall):
    banned, deleted, spare, *five = await people(hall, 8)
    await deleted.join_queue("serial", hour=5)
    await record(hall, gone := await id_of(hall, deleted), PlayerDeleted())
    await hall.event(QUEUE, QueueLeft, ALTHING, player=gone)

    await called([banned, spare, *five], hour=5)
    await answer([banned])
    his_id = await standing(hall, banned, PenaltyImposed(penalty="x", kind="ban"))
    await answer([spare, *five])
    await hall.event(QUEUE, QueueLeft, ALTHING, player=his_id, reason="ineligible")
    assert await waiting(spare, 5) == (6, True)
    assert (await spare.me()).games == ()


@shared
async def test_one_who_declines_frees_the_others_at_once(hall):
    quitter, *six = await people(hall, 7)
    await called([quitter, *six], hour=6)
    await quitter.leave_queue("serial")
    me = await six[0].me()
    assert (me.queues, me.roll_call) == (("serial",), None)


@only_on("sqlite")
async def test_two_workers_never_seat_a_player_of_many_queues_beyond_his_daily_games(
    stack, new_database
):
    stack.patient = True
    with split_brain():
        await stack.start(*LOBBY, max_minting_games_per_day=2)
        await stack.start("althing", database_url=await new_database(), max_minting_games_per_day=2)
        players = await people(stack, 7)
        formats = ("blitz", "immersion", "serial")
        await asyncio.gather(*(it.join_queue(name) for it in players for name in formats))
        async with asyncio.timeout(PATIENCE):
            while (await players[0].me()).queues:
                await asyncio.gather(*(it.lobby.answer_roll_call() for it in players))
        await stack.stop()
    facts = [it.data for it in await stack.events(QUEUE, QueueCalled | QueueMatched, ALTHING)]
    assert [type(it) for it in facts] == [QueueCalled, QueueMatched] * 2
    assert set(Counter(it for fact in facts[1::2] for it in fact.players).values()) == {2}


@only_on("sqlite")
async def test_an_outage_makes_no_no_show_and_a_real_one_is_replaced(stack, new_database):
    await stack.start(*LOBBY)
    absent, spare, *six = await people(stack, 8)
    await stack.stop()
    # With no gateway up, a roll call cannot run out.
    await stack.start("althing", blitz_roll_call_seconds=1)
    ids = [await id_of(stack, it) for it in (absent, *six)]
    for player in ids:
        await stack.bus.ask(JoinQueue(player=player, format="blitz"))
    first = (await stack.event(QUEUE, QueueCalled, ALTHING)).data
    for player in ids[1:]:
        await stack.bus.ask(AnswerQueue(player=player))
    await stack.stop()

    # The outage ends when the roll call first looks, so a slow start cannot use up the new one.
    with patch.object(Vigil, "keep", lambda _: asyncio.Event().wait()):
        await stack.start(*LOBBY, database_url=await new_database(), blitz_roll_call_seconds=2)
        left = await stack.event(QUEUE, QueueLeft, ALTHING)
    _, again = await stack.events(QUEUE, QueueCalled, ALTHING)
    assert first.ends_at < again.data.ends_at <= left.time
    assert (left.data.player, left.data.reason) == (ids[0], "no_show")
    notices = await stack.events(ids[0], NoticeRaised, ALTHING)
    assert [it.data.kind for it in notices] == ["roll_call", "roll_call", "roll_call_missed"]
    assert await stack.events("*", EscrowRequested, ALTHING) == []

    await stack.stop()
    await stack.start(*LOBBY)
    absent, spare, stayer = (stack.client(it.token) for it in (absent, spare, six[0]))
    assert (await called([spare], "blitz")).present == 6
    await answer([spare])
    await me_once(stayer, lambda me: me.games)
    me = await absent.me()
    assert (me.games, me.queues) == ((), ())


@only_on("sqlite")
async def test_the_queue_can_ask_for_a_verified_and_reliable_person(stack):
    await stack.start(
        *LOBBY, "records", oidc_issuer="https://issuer.test", queue_min_reliability=0.8
    )
    (ari,) = await people(stack, 1)
    with refused(403, "not_verified"):
        await ari.join_queue()
    await standing(stack, ari, PlayerVerified())
    await ari.join_queue()
    await has_played(stack, ari, sheets=7, turns=10)
    with refused(403, "unreliable"):
        await ari.join_queue("serial")
