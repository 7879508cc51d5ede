import asyncio
import re
from hashlib import sha256
from unittest.mock import patch

import httpx
import pytest
from structlog.testing import capture_logs

from gothi_events import GameStarted, IntelGathered, ReportWritten
from gothi_runtime import telemetry
from tests.harness.databases import only_on
from tests.harness.stack import ALL
from tests.harness.table import Table, assault, conquest, refused, skald, support

pytestmark = pytest.mark.also(*ALL)

TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")


async def probes(table, viewer):
    """The refusals that a viewer could use to fish for secrets."""
    http, base = table.http(viewer), f"/games/{table.game}"
    orders = f"{base}/turns/{table.turn}/orders"
    tries = [
        http.post(f"{base}/messages", json={"sender": "Egil", "recipient": "Njal", "text": "?"}),
        http.post(f"{base}/messages", json={"recipient": "Njal", "text": "?"}),
        http.put(orders, json=skald("bind", gothi="Njal")),
        http.put(orders, json={"pledges": {"Egil": "allies"}}),
        http.get(f"{base}/messages?between=Egil,Njal&after=2.0"),
        http.get(f"{base}/reports/1/transcript?between=Egil,Njal"),
        *(http.get(f"{base}/events?after={cursor}") for cursor in range(10, 40, 3)),
    ]
    return [(it.status_code, it.text, sorted(it.headers)) for it in await asyncio.gather(*tries)]


async def impression(table, viewer):
    seen = [await table.answers(viewer), await probes(table, viewer)]
    return TIME.sub("TIME", str(seen)).replace(table.game, "GAME")


async def test_two_games_that_differ_only_in_secrets_look_the_same_to_those_outside_them(server):
    quiet = await Table.open(server)
    busy = await Table.open(server, list(quiet.seats.values()))
    for table in (quiet, busy):
        await table.play({"Njal": skald("contact")})

    for number in range(5):
        await busy.say("Njal", "Egil", f"plot {number}")
        await busy.order("Aud", {"kinsmen": {"Aud": assault("Thord")}})
    await quiet.play({"Aud": skald("mask"), "Gunnar": skald("recon", gothi="Egil"), "Njal": {}})
    await busy.play(
        {
            "Aud": skald("mask") | {"kinsmen": {"Aud": support("Egil", "Thord")}},
            "Gunnar": skald("recon", gothi="Njal"),
            "Njal": {"pledges": {"Egil": "defense_pact"}},
        }
    )
    await busy.say("Egil", "Njal", "tonight")
    await busy.order("Egil", {"kinsmen": {"Egil": assault("Thord")}}, ready="open_comms")
    await busy["Gudrid"].ready(busy.game, 3, "open_comms")

    for viewer in ("Thord", "Hallgerd", "spectator"):
        assert await impression(busy, viewer) == await impression(quiet, viewer)
    for viewer in ("Egil", "Gunnar", "Aud"):
        assert await impression(busy, viewer) != await impression(quiet, viewer)


async def test_marked_secrets_are_in_no_answer_log_line_or_metric_that_should_not_have_them(server):
    with patch.object(telemetry, "_tracing", True), capture_logs() as log_lines:
        table = await Table.open(server, seed="marker-seed")
        await table.play({"Njal": skald("contact")})
        (comm,) = (await table.view("Njal")).you.comms
        await table.say("Njal", comm.partner, "marker-chat")
        await table.play(
            {
                "Gunnar": skald("intercept"),
                "Aud": skald("sue_for_peace", allocation={"Aud": "6.543211", "Njal": "0.456789"}),
                "Thord": skald("mask") | {"kinsmen": {"Thord": support("Gudrid", "Hallgerd")}},
            }
        )
        seen = {viewer: str(await table.answers(viewer)) for viewer in table.viewers}

    def who_sees(marker):
        return {viewer for viewer, answers in seen.items() if marker in answers}

    assert who_sees("marker-chat") == {"Njal", comm.partner, "Gunnar"}
    assert who_sees("6.543211") == {"Aud"}
    assert who_sees('"company":"Gudrid","action":"assault"') == {"Thord"}
    assert who_sees("marker-seed") == set()
    for client in table.seats.values():
        assert who_sees((await client.me()).id) == set()

    async with httpx.AsyncClient() as operator:
        metrics = (await operator.get(f"{server.url}/metrics")).text
    assert "gothi_requests_total" in metrics
    for secret in ("marker", "6.543211", table.game, (await table["Njal"].me()).id):
        assert secret not in metrics
    assert "marker" not in str(log_lines)


async def test_nothing_is_out_before_the_report_is(stack):
    await stack.start(without=["reporter"])
    reporter = await stack.start("reporter")
    table = await Table.open(stack)
    await table.play({"Njal": skald("contact")})
    await reporter.stop()

    for gothi, sheet in (
        conquest("Thord", "Njal", "Aud", "Egil") | {"Gunnar": skald("survey")}
    ).items():
        await table.order(gothi, sheet)
    await table.all_ready("open_comms")
    await stack.event(table.game, IntelGathered, turn=2)
    assert (await table.view("Thord")).you.living
    assert (await table.view("Njal")).phase == "reconciliation"
    assert list((await table["Njal"].options(table.game)).kinsmen) == ["Njal"]
    assert await table["Gunnar"].intel(table.game) == []

    await stack.start("reporter")
    await table.until("solitary_analysis")
    types = [item.type for item in await table.feed("Gunnar")][-4:]
    assert types == ["report.published", "board.updated", "intel.delivered", "phase.started"]


async def test_a_report_that_is_written_is_not_out_before_the_intel_is(stack):
    await stack.start(without=["skald-intel"])
    table = await Table.open(stack)
    await table.order("Aud", {})
    await table.all_ready("open_comms")
    await stack.event(table.game, ReportWritten)
    with refused(404, "no_report"):
        await table["Aud"].report(table.game, 1)


async def test_a_defeat_changes_nothing_in_a_profile_while_the_game_runs(server):
    table = await Table.queued(server)
    before = await table["Thord"].me()
    assert (await table.play(conquest("Thord", "Njal", "Aud", "Egil"))).vanquished == ("Thord",)
    assert await table["Thord"].me() == before


@only_on("sqlite")
async def test_each_game_has_a_seed_and_names_of_its_own(server):
    player = await server.player()
    games = [(await player.create_game(bots=6)).id for _ in range(4)]
    starts = [(await server.event(game, GameStarted)).data for game in games]
    assert len({it.seed for it in starts}) == 4
    assert len({tuple(it.seats) for it in starts}) > 1
    for game, start in zip(games, starts, strict=True):
        view = await player.game(game)
        assert (len(start.seed), view.seed) == (64, None)
        assert view.seed_hash == sha256(start.seed.encode()).hexdigest()
