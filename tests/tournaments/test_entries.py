"""Entering, leaving and calling off: every stake is in one place, and comes back once."""

import asyncio
from datetime import timedelta

import pytest
import pytest_asyncio

from gothi_cli.admin.pausing import cancel
from gothi_client import ApiError
from gothi_events import (
    ALTHING,
    EntrantLeft,
    EntrantsTold,
    EntryRefunded,
    ModeratorAppointed,
    NoticeRaised,
    PenaltyImposed,
    TournamentEntered,
)
from gothi_events.coins.requests import HoldWinnings, Leg, Pay
from gothi_events.envelope import new_id
from gothi_events.ledger import escrow_account, player_account
from gothi_runtime.tasks import utc_now
from gothi_tournaments import chores, queries
from tests.gateway.answers import assert_refused
from tests.harness.althing import record, standing
from tests.harness.coins import book, event, fund, holds
from tests.harness.databases import only_on
from tests.harness.stack import ALL, PASSWORD, Stack, told
from tests.harness.table import refused
from tests.tournaments.scenes import (
    QUICK,
    all_enter,
    field_of,
    make_peace,
    nth,
    settled,
    tables_of,
)

shared = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def hall(tmp_path_factory):
    async with Stack.open(tmp_path_factory.mktemp("tournaments")) as stack:
        await stack.start(also=ALL, max_unfinished_tournaments=2)
        yield stack


async def staked(stack, count, **terms):
    """A director, his tournament for a stake of 1, and players who have 1 each."""
    director, field = await stack.player(), await field_of(stack, count)
    for player in field:
        await fund(stack, player, 1)
    made = await director.tournaments.create("Cup", **QUICK | {"stake": 1, "rounds": 1} | terms)
    return director, made.id, field


async def assert_refunded(stack, key, field):
    assert [await holds(stack, it) for it in field] == [(1, 0)] * len(field)
    assert (await book(stack)).get(escrow_account(key), 0) == 0


@shared
async def test_a_stake_is_taken_once_and_comes_back_once_however_often_it_is_asked(hall):
    _, key, field = await staked(hall, 1)
    (ari,) = field.values()
    http, once = hall.http(ari.token), {"Idempotency-Key": "1"}
    tries = [http.post(f"/tournaments/{key}/entries", headers=once) for _ in range(3)]
    assert [it.status_code for it in await asyncio.gather(*tries)] == [201] * 3
    with refused(409, "already_entered"):
        await ari.tournaments.enter(key)
    assert (await ari.coins.wallet()).at_stake == 1
    await asyncio.gather(*(ari.tournaments.withdraw(key) for _ in range(3)))
    await nth(hall, key, EntryRefunded, 1)
    await http.post(f"/tournaments/{key}/entries", headers=once)
    await assert_refunded(hall, key, field)
    assert (await ari.tournaments.mine()).items == ()
    assert (await ari.tournaments.enter(key)).pot == 1


@shared
async def test_guests_bots_the_poor_and_the_uninvited_are_told_why_they_cannot_enter(hall):
    director, key, field = await staked(hall, 1, open=False)
    (ari,), invite = field.values(), (await director.tournaments.get(key)).invite
    guest, bot = hall.client(), hall.client((await ari.account.make_bot(new_id())).token)
    await guest.enter_as_guest()
    for who, shown, why in (
        (ari, None, (403, "wrong_invite")),
        (ari, "þ", (403, "wrong_invite")),
        (guest, invite, (403, "guest")),
        (bot, invite, (403, "bot")),
        (director, None, (409, "insufficient_coins")),
    ):
        with refused(*why):
            await who.tournaments.enter(key, shown)
    entered = await ari.tournaments.enter(key, invite)
    assert (entered.entrants, entered.invite) == (1, None)
    with refused(403, "guest"):
        await guest.tournaments.create("Mine")
    for act in (ari.tournaments.start, ari.tournaments.cancel):
        with refused(403, "not_the_director"):
            await act(key)
    with refused(409, "too_few_entrants"):
        await director.tournaments.start(key)


@shared
async def test_one_coin_enters_only_one_of_two_tournaments(hall):
    director, key, field = await staked(hall, 1)
    (ari,), other = field.values(), await director.tournaments.create("Other", stake=1)
    tries = (ari.tournaments.enter(it) for it in (key, other.id))
    answers = await asyncio.gather(*tries, return_exceptions=True)
    assert [it.code for it in answers if isinstance(it, ApiError)] == ["insufficient_coins"]
    with refused(429, "too_many_tournaments"):
        await director.tournaments.create("A third")


@shared
async def test_a_rush_fills_the_places_exactly_and_a_cancellation_refunds_them(hall, monkeypatch):
    monkeypatch.setattr(queries, "STANDINGS_A_PAGE", 3)
    director, key, field = await staked(hall, 10, max_entrants=7)
    tries = (it.tournaments.enter(key) for it in field.values())
    answers = await asyncio.gather(*tries, return_exceptions=True)
    assert [it.code for it in answers if isinstance(it, ApiError)] == ["tournament_full"] * 3
    assert len({it.player.id for it in await director.tournaments.standings(key)}) == 7
    await director.tournaments.cancel(key)
    await settled(hall, key)
    await assert_refunded(hall, key, field)


async def at_its_start_time(stack, count):
    """A tournament whose time comes while its entrants' stakes are being taken."""
    director, model, field = await staked(stack, count, starts_at=utc_now() + timedelta(hours=1))
    with refused(409, "start_time"):
        await director.tournaments.start(model)
    (announced,) = await stack.events(model, stream=ALTHING)
    facts = [announced.data.model_copy(update={"closes_at": utc_now()})]
    facts += [TournamentEntered(player=it) for it in field]
    key = new_id()
    await stack.bus.log.append(ALTHING, [event(key, it) for it in facts])
    return director, key, field


@shared
async def test_seven_at_the_start_time_are_seated_and_an_eighth_is_too_late(hall):
    director, key, field = await at_its_start_time(hall, 7)
    (players,) = (await tables_of(hall, key, 1)).values()
    assert sorted(players) == sorted(field)
    with refused(409, "entries_closed"):
        await director.tournaments.enter(key)


@shared
async def test_too_few_at_the_start_time_get_their_stakes_back_and_are_told(hall):
    director, key, field = await at_its_start_time(hall, 2)
    for player in field:
        notice = await hall.event(player, NoticeRaised, ALTHING, about=key)
        assert notice.data.kind == "tournament_cancelled"
    assert (await director.tournaments.get(key)).cancelled_because == "too_few"
    await assert_refunded(hall, key, field)


@shared
async def test_a_deleted_player_gives_up_his_place_and_a_deleted_director_his_tournament(hall):
    director, key, field = await staked(hall, 2)
    await all_enter(field, key)
    leaver, stayer = field.values()
    assert (await leaver.account.export())["sections"]["tournaments"][0]["name"] == "Cup"
    await leaver.account.delete(PASSWORD)
    await nth(hall, key, EntrantLeft, 1)
    await director.account.delete(PASSWORD)
    await settled(hall, key)
    left = await stayer.tournaments.get(key)
    assert (left.status, left.entrants, left.director.name) == ("cancelled", 1, None)
    await assert_refunded(hall, key, field)


@shared
async def test_only_a_moderator_with_no_part_in_it_can_call_off_a_running_tournament(hall):
    director, key, field = await staked(hall, 7)
    await all_enter(field, key)
    await director.tournaments.start(key)
    entrant, moderator = next(iter(field.values())), await hall.player()
    for it in (entrant, moderator):
        await standing(hall, it, ModeratorAppointed())
    with refused(409, "entries_closed"):
        await director.tournaments.cancel(key)
    with refused(403, "own_tournament"):
        await entrant.tournaments.call_off(key)
    await moderator.tournaments.call_off(key)
    await settled(hall, key)
    assert (await entrant.tournaments.get(key)).name is None
    await assert_refunded(hall, key, field)

    given_up = (await director.tournaments.create("Cup")).id
    await director.tournaments.cancel(given_up)
    with refused(409, "cancelled"):
        await moderator.tournaments.call_off(given_up)
    assert (await director.tournaments.get(given_up)).name == "Cup"


@shared
async def test_with_open_names_anyone_sees_who_plays_and_a_case_can_hold_a_prize(hall, monkeypatch):
    monkeypatch.setattr(chores, "_ENTRANTS_A_STEP", 3)
    director, key, field = await staked(hall, 7, open_names=True, final=True)
    await all_enter(field, key)
    await director.tournaments.start(key)
    first, second, *_, third = field
    (game,) = await tables_of(hall, key, 1)
    await told(director, game, "phase.started")
    seats = (await hall.client().tournaments.table(game)).seats
    playing = {player: (await it.game(game)).you.gothi for player, it in field.items()}
    assert {it.player.id: it.gothi for it in seats} == playing
    await hall.bus.ask(HoldWinnings(case=new_id(), player=first, won_in=key))
    await make_peace(game, field, {second: 4, third: 3})
    (final,) = await tables_of(hall, key, 2)
    await field[second].tournaments.withdraw(key)
    await make_peace(final, field, {first: 7})
    await nth(hall, key, EntrantsTold, 3)
    lines = await director.tournaments.standings(key)
    assert [(it.player.id, it.place) for it in (*lines[:2], lines[-1])] == [
        (first, 1),
        (third, 2),
        (second, None),
    ]
    assert (await field[first].coins.wallet()).held == lines[0].prize == 3.5
    assert (await book(hall))[escrow_account(key)] == 0


@shared
async def test_a_cancelled_game_scores_par_and_bots_fill_a_field_that_has_shrunk(hall):
    director, key, field = await staked(hall, 7, rounds=2)
    await all_enter(field, key)
    await director.tournaments.start(key)
    banned, *others = field
    await record(hall, banned, PenaltyImposed(penalty=new_id(), kind="ban"))
    for number, seated in (1, field), (2, others):
        ((game, players),) = (await tables_of(hall, key, number)).items()
        assert sorted(players) == sorted(seated)
        await told(director, game, "phase.started")
        await cancel(hall.bus, game)
    await settled(hall, key)
    lines = await director.tournaments.standings(key)
    assert [(it.points, it.out) for it in lines] == [*[(2, None)] * 6, (1, "ineligible")]
    assert (await director.tournaments.get(key)).cancelled_because == "no_result"
    await assert_refunded(hall, key, field)


@shared
async def test_bad_terms_and_addresses_are_refused_with_their_cause(hall):
    http = hall.http((await hall.player()).token)
    for terms, code in (
        ({"name": " "}, "malformed"),
        ({"shares": [60, 50]}, "malformed"),
        ({"shares": [40, 60]}, "malformed"),
        ({"final": True}, "malformed"),
        ({"max_entrants": 6}, "malformed"),
        ({"max_entrants": 1001}, "tournament_size"),
        ({"rounds": 13}, "tournament_size"),
        ({"break_seconds": 1e300}, "tournament_size"),
        ({"stake": "0"}, "stake_size"),
        ({"starts_at": "0001-01-01T00:00:00+14:00"}, "start_time"),
        ({"starts_at": "9999-12-31T23:59:59-12:00"}, "start_time"),
        ({"phases": {"open_comms": 0, "solitary_analysis": 1}}, "phase_length"),
    ):
        assert_refused(await http.post("/tournaments", json={"name": "Cup"} | terms), 422, code)
    key = (await http.post("/tournaments", json={"name": "Cup"})).json()["id"]
    assert_refused(await http.get(f"/tournaments/{key}/standings?after=1_2"), 422, "bad_cursor")
    assert_refused(await http.get(f"/tournaments/{key}/rounds/1"), 404, "unknown_round")
    assert_refused(await http.post(f"/tournaments/{new_id()}/entries"), 404, "unknown_tournament")


@only_on("sqlite")
async def test_a_stake_that_was_paid_just_before_a_crash_is_neither_lost_nor_taken_again(stack):
    await stack.start("gateway", "althing", "ledger")
    service = await stack.start("tournaments")
    director, key, field = await staked(stack, 1)
    await service.stop()
    await record(stack, key, TournamentEntered(player=(player := next(iter(field)))))
    (entry,) = await stack.events(key, TournamentEntered, ALTHING)
    ends = {"source": player_account(player), "destination": escrow_account(key)}
    leg = Leg(purpose="stake", millionths=1_000_000, **ends)
    await stack.bus.ask(Pay(matter=key, step=f"stake-{entry.id}", legs=(leg,)))
    await stack.start("tournaments")
    await director.tournaments.cancel(key)
    await nth(stack, key, EntryRefunded, 1)
    await assert_refunded(stack, key, field)
