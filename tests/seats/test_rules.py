"""Who is absent, and when a vote is carried, on a clock with no server."""

from datetime import timedelta

import pytest

from gothi_clock import decide, pauses, seats
from gothi_clock.state import Gap
from gothi_events import (
    GamePaused,
    GameResumed,
    HandlerParked,
    HandlerResumed,
    OrdersSubmitted,
    PhaseExtended,
    PhaseStarted,
    SeatReassigned,
)
from gothi_events.rpc import Refused
from gothi_events.seats.requests import CastVote, TakeOverSeat, WithdrawVote
from gothi_rules import Position, Sheet, reconcile
from gothi_rules.names import CLASSIC_NAMES
from gothi_rules.position import Longhouse
from tests.clock.game import Game, at, usual
from tests.harness.settings import settings_with

NOON, MINUTE, HOUR = at("2027-01-04T12:00"), timedelta(minutes=1), timedelta(hours=1)
PRESENT = [it for it in CLASSIC_NAMES if it != "Njal"]


def hourly(senders=PRESENT, *, substitutes=True, **options):
    game = Game(usual("immersion", substitutes=substitutes), NOON, **options)
    game.senders = senders
    return game


def play(game, turns):
    """To just after the start of the next turn."""
    game.run(game.now + turns * HOUR + timedelta(seconds=1))


def vote(game, *names, motion="pause", seconds=None, **settings):
    for name in names:
        request = CastVote(game="", player=name, motion=motion, seconds=seconds)
        if fact := pauses.cast(game.clock, request, settings_with(**settings)):
            game.happen(fact)
    return game.tick()


def code_of(act, *arguments, **options):
    with pytest.raises(Refused) as caught:
        act(*arguments, **options)
    return caught.value.code


@pytest.mark.parametrize("kind", ["private", "tournament"])
def test_a_bot_stands_in_after_two_turns_without_a_sheet_where_no_coins_are_at_the_table(kind):
    game = hourly(kind=kind)
    play(game, 1)
    assert not game.clock.leavers
    play(game, 1)
    assert (game.clock.leavers, game.clock.offers) == (("Njal",), {})
    assert game.clock.start.seats["Njal"].bot
    assert code_of(game.clock.playing, "Njal") == "seat_lost"


@pytest.mark.parametrize("kind", ["standard", "staked"])
def test_a_seat_for_coins_is_offered_once_and_an_empty_sheet_takes_it_back(kind):
    game = hourly(kind=kind)
    play(game, 2)
    offers = dict(game.clock.offers)
    play(game, 1)
    assert (list(offers), game.clock.leavers) == (["Njal"], ())
    assert game.clock.offers == offers
    game.happen(OrdersSubmitted(turn=4, gothi="Njal", sheet=Sheet()))
    request = TakeOverSeat(game="", player="Ari", vacancy=offers["Njal"])
    assert code_of(seats.take_over, game.clock, request) == "vacancy_closed"


def test_the_two_turns_must_be_running():
    game = hourly()
    for senders in (PRESENT, CLASSIC_NAMES, PRESENT, CLASSIC_NAMES):
        game.senders = senders
        play(game, 1)
    assert (game.clock.turn, game.clock.leavers) == (5, ())


@pytest.mark.parametrize(
    "options",
    [
        {"bots": PRESENT},
        {"senders": []},
        {"senders": [], "kind": "standard"},
        {"substitutes": False},
    ],
    ids=["alone among bots", "all are absent", "all are absent, for coins", "switched off"],
)
def test_he_keeps_his_seat_if_no_person_waits_for_him_or_the_terms_say_so(options):
    game = hourly(**options)
    play(game, 2)
    assert game.clock.is_absent("Njal")
    assert (game.clock.leavers, game.clock.offers) == ((), {})


def test_an_outage_across_two_deadlines_is_nobodys_miss():
    game = hourly()
    game.outages = [Gap(NOON + MINUTE, NOON + 3 * HOUR)]
    assert isinstance(game.tick(NOON + 3 * HOUR), PhaseExtended)
    assert (game.clock.turn, game.clock.missed) == (1, {})


def test_a_substitute_is_not_blamed_for_the_turn_in_which_he_came_and_has_to_say_ready_himself():
    game = hourly(kind="standard")
    play(game, 2)
    game.ready("open_comms", ["Njal"])
    request = TakeOverSeat(game="", player="Ari", vacancy=game.clock.offers["Njal"])
    game.happen(seats.take_over(game.clock, request))
    assert game.clock.ready == {"open_comms": set()}
    play(game, 2)
    assert game.clock.missed == {"Njal": 1}
    play(game, 1)
    for player in ("Ari", "Njal", "Aud"):
        again = TakeOverSeat(game="", player=player, vacancy=game.clock.offers["Njal"])
        assert code_of(seats.take_over, game.clock, again) == "vacancy_closed"


def test_the_sheets_of_bots_that_stand_in_do_not_keep_a_deserted_game_alive():
    position = Position.opening(seed="saga").model_copy(update={"silent_turns": 2})
    sheets = {"Aud": Sheet(), "Njal": Sheet()}
    assert reconcile(position, sheets, stand_ins=["Njal"]).ending is None
    assert reconcile(position, sheets, stand_ins=["Aud", "njal"]).ending.kind == "void"


def test_a_pause_needs_everyone_and_is_as_short_as_the_least_patient_chose():
    game = hourly()
    assert vote(game, *PRESENT) is None
    game.happen(pauses.withdraw(game.clock, WithdrawVote(game="", player="Aud", motion="pause")))
    assert vote(game, "Njal", seconds=600) is None
    assert vote(game, "Aud") == GamePaused(reason="vote", until=NOON + 10 * MINUTE)

    for _ in range(6):
        assert vote(game, *CLASSIC_NAMES) is None
    assert decide.due(game.clock) == NOON + 10 * MINUTE
    assert game.tick(NOON + 10 * MINUTE) == GameResumed(reason="vote")
    assert game.tick().ends_at == NOON + 55 * MINUTE
    assert game.tick() is None


def test_bots_the_vanquished_and_the_absent_do_not_block_it():
    game = hourly(["Aud", "Egil"], substitutes=False, bots=["Gudrid"])
    play(game, 2)
    board = game.clock.position.longhouses | {"Egil": Longhouse(owner="Aud")}
    game.clock.position = game.clock.position.model_copy(update={"longhouses": board})
    assert code_of(vote, game, "Egil") == "no_vote"
    assert isinstance(vote(game, "Aud"), GamePaused)


def test_votes_lapse_with_the_report_so_that_a_pause_never_tells_who_dropped_out():
    game = hourly()
    play(game, 1)
    assert vote(game, *PRESENT) is None
    facts = [game.tick(max(decide.due(game.clock), game.now)) for _ in range(6)]
    assert SeatReassigned in map(type, facts)
    assert GamePaused not in map(type, facts)


def test_pauses_have_a_cap_each_and_in_all_and_one_that_ends_early_costs_only_what_it_took():
    game, caps = hourly(), {"max_pause_seconds": 600, "max_paused_seconds_per_game": 1000}
    assert code_of(vote, game, "Aud", seconds=601, **caps) == "pause_too_long"
    lengths = []
    for cut_short_after in (2 * MINUTE, None, None):
        paused = vote(game, *CLASSIC_NAMES, **caps)
        lengths.append((paused.until - game.now).total_seconds())
        if cut_short_after:
            game.now += cut_short_after
            assert vote(game, *PRESENT, motion="resume") is None
            assert vote(game, "Njal", motion="resume") == GameResumed(reason="vote")
        else:
            game.tick(paused.until + MINUTE)  # the server was away
        game.tick()
    assert lengths == [600, 600, 280]
    assert code_of(vote, game, "Aud", **caps) == "too_many_pauses"


def test_a_seat_cannot_vote_without_end():
    game = hourly()
    for seconds in range(1, 13):
        vote(game, "Aud", seconds=seconds)
    assert vote(game, "Aud", seconds=12) is None
    assert code_of(vote, game, "Aud", seconds=13) == "too_many_votes"


def test_the_clock_stands_until_the_vote_the_operators_cap_and_the_parking_are_all_over():
    game = hourly()
    vote(game, *CLASSIC_NAMES, seconds=600)
    game.happen(GamePaused(reason="operator", until=NOON + HOUR))
    game.happen(HandlerParked(handler="comms", error="Error"))
    game.run(NOON + 30 * MINUTE)
    assert game.clock.holds == ("operator", "fault")
    assert code_of(vote, game, "Aud", motion="resume") == "not_your_pause"
    game.run(NOON + 9 * HOUR)
    assert (game.clock.holds, game.now) == (("fault",), NOON + HOUR)
    game.happen(HandlerResumed())
    assert game.tick().ends_at == NOON + HOUR + 45 * MINUTE


def test_a_serial_game_returns_to_its_hour():
    game = Game(usual("serial"), at("2027-01-04T10:00"))
    game.now = NOON
    vote(game, *CLASSIC_NAMES, seconds=31.5 * 3600)
    game.run(at("2027-01-09T00:00"))
    assert isinstance(game.phases[0][1], PhaseStarted)
    assert game.ends("open_comms")[1:] == [at(f"2027-01-0{day}T20:00") for day in (6, 7, 8)]
