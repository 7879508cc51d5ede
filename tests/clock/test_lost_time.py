from datetime import timedelta

import pytest

from gothi_clock.state import Gap
from gothi_events import HandlerParked, HandlerResumed, PhaseExtended, PhaseStarted, TurnClosed
from gothi_runtime.tasks import utc_now
from tests.clock.game import Game, at, custom, usual
from tests.harness.hourglass import time_held
from tests.harness.stack import PATIENCE, Stack, told
from tests.harness.table import Table, skald

NOON = at("2027-01-04T12:00")
MINUTE, DAY = timedelta(minutes=1), timedelta(days=1)


def test_an_outage_gives_back_exactly_the_time_that_was_left_and_only_once():
    game = Game(usual("immersion"), NOON)
    game.outages = [Gap(NOON + 40 * MINUTE, NOON + 180 * MINUTE)]
    assert game.tick(NOON + 180 * MINUTE) == PhaseExtended(
        turn=1, phase="open_comms", ends_at=NOON + 185 * MINUTE, reason="outage"
    )
    assert [game.tick() for _ in range(6)] == [None] * 6
    assert game.tick(NOON + 185 * MINUTE).ends_at == NOON + 190 * MINUTE


def test_however_much_time_is_lost_no_more_than_a_whole_phase_is_left():
    game = Game(usual("immersion"), NOON)
    game.happen(HandlerParked(handler="comms", error="Error"))
    assert game.tick(NOON + DAY) is None
    game.happen(HandlerResumed())
    game.outages = [Gap(NOON, NOON + DAY)] * 6
    assert game.tick().ends_at == NOON + DAY + 45 * MINUTE


def test_a_serial_game_returns_to_its_hour_after_an_outage():
    game = Game(usual("serial"), at("2027-01-04T10:00"))
    game.outages = [Gap(at("2027-01-04T19:00"), at("2027-01-06T13:37"))]
    assert game.tick(at("2027-01-06T13:37")).ends_at == at("2027-01-06T14:37")
    game.run(at("2027-01-09T00:00"))
    deadlines = [f"{it:%d %H:%M}" for it in game.ends("order_entry")]
    assert deadlines == ["06 14:52", "07 20:15", "08 20:15"]


def test_an_outage_in_a_serial_night_delays_nothing():
    game = Game(usual("serial"), at("2027-01-04T10:00"))
    game.run(at("2027-01-04T21:00"))
    game.outages = [Gap(at("2027-01-05T01:00"), at("2027-01-05T03:00"))]
    assert game.tick(at("2027-01-05T03:00")) is None
    assert game.tick(at("2027-01-05T08:00")) == TurnClosed(turn=1)


def test_an_outage_before_a_phase_began_is_not_given_to_it():
    game = Game(custom(60, 0, 0, 60), NOON)
    game.outages = [Gap(NOON - DAY, NOON - MINUTE)]
    assert game.tick(NOON + MINUTE / 2) is None


async def test_after_everything_stops_across_two_deadlines_nobody_has_missed_a_turn(
    stack, tmp_path
):
    await stack.start(outage_seconds=1)
    phases = {"open_comms": 3, "solitary_analysis": 0.01}
    with time_held():
        table = await Table.open(stack, phases=phases, early_advance=False)
        await stack.stop()

    # A game of the same pace on another server is what tells that two deadlines have gone by.
    async with Stack.open(tmp_path / "elsewhere") as elsewhere:
        await elsewhere.start()
        witness = (await (await elsewhere.player()).create_game(phases=phases, bots=6)).id
        await elsewhere.event(witness, TurnClosed, turn=2)

    with time_held():
        await stack.start(outage_seconds=1)
        table.reconnect()
        await table.order("Njal", skald("mask"))
    notice = await told(table["Aud"], table.game, "phase.extended")
    assert (notice.data.turn, notice.data.reason) == (1, "outage")
    await table.until("open_comms")
    assert (await table.spectator.report(table.game, 1)).masked == ("Njal",)
    second = await stack.event(table.game, PhaseStarted, turn=2)
    assert second.data.ends_at - second.time == timedelta(seconds=3)


@pytest.mark.parametrize("service", ["orders", "comms", "althing", "gateway"])
async def test_while_a_service_that_players_need_is_down_no_deadline_passes(tmp_path, service):
    async with Stack.open(tmp_path) as stack:
        await stack.start(without=[service], outage_seconds=1)
        needed = await stack.start(service, outage_seconds=1)
        phases = {"open_comms": 3, "solitary_analysis": 3600}
        with time_held():
            table = await Table.open(stack, phases=phases, early_advance=False)
            deadline = (await table.view()).phase_ends_at
            await needed.stop()

        # Each turn of this loop is one of the clock's roll calls, which it goes on making.
        still_up = "comms" if service == "orders" else "orders"
        calls = await stack.bus.nc.subscribe(f"gothi.presence.{still_up}.>")
        while utc_now() < deadline + timedelta(seconds=1):
            await calls.next_msg(PATIENCE)
        await calls.unsubscribe()
        assert len(await stack.events(table.game, PhaseStarted)) == 1

        with time_held():
            await stack.start(service, outage_seconds=1)
            table.reconnect()
            await table.order("Njal", skald("mask"))
        notice = await told(table["Aud"], table.game, "phase.extended", reason="outage")
        assert notice.data.turn == 1
        await table.until("solitary_analysis")
        assert (await table.spectator.report(table.game, 1)).masked == ("Njal",)
