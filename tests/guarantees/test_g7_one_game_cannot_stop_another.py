from contextlib import contextmanager
from datetime import timedelta
from unittest.mock import patch

from prometheus_client import REGISTRY
from structlog.testing import capture_logs

from gothi_cli.admin.pausing import resume
from gothi_comms import state as comms
from gothi_events import HandlerParked, HandlerResumed, PhaseExtended, TurnReconciled, stream_of
from gothi_reconciler import decide as reconciler
from tests.harness.databases import only_on
from tests.harness.stack import told
from tests.harness.table import Table, refused, skald


@contextmanager
def failing(module, name, when):
    sound = getattr(module, name)

    def faulty(*arguments):
        if when(*arguments):
            raise ZeroDivisionError("marker-secret")
        return sound(*arguments)

    with patch.object(module, name, faulty):
        yield


def parked_count(handler):
    return REGISTRY.get_sample_value("gothi_parked_total", {"handler": handler}) or 0


async def two_games_on_one_shard(stack):
    await stack.start(shards=1)
    cursed = await Table.open(stack, public_chat=True)
    return cursed, await Table.open(stack, list(cursed.seats.values()))


async def test_a_game_that_cannot_be_reconciled_is_parked_and_resumed_while_the_rest_go_on(stack):
    cursed, sound = await two_games_on_one_shard(stack)
    counted = parked_count("reconciler")
    is_cursed = failing(reconciler, "reconciled", lambda tally: tally.start.terms.public_chat)
    with is_cursed, capture_logs() as log_lines:
        await cursed.order("Njal", skald("mask"))
        await cursed.all_ready("open_comms")
        await told(cursed["Njal"], cursed.game, "game.paused")
        await sound.play()
    assert sound.turn == 2
    assert (await cursed.view()).status == "paused"
    (parked,) = await stack.events(cursed.game, HandlerParked)
    assert parked.data == HandlerParked(handler="reconciler", error="ZeroDivisionError")
    assert parked_count("reconciler") == counted + 1
    (logged,) = [line for line in log_lines if line["event"] == "handler.failed"]
    assert (logged["subject"], logged["error"]) == (cursed.game, "ZeroDivisionError")
    assert "marker-secret" not in str(log_lines)

    await stack.stop()  # a restart alone does not resume it, even with the bug gone
    await stack.start(shards=1)
    cursed.reconnect()
    assert (await cursed.view()).status == "paused"
    assert not await resume(stack.bus, sound.game)
    assert await resume(stack.bus, cursed.game)
    await cursed.until("solitary_analysis")
    assert (await cursed.spectator.report(cursed.game, 1)).masked == ("Njal",)
    (outcome,) = await stack.events(cursed.game, TurnReconciled)
    assert outcome.causeid == (await stack.event(cursed.game, HandlerResumed)).id


async def test_a_failed_fold_stops_the_clock_and_after_the_resume_nothing_is_missing(stack):
    poisoned = True

    def chokes(event):
        return poisoned and event.data.text == "poison"

    with failing(comms, "as_message", chokes):
        cursed, sound = await two_games_on_one_shard(stack)
        for table in (cursed, sound):
            await table.play({"Njal": skald("contact")})
        deadline = (await cursed.view()).phase_ends_at
        await cursed.say("Njal", "Egil", "before")
        await cursed.say("Njal", "Egil", "poison")
        parked = await stack.event(cursed.game, HandlerParked)
        with refused(503, "parked"):
            await cursed.say("Egil", "Njal", "hello?")
        await sound.say("Njal", "Egil", "all is well here")

        assert await resume(stack.bus, cursed.game)  # too soon: it is parked again
        first_pause = await told(cursed.spectator, cursed.game, "game.resumed")
        await told(cursed.spectator, cursed.game, "game.paused", after=first_pause.cursor)

        poisoned = False
        await resume(stack.bus, cursed.game)
        await cursed.say("Egil", "Njal", "after")
    lines = await cursed["Egil"].messages(cursed.game, "Egil", "Njal")
    assert [line.text for line in lines] == ["before", "poison", "after"]

    extension = await stack.event(cursed.game, PhaseExtended, reason="pause")
    resumed = await stack.event(cursed.game, HandlerResumed)
    assert extension.data.ends_at - deadline >= resumed.time - parked.time > timedelta(0)


@only_on("sqlite")
async def test_a_parked_game_does_not_move_though_all_are_ready(stack):
    with failing(comms, "as_message", lambda event: event.data.text == "poison"):
        cursed, sound = await two_games_on_one_shard(stack)
        await cursed.play({"Njal": skald("contact")})
        await cursed.say("Njal", "Egil", "poison")
        await told(cursed.spectator, cursed.game, "game.paused")
    await cursed.all_ready("open_comms")
    await sound.play()  # the one clock of both has had its chance
    assert (await cursed.view()).phase == "open_comms"
    await resume(stack.bus, cursed.game)
    await cursed.until("solitary_analysis")


async def test_a_record_that_is_no_event_parks_its_game_alone(stack):
    cursed, sound = await two_games_on_one_shard(stack)
    subject = stream_of(cursed.game).subject(cursed.game, "orders")
    await stack.bus.nc.jetstream().publish(subject, b"\xff not JSON")
    await sound.play()
    await stack.bus.log.wait_for(stream_of(cursed.game), cursed.game, HandlerParked.TOPIC)
    with refused(503, "parked"):
        await cursed.order("Njal", {})
    assert {game.status for game in (await sound["Njal"].me()).games} == {"paused", "running"}
