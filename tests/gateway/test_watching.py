"""What an operator sees in the logs and the metrics."""

import asyncio
from unittest.mock import patch

from prometheus_client import REGISTRY
from structlog.testing import capture_logs

from gothi_events import PhaseStarted, stream_of
from gothi_reconciler import decide as reconciler
from gothi_runtime import follower, telemetry
from gothi_runtime.oversight import survey
from tests.docs.pages import PAGES
from tests.harness.faults import lagging
from tests.harness.stack import PATIENCE, told
from tests.harness.table import Table, skald


def metric(name, **labels):
    return REGISTRY.get_sample_value(name, labels) or 0


async def until(stack, condition):
    """Gauges are set at a worker's beat, which no event tells of. Each look is a round trip."""
    async with asyncio.timeout(PATIENCE):
        while not condition(await survey(stack.bus)):
            pass


async def test_a_requests_id_can_be_followed_to_the_outcome_and_the_report(table):
    path = f"/games/{table.game}/turns/1/orders?ready=open_comms"
    with patch.object(telemetry, "_tracing", True), capture_logs() as lines:
        answers = [await table.http(gothi).put(path, json=skald("mask")) for gothi in table.seats]
        await table.reconcile({})
    first = answers[0].headers["x-request-id"]
    steps = [(it["event"], it.get("type")) for it in lines if it.get("correlation_id") == first]
    assert steps == [("event.appended", "gothi.orders.submitted.v1"), ("request.answered", None)]

    (turn,) = (it for it in lines if it["event"] == "turn.reconciling")
    assert turn["sheets"] == sorted(it.headers["x-request-id"] for it in answers)
    chain = [it.get("type") for it in lines if it.get("correlation_id") == turn["correlation_id"]]
    assert {"gothi.turn.reconciled.v1", "gothi.report.written.v1"} <= set(chain)
    assert "request.answered" in [
        it["event"] for it in lines if it.get("correlation_id") == turn["correlation_id"]
    ]
    assert not any(secret in str(lines) for secret in ("mask", "Aud", table["Aud"].token))


async def test_answers_refusals_and_late_ticks_are_counted(server):
    def counts():
        return [
            metric("gothi_http_seconds_count", route="get_me"),
            metric("gothi_http_requests_total", route="get_me", status="401"),
            metric("gothi_refusals_total", code="not_signed_in"),
        ]

    before, ticks = counts(), metric("gothi_deadline_lateness_seconds_count")
    await server.http().get("/players/me")
    assert counts() == [it + 1 for it in before]
    ari = await server.player()
    game = await ari.create_game(bots=6, phases={"open_comms": 0.01, "solitary_analysis": 3600})
    await server.event(game.id, PhaseStarted, phase="solitary_analysis")
    assert metric("gothi_deadline_lateness_seconds_count") > ticks


async def test_a_handler_that_falls_behind_shows_by_how_much_and_for_how_long(stack):
    with lagging("skald-intel"):
        await stack.start()
        table = await Table.open(stack)
        labels = {"handler": "skald-intel", "stream": stream_of(table.game).name}
        await until(stack, lambda _: metric("gothi_lag_seconds", **labels) > 0)
        assert metric("gothi_lag_events", **labels) > 0
        await table["Aud"].intel(table.game)
        await until(stack, lambda _: metric("gothi_lag_events", **labels) == 0)
        assert metric("gothi_lag_seconds", **labels) == 0


async def test_a_parked_game_is_still_counted_after_a_restart(table):
    with patch.object(reconciler, "reconciled", side_effect=ZeroDivisionError):
        for phase in ("open_comms", "order_entry", "reconciliation"):
            if (await table.view()).phases.length(phase):
                await table.all_ready(phase)
        await told(table.spectator, table.game, "game.paused")
    await table.stack.stop()
    await table.stack.start()

    def parked(workers):
        return [(it.handler, it.parked) for worker in workers for it in worker.duties if it.parked]

    assert parked(await survey(table.stack.bus)) == [("reconciler", [table.game])]
    await until(table.stack, lambda _: metric("gothi_parked_games", handler="reconciler") == 1)


async def test_a_finished_game_leaves_memory_and_can_still_be_read(stack, monkeypatch):
    def held(workers):
        return sum(it.in_memory for worker in workers for it in worker.duties)

    monkeypatch.setattr(follower, "SAVE_SECONDS", 0.05)
    await stack.start(turn_limit=1)
    table = await Table.open(stack)
    assert held(await survey(stack.bus)) >= 8
    await table.play()
    for _ in range(2):
        await until(stack, lambda workers: held(workers) == 0)
        assert (await table.view("Aud")).status == "ended"


def test_every_metric_is_in_the_operators_guide():
    ours = [it for it in REGISTRY.collect() if it.name.startswith("gothi_")]
    assert len(ours) > 10
    assert [it.name for it in ours if f"`{it.name}" not in PAGES["docs/operating.md"]] == []
