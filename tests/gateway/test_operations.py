"""The routes outside the API: the probes and the metrics."""

import asyncio

from prometheus_client.parser import text_string_to_metric_families

from tests.gateway.answers import assert_refused
from tests.harness.stack import PATIENCE


async def test_a_gateway_off_the_bus_is_alive_but_not_ready_until_it_is_back(server):
    http = server.http()

    async def status(path):
        return (await http.get(server.url + path)).status_code

    assert (await status("/healthz"), await status("/readyz")) == (200, 200)
    async with asyncio.timeout(PATIENCE):
        server.nats.process.kill()
        await server.nats.process.wait()
        while await status("/readyz") == 200:
            pass
        response = await http.get(f"{server.url}/readyz")
        assert (response.status_code, response.json()["code"]) == (503, "unavailable")
        assert await status("/healthz") == 200

        await server.nats.start()
        while await status("/readyz") != 200:
            pass


async def test_metrics_count_requests_and_name_no_game_or_player(table):
    async def scrape():
        return (await table.http().get(f"{table.stack.url}/metrics")).text

    def sheets(metrics):
        samples = (it for f in text_string_to_metric_families(metrics) for it in f.samples)
        accepted = ("gothi_requests_total", {"request": "submit_orders", "code": "ok"})
        return sum(it.value for it in samples if (it.name, it.labels) == accepted)

    before = await scrape()
    await table.play({"Aud": {}, "Njal": {}})
    after, me = await scrape(), await table["Aud"].me()
    assert sheets(after) == sheets(before) + 2
    assert not any(secret in after for secret in (table.game, me.id, me.name, "Njal"))


async def test_metrics_are_not_served_through_a_proxy_or_to_another_network(server):
    http = server.http()
    proxied = await http.get(f"{server.url}/metrics", headers={"X-Forwarded-For": "127.0.0.1"})
    assert_refused(proxied, 403, "not_an_operator")
    await server.start("gateway", metrics_networks=["192.0.2.0/24"])
    assert_refused(await http.get(f"{server.url}/metrics"), 403, "not_an_operator", "GOTHI_METRICS")


async def test_every_answer_has_its_own_request_id_and_is_never_cached(server):
    http = server.http()
    paths = ("/", "/rules", "/healthz", "/api/v1/players/me", "/nowhere")
    answers = [await http.get(server.url + path) for path in paths]
    assert [it.status_code for it in answers] == [200, 200, 200, 401, 404]
    assert len({it.headers["x-request-id"] for it in answers}) == len(paths)
    assert {it.headers["cache-control"] for it in answers} == {"no-store"}
