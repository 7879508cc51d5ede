"""The Compose file's own commands, files and settings, run as local processes."""

import asyncio
import ssl
import sys
from collections import defaultdict
from contextlib import closing

import pytest
from prometheus_client.parser import text_string_to_metric_families

from gothi_events.api import Problem
from gothi_runtime import metrics
from gothi_runtime.errors import unavailable
from tests.deploy.local import Local
from tests.deploy.queries import ALERTS, QUERIES, labels_in, metrics_in
from tests.deploy.servers import until
from tests.harness.processes import Processes
from tests.harness.table import Table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="this needs all of 127.0.0.0/8")


@pytest.fixture
async def local(checkout, tmp_path):
    async with Local(checkout.compose, tmp_path) as local:
        yield local


@pytest.mark.timeout(400)
@pytest.mark.soak
async def test_a_game_is_played_through_the_proxy_as_gateways_come_and_go(
    local, checkout, tmp_path
):
    await local.up("nats-0", "nats-1", "nats-2", "postgres", "proxy")
    await local.up("gateway", "play", "back")
    await local.up("prometheus")
    async with Processes(tmp_path) as players:
        players.url = local.url("proxy", 80)
        table = await Table.open(players)  # it waits on a feed, which a buffer would hold back

        sheets = {gothi: {} for gothi in table.seats}
        await local.up("gateway")
        first, second = local.replicas["gateway"]

        async def second_is_used():
            await table.view()
            return 'route="get_game"' in (await local.http.get(f"{second.url}/metrics")).text

        await until(second_is_used)
        assert (await table.play(sheets)).turn == 1

        await the_metrics_are_not_published(local)
        await the_queries_fit_the_metrics(local)
        await prometheus_sees_a_healthy_deployment(local)
        await the_log_is_copied_synced_and_shut_to_strangers(local, checkout.secrets)

        assert await local.stop("gateway", first) == 0
        status = await local.run("admin", "status")
        assert status.returncode == 0, status

        await local.replicas["nats-2"][0].kill()

        async def the_loss_is_seen():
            page = await local.http.get(f"{second.url}/metrics")
            return "gothi_log_copies_missing 1.0" in page.text

        await until(the_loss_is_seen)
        assert (await table.play(sheets)).turn == 2


async def the_metrics_are_not_published(local):
    for path in ("/metrics", "/metrics/", "/%6Detrics", "/static/..%2Fmetrics"):
        assert (await local.http.get(local.url("proxy", 80) + path)).status_code == 404


async def the_queries_fit_the_metrics(local):
    refused = await local.http.get(f"{local.url('proxy', 80)}/api/v1/players/me")
    assert refused.status_code == 401
    labels = defaultdict(set)
    for replica in (it for name in ("gateway", "play", "back") for it in local.replicas[name]):
        page = (await local.http.get(f"{replica.url}/metrics")).raise_for_status().text
        for family in text_string_to_metric_families(page):
            for sample in family.samples:
                labels[sample.name] |= set(sample.labels)
    # Nothing has failed and there is no chain, so these have a name on the page and no sample.
    for name, metric in {
        "gothi_owner_restarts_total": metrics.OWNER_RESTARTS,
        "gothi_bridge_failing": metrics.BRIDGE_FAILING,
        "gothi_chain_freezable_seconds": metrics.CHAIN_FREEZABLE,
        "gothi_chain_frozen": metrics.CHAIN_FROZEN,
        "gothi_chain_gas_ether": metrics.CHAIN_GAS,
    }.items():
        assert f"# TYPE {name} " in page
        labels[name] |= set(metric._labelnames)
    for query in QUERIES:
        for metric in metrics_in(query):
            assert metric in labels, query
            assert labels_in(query) <= labels[metric] | {"job", "instance", "group"}, query


async def prometheus_sees_a_healthy_deployment(local):
    api = f"{local.url('prometheus', 9090)}/api/v1"

    async def ask(query):
        params = {"query": query.replace("$__rate_interval", "1m")}
        answer = await local.http.get(f"{api}/query", params=params)
        return answer.raise_for_status().json()["data"]["result"]

    async def all_are_scraped():
        groups = [it["metric"]["group"] for it in await ask("gothi_bus_connected == 1")]
        return sorted(groups) == ["back", "gateway", "gateway", "play"]

    await until(all_are_scraped)
    for query in QUERIES:
        await ask(query)
    for alert in ("GothiGroupDown", "GothiOffTheBus", "GothiGamesParked"):
        assert await ask(ALERTS[alert]["expr"]) == []
    (group,) = (await local.http.get(f"{api}/rules")).json()["data"]["groups"]
    assert [it["name"] for it in group["rules"]] == list(ALERTS)


async def the_log_is_copied_synced_and_shut_to_strangers(local, secrets):
    page = f"{local.url('nats-0', 8222)}/jsz?accounts=true&streams=true&config=true"
    report = (await local.http.get(page)).json()
    assert report["config"]["sync_always"]
    (account,) = (it for it in report["account_details"] if it.get("stream_detail"))
    assert {it["config"]["num_replicas"] for it in account["stream_detail"]} == {3}

    async def answer_to_a_peer_with(name):
        context = ssl.create_default_context(cafile=secrets / "ca.crt")
        context.load_cert_chain(secrets / f"{name}.crt", secrets / f"{name}.key")
        reader, writer = await asyncio.open_connection(
            "127.0.0.1", local.port("nats-0", 6222), ssl=context, server_hostname="nats-0"
        )
        with closing(writer):
            await reader.readline()
            writer.write(b'CONNECT {"name": "test", "cluster": "gothi"}\r\nPING\r\n')
            return (await reader.readline()).decode().strip()

    assert "Authorization Violation" in await answer_to_a_peer_with("gothi")
    assert await answer_to_a_peer_with("nats") in ("PONG", "PING")


async def test_with_no_gateway_the_proxy_answers_as_a_gateway_would(local):
    await local.up("proxy")
    answer = await local.http.get(f"{local.url('proxy', 80)}/api/v1/games")
    assert (answer.status_code, answer.headers["content-type"]) == (503, "application/problem+json")
    told, usual = Problem.model_validate_json(answer.text), unavailable()
    assert (told.status, told.code, told.detail) == (usual.status, usual.code, usual.detail)
