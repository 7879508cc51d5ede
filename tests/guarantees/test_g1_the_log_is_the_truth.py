from unittest.mock import patch

import pytest

from gothi_events import ALTHING, MessageSent, ReadinessDeclared, TableClosed
from tests.harness.databases import only_on
from tests.harness.faults import heads
from tests.harness.stack import ALL, PASSWORD, told
from tests.harness.table import UNHURRIED, Table, conquest, skald

pytestmark = pytest.mark.also(*ALL)


async def test_deleted_read_models_come_back_with_the_same_answers_and_emit_nothing(
    server, new_database
):
    table = await Table.queued(server)
    await table.play({"Njal": skald("contact")})
    await table.say("Njal", "Egil", "Thord is weak")
    await table.play(conquest("Thord", "Njal", "Aud", "Egil") | {"Gunnar": skald("intercept")})
    await table.make_peace(Njal=4, Aud=3)
    await server.event(table.game, TableClosed, ALTHING)
    running = await Table.open(server, list(table.seats.values()))
    await running.play({"Njal": skald("contact")})
    await running.say("Egil", "Njal", "still here?")
    await running.order("Aud", skald("mask"))

    async def everything():
        viewers = ("Njal", "Gunnar", "Thord", "spectator")
        seen = [await game.answers(viewer) for game in (table, running) for viewer in viewers]
        return seen, [await client.me() for client in table.seats.values()], await heads(server)

    before = await everything()
    await server.stop()
    # Outcomes, Intel and Reports are facts: were any worked out again, its game would be parked.
    with (
        patch("gothi_reconciler.decide.reconciled", side_effect=AssertionError),
        patch("gothi_skald_intel.decide.gathered", side_effect=AssertionError),
        patch("gothi_reporter.decide.written", side_effect=AssertionError),
    ):
        await server.start(database_url=await new_database())
        table.reconnect()
        running.reconnect()
        assert await everything() == before
    assert (await running.play({})).masked == ("Aud",)


async def test_a_rebuild_makes_no_bot_speak_again(server, new_database):
    person = await server.player()
    game = (await person.create_game(phases=UNHURRIED, early_advance=True, bots=6)).id

    async def end_turn(turn):
        for phase in UNHURRIED:
            await person.ready(game, turn, phase)
        await told(person, game, "phase.started", turn=turn + 1)

    await end_turn(1)
    names = (await person.game(game)).longhouses.keys() - {(await person.game(game)).you.gothi}
    for gothi in names:  # the last thing that a bot does in a turn
        await server.event(game, ReadinessDeclared, gothi=gothi, turn=2, phase="solitary_analysis")
    before = [event.id for event in await server.events(game)]
    spoken = [event.id for event in await server.events(game, MessageSent)]
    assert spoken

    await server.stop()
    await server.start(database_url=await new_database())
    person = server.client(person.token)
    await end_turn(2)
    since = [event.data for event in await server.events(game) if event.id not in before]
    by_bots = [it for it in since if getattr(it, "gothi", getattr(it, "author", None)) in names]
    assert [it for it in by_bots if it.turn == 2] == []


@only_on("sqlite")
async def test_the_log_knows_a_player_by_his_id_alone(server):
    player = await server.player("Marker Name")
    await player.create_game(bots=6)
    await player.join_queue()
    log = str([await server.events("*", stream=it) for it in await server.bus.log.streams()])
    assert (await player.me()).id in log
    for secret in ("Marker Name", PASSWORD, "argon2", player.token, "127.0.0.1"):
        assert secret not in log
