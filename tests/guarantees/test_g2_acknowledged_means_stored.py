"""What survives `kill -9` is tested on real processes, in tests/cli."""

import asyncio
from itertools import cycle
from unittest.mock import patch

import nats.errors

from gothi_client import ApiError
from gothi_events import MessageSent, OrdersSubmitted, PhaseStarted, TurnReconciled
from gothi_rules.names import CLASSIC_NAMES
from gothi_runtime.log import Log
from tests.harness.databases import only_on
from tests.harness.faults import lagging
from tests.harness.table import Table, assault, refused, skald


async def test_a_sheet_or_a_line_behind_the_tick_is_refused_by_a_service_that_missed_the_tick(
    stack,
):
    with lagging("orders", "comms"):
        await stack.start()
        table = await Table.open(stack)
        await table.play({"Njal": skald("contact")})
        await table.say("Njal", "Egil", "in time")
        await table.reconcile({"Njal": skald("mask")})

        with refused(409, "late"):
            await table.order("Njal", skald("survey"))
        with refused(409, "comms_closed"):
            await table.say("Njal", "Egil", "too late")
    assert [it.data.text for it in await stack.events(table.game, MessageSent)] == ["in time"]


async def test_each_sheet_sent_across_a_deadline_is_used_or_refused_as_late(server):
    players = await asyncio.gather(*(server.player() for _ in range(7)))
    table = await Table.open(
        server, players, phases={"open_comms": 1.5, "solitary_analysis": 3600}, early_advance=False
    )

    async def edit_until_late(gothi):
        acknowledged = None
        for _, target in zip(range(100), cycle(set(CLASSIC_NAMES) - {gothi}), strict=False):
            try:
                accepted = await table.order(gothi, {"kinsmen": {gothi: assault(target)}})
            except ApiError as error:
                if (error.status, error.code) == (409, "late"):
                    break
                raise
            acknowledged = accepted.sheet
        return acknowledged

    last = await asyncio.gather(*map(edit_until_late, CLASSIC_NAMES))
    outcome = (await server.event(table.game, TurnReconciled)).data.outcome
    assert outcome.sheets == {name: it for name, it in zip(CLASSIC_NAMES, last, strict=True) if it}
    kinds = [type(event.data) for event in await server.events(table.game)]
    deadline = [n for n, kind in enumerate(kinds) if kind is PhaseStarted][1]
    assert OrdersSubmitted not in kinds[deadline:]


async def test_seven_sheets_at_once_through_two_gateways_all_count(server):
    table = await Table.open(server)
    other = await server.start("gateway")
    for gothi in CLASSIC_NAMES[:3]:
        table.seats[gothi] = server.client(table[gothi].token, other.url)
    report = await table.play(dict.fromkeys(CLASSIC_NAMES, skald("contact")))
    assert set(report.skalds) == set(CLASSIC_NAMES)


@only_on("sqlite")
async def test_a_sheet_that_the_log_did_not_take_is_not_acknowledged(table):
    with (
        patch.object(Log, "_publish", side_effect=nats.errors.TimeoutError),
        refused(503, "unavailable"),
    ):
        await table.order("Njal", skald("mask"))
    assert (await table.view("Njal")).you.sheet is None


@only_on("sqlite")
async def test_a_sheet_for_another_turn_is_refused_naming_the_current_one(table):
    await table.play()
    for turn in (1, 3):
        with refused(409, "wrong_turn") as caught:
            await table["Njal"].submit_orders(table.game, turn, skald("mask"))
        assert "This is turn 2" in caught.value.detail
    assert (await table.play()).masked == ()


@only_on("sqlite")
async def test_an_empty_sheet_is_not_silence(stack):
    await stack.start(silent_limit=1)
    table = await Table.open(stack)
    assert (await table.play({"Njal": {}})).ending is None
    assert (await table.play({})).ending.kind == "void"
