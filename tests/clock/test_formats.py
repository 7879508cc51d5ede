import time
from datetime import timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from gothi_clock import decide
from gothi_events import TurnClosed
from gothi_events.requests import DeclareReady
from gothi_events.rpc import Refused
from gothi_rules.names import CLASSIC_NAMES
from tests.clock.game import Game, at, custom, usual

NOON = at("2027-01-04T12:00")
DAY, HOUR, SECOND = timedelta(days=1), timedelta(hours=1), timedelta(seconds=1)


def timetable(game):
    return [(it.turn, it.phase, f"{it.ends_at:%a %H:%M:%S}") for _, it in game.phases]


def test_immersion_is_a_turn_an_hour_though_every_tick_is_a_little_late():
    game = Game(usual("immersion"), NOON)
    game.run(NOON + 30 * HOUR, lateness=SECOND / 20)
    assert [fact.phase for _, fact in game.phases[:5]] == [
        *("open_comms", "order_entry", "reconciliation", "solitary_analysis", "open_comms")
    ]
    deadlines = game.ends("order_entry")
    assert deadlines[0] == at("2027-01-04T12:50")
    assert {later - earlier for earlier, later in pairwise(deadlines)} == {HOUR}


def test_blitz_takes_four_minutes_a_turn():
    game = Game(usual("blitz"), NOON)
    game.run(NOON + 239 * SECOND)
    assert timetable(game) == [
        (1, "open_comms", "Mon 12:03:00"),
        (1, "order_entry", "Mon 12:03:30"),
        (1, "reconciliation", "Mon 12:03:30"),
        (1, "solitary_analysis", "Mon 12:04:00"),
    ]


def test_serial_keeps_its_hours_and_reconciles_in_the_morning():
    game = Game(usual("serial"), at("2027-01-04T07:30"))
    game.run(at("2027-01-05T07:59"))
    assert game.clock.pending is None
    game.run(at("2027-01-05T10:01"))
    assert timetable(game) == [
        (1, "open_comms", "Mon 20:00:00"),
        (1, "order_entry", "Mon 20:15:00"),
        (1, "reconciliation", "Tue 08:00:00"),
        (1, "solitary_analysis", "Tue 10:00:00"),
        (2, "open_comms", "Tue 20:00:00"),
    ]


@pytest.mark.parametrize("hour", range(24))
def test_serial_at_any_hour_gives_the_first_turn_nine_hours_and_then_one_turn_a_day(hour):
    game = Game(usual("serial", hour=hour), NOON)
    game.run(NOON + 5 * DAY, lateness=SECOND / 20)
    closings = game.ends("open_comms")
    assert {(it.hour, it.minute, it.second) for it in closings} == {((hour + 10) % 24, 0, 0)}
    assert 9 * HOUR <= closings[0] - NOON < 33 * HOUR
    assert {later - earlier for earlier, later in pairwise(closings)} == {DAY}


@pytest.mark.parametrize("host_zone", ["UTC", "Australia/Lord_Howe"])
@pytest.mark.parametrize("zone", ["Europe/London", "America/New_York"])
@pytest.mark.parametrize("start", ["2027-03-10T10:00", "2027-10-01T10:00"])
def test_a_change_of_the_clocks_leaves_one_deadline_a_day(monkeypatch, host_zone, zone, start):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", host_zone)
        time.tzset()
        game = Game(usual("serial"), at(start))
        game.run(at(start) + 45 * DAY)
    time.tzset()
    deadlines = game.ends("order_entry")
    local = [it.astimezone(ZoneInfo(zone)) for it in deadlines]
    assert len({it.utcoffset() for it in local}) == 2
    assert len({it.date() for it in local}) == len(local) == 45
    assert {f"{it:%H:%M %z}" for it in deadlines} == {"20:15 +0000"}


def test_a_night_break_is_ten_hours_between_two_turns_and_costs_nobody_a_turn():
    game = Game(usual("immersion", break_hour=22), at("2027-01-04T19:20"))
    game.run(at("2027-01-06T12:00"))
    starts = [when for when, fact in game.phases if fact.phase == "open_comms"]
    assert [f"{it:%H:%M}" for it in starts[:5]] == ["19:20", "20:20", "21:20", "08:20", "09:20"]
    gaps = [later - earlier for earlier, later in pairwise(starts)]
    assert (gaps.count(11 * HOUR), set(gaps)) == (2, {HOUR, 11 * HOUR})
    assert game.clock.turn == len(starts)


def test_a_custom_format_passes_over_an_order_entry_of_no_length():
    game = Game(custom(1.5, 0, 2, 1), NOON)
    game.run(NOON + 4 * SECOND)
    assert [(it.phase, (it.ends_at - NOON) / SECOND) for _, it in game.phases] == [
        ("open_comms", 1.5),
        ("reconciliation", 3.5),
        ("solitary_analysis", 4.5),
    ]


def test_a_phase_ends_early_when_the_last_living_gothi_is_ready_in_it():
    game = Game(custom(60, 60, 60, 60, early_advance=True), NOON)
    game.ready("open_comms", CLASSIC_NAMES[1:])
    assert game.tick() is None
    game.ready("open_comms", CLASSIC_NAMES[:1])
    assert game.tick().phase == "order_entry"
    assert game.tick() is None
    game.ready("order_entry")
    game.ready("reconciliation")
    assert game.tick().phase == "reconciliation"
    assert game.tick() == TurnClosed(turn=1)
    game.ready("solitary_analysis")
    assert [game.tick().phase, game.tick().phase] == ["solitary_analysis", "open_comms"]
    assert game.tick() is None


def test_readiness_moves_nothing_without_early_advance():
    game = Game(custom(60, 0, 0, 60), NOON)
    game.ready("open_comms")
    assert game.tick() is None


def test_readiness_is_recorded_once_and_refused_for_a_phase_that_is_over():
    game = Game(usual("blitz"), NOON)
    request = DeclareReady(game="game", player="Aud", turn=1, phase="open_comms")
    game.happen(decide.declare_ready(game.clock, request))
    assert decide.declare_ready(game.clock, request) is None
    game.tick(game.clock.ends_at)
    with pytest.raises(Refused, match="phase_over"):
        decide.declare_ready(game.clock, request)
