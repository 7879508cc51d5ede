import asyncio
from datetime import timedelta
from unittest.mock import patch

import pytest

from gothi_cli.admin.pausing import pause, resume
from gothi_cli.logs.verify import verify_file
from gothi_clock.state import Gap
from gothi_events import (
    GamePaused,
    GameResumed,
    HandlerParked,
    HandlerResumed,
    PhaseExtended,
    PhaseStarted,
    stream_of,
)
from gothi_events.envelope import Event
from gothi_runtime.agenda import Moment
from gothi_runtime.tasks import utc_now
from tests.cli.logbook import PEACE, of_kind, parsed, rehashed, written
from tests.clock.game import Game, at, usual
from tests.harness.processes import complaint
from tests.harness.stack import told
from tests.harness.table import Table, skald

NOON, MINUTE = at("2027-01-04T12:00"), timedelta(minutes=1)
PAUSED, RESUMED = GamePaused(reason="operator"), GameResumed(reason="operator")
PARKED = HandlerParked(handler="comms", error="Error")


@pytest.mark.parametrize(
    "facts",
    [
        (PAUSED, RESUMED),
        (PAUSED, PARKED, RESUMED, HandlerResumed()),
        (PAUSED, PARKED, HandlerResumed(), RESUMED),
        (PARKED, PAUSED, HandlerResumed(), RESUMED),
    ],
)
def test_the_clock_stands_until_nothing_holds_it_and_gives_that_time_back_once(facts):
    game = Game(usual("immersion"), NOON)
    game.now = NOON + 40 * MINUTE
    for fact in facts[:-1]:
        game.happen(fact)
        assert game.tick(game.now + 6 * MINUTE) is None
    game.happen(facts[-1])
    game.outages = [Gap(NOON + 41 * MINUTE, NOON + 44 * MINUTE)]  # an upgrade, in the pause
    assert game.tick() == PhaseExtended(
        turn=1, phase="open_comms", ends_at=game.now + 5 * MINUTE, reason="pause"
    )
    assert game.tick() is None


async def test_a_paused_game_stands_still_is_told_why_and_gets_its_time_back(stack, admin):
    await stack.start(shards=1)
    table = await Table.open(stack)
    other = await Table.open(stack, list(table.seats.values()))
    deadline = (await table.view()).phase_ends_at

    assert sum(await asyncio.gather(*(pause(stack.bus, table.game, 3600) for _ in range(6)))) == 1
    await told(table["Njal"], table.game, "game.paused", reason="operator")
    assert (await table.view()).status == "paused"
    await table.order("Njal", skald("mask"))
    await other.play()  # the one clock of both has had its chance
    assert sum(await asyncio.gather(*(resume(stack.bus, table.game) for _ in range(6)))) == 1
    extended = await told(table.spectator, table.game, "phase.extended", reason="pause")
    (paused,) = await stack.events(table.game, GamePaused)
    (resumed,) = await stack.events(table.game, GameResumed)
    assert extended.data.ends_at - deadline == resumed.time - paused.time

    done = await admin("pause", "--all", data=stack.folder)
    assert (done.returncode, done.stdout, done.stderr) == (0, "Paused 2 games.\n", "")
    await table.all_ready("open_comms")
    done = await admin("resume", f" {other.game.upper()} ", "0-\x1b[2J", nats_url=stack.nats.url)
    assert (done.returncode, done.stdout) == (1, f"Resumed {other.game}.\n")
    assert done.stderr == "gothi: There is no game with the id '0-\\x1b[2j'.\n"
    await other.play()
    assert (await table.view()).phase == "open_comms"

    parking = Event.of(PARKED, source="/gothi/comms", subject=table.game, time=utc_now())
    await stack.bus.log.append(stream_of(table.game), [parking])
    assert (await admin("resume", "--all", data=stack.folder)).stdout == "Resumed 1 game.\n"
    await table.until("solitary_analysis")
    assert (await table.spectator.report(table.game, 1)).masked == ("Njal",)
    notices = [it.type for it in await table.feed("Aud") if it.type.endswith(("paused", "resumed"))]
    assert notices == ["game.paused", "game.resumed"] * 2

    await table.all_ready("solitary_analysis")
    await table.until("open_comms")
    await table.make_peace(Njal=7)
    assert complaint(await admin("pause", table.game, data=stack.folder)).endswith("is over.")
    assert (await admin("pause", "--all", data=stack.folder)).stdout == "Paused 1 game.\n"
    log = stack.folder / "log.jsonl"
    log.write_bytes((await table.http("Njal").get(f"/games/{table.game}/log")).content)
    assert verify_file(str(log)) == 0


async def test_a_tick_that_was_decided_before_the_pause_is_not_stored_behind_it(stack):
    await stack.start()
    table = await Table.open(stack)
    emit, raced = Moment.emit, asyncio.Event()

    async def overtaken(moment, fact, *more, **options):
        await pause(stack.bus, moment.key, 3600)
        await emit(moment, fact, *more, **options)
        raced.set()

    with patch.object(Moment, "emit", overtaken):
        await table.all_ready("open_comms")
        await raced.wait()
    assert len(await stack.events(table.game, PhaseStarted)) == 1
    await resume(stack.bus, table.game)
    await table.until("solitary_analysis")


@pytest.mark.parametrize(
    ("kinds", "cause"),
    [
        (["paused"], "the game was paused."),
        (["resumed"], "the game had no such pause."),
        (["paused", "paused"], "the game was paused already."),
    ],
)
def test_a_log_in_which_a_pause_did_not_hold_fails_to_verify(kinds, cause, tmp_path, capsys):
    log = parsed(PEACE.read_text(encoding="utf-8"))
    first = of_kind(log, "phase.started")[0]
    planted = [
        first | {"id": f"p{n}", "type": f"gothi.game.{kind}.v1", "data": {"reason": "operator"}}
        for n, kind in enumerate(kinds)
    ]
    place = log.index(first) + 1
    (tmp_path / "log").write_text(written(rehashed(log[:place] + planted + log[place:])), "utf-8")
    assert verify_file(str(tmp_path / "log")) == 1
    assert capsys.readouterr().out.endswith(f"{cause}\n")


@pytest.mark.parametrize("arguments", [("pause",), ("resume", "0-abc", "--all")])
async def test_it_takes_either_ids_or_all(admin, arguments):
    assert complaint(await admin(*arguments)) == "Give either the games' ids or --all."
