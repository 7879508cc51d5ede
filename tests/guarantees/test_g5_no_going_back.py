import asyncio
from unittest.mock import patch

from gothi_events import PhaseStarted
from gothi_ledger import handlers as ledger
from gothi_runtime.log import Log
from tests.harness.databases import only_on
from tests.harness.faults import lagging, split_brain
from tests.harness.table import Table, conquest, skald


@only_on("sqlite")
async def test_who_hears_that_a_turn_is_open_can_play_it_though_the_services_had_not_heard(stack):
    with lagging("orders", "comms"):
        await stack.start()
        table = await Table.open(stack)
        await table.play(conquest("Thord", "Njal", "Aud", "Egil"))
        assert list((await table["Njal"].options(table.game)).kinsmen) == ["Njal", "Thord"]

        await table.play({"Njal": skald("contact")})
        (comm,) = (await table.view("Njal")).you.comms
        assert (await table.say("Njal", comm.partner, "at last")).turn == 3
        assert (await table.order("Njal", {"pledges": {comm.partner: "allies"}})).turn == 3


@only_on("sqlite")
async def test_a_gateway_that_lags_answers_nothing_older_than_the_log(stack):
    with lagging("gateway"):
        await stack.start()
        player = await stack.player()
        phases = {"open_comms": 3600, "solitary_analysis": 3600}
        game = (await player.create_game(phases=phases, early_advance=True, bots=6)).id
        accepted = await player.submit_orders(game, 1, skald("mask"))
        assert (await player.game(game)).you.sheet == accepted.sheet

        await player.ready(game, 1, "open_comms")
        await stack.event(game, PhaseStarted, phase="solitary_analysis")
        assert (await player.report(game, 1)).turn == 1
        assert "report.published" in [item.type for item in (await player.events(game)).items]


async def test_a_report_and_its_intel_are_there_once_announced_whichever_worker_is_asked(
    stack, new_database
):
    with split_brain():
        await stack.start()
        with lagging("reporter", "skald-intel"):
            await stack.start("reporter", "skald-intel", database_url=await new_database())
            table = await Table.open(stack)
            for turn in range(1, 4):
                await table.play({"Njal": skald("recon", gothi="Aud")})
                for _ in range(4):  # the bus picks one of the two workers at random each time
                    assert (await table.spectator.report(table.game, turn)).turn == turn
                    assert len(await table["Njal"].intel(table.game)) == turn


async def test_who_hears_that_a_game_has_ended_finds_it_paid(stack):
    settle, wait_for, asked = ledger.settle, Log.wait_for, asyncio.Event()

    async def only_when_asked(*arguments):
        await asked.wait()
        await settle(*arguments)

    async def asking(log, stream, key, topic):
        if topic == "settlement":
            asked.set()
        await wait_for(log, stream, key, topic)

    with patch.object(ledger, "settle", only_when_asked), patch.object(Log, "wait_for", asking):
        await stack.start()
        table = await Table.queued(stack)
        await table.make_peace(Aud=7)
        me = await table["Aud"].me()
    assert (me.games[0].status, me.balance) == ("ended", 7)
