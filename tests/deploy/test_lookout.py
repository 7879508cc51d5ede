"""When a process gives up its NATS server for another, and when it must not."""

import asyncio
import time
from contextlib import AsyncExitStack
from unittest.mock import patch

import httpx

from gothi_events.settings import Settings
from gothi_runtime.bus import Bus
from rig.ports import free_port
from rig.process import PATIENCE_SECONDS
from tests.deploy.servers import client_tls, nats_server, server_tls
from tests.harness.processes import dead_port

JETSTREAM = {"jetstream": {"store_dir": "store"}}


async def test_a_frozen_server_is_given_up_with_much_unsent_under_tls(checkout, tmp_path):
    async with AsyncExitStack() as stack:
        config = {"tls": server_tls(checkout.secrets)}
        servers = [await stack.enter_async_context(nats_server(tmp_path, config)) for _ in "ab"]
        url = ",".join(it.url for it in servers)
        settings = Settings(nats_url=url, **client_tls(checkout.secrets))
        bus = await stack.enter_async_context(Bus.connect(url, settings))
        moved = asyncio.Event()
        await stack.enter_async_context(bus.listening("news", lambda _: moved.set()))
        (first,) = (it for it in servers if it.url == bus.nc.connected_url.geturl())

        first.freeze()
        for _ in range(20):
            await bus.nc.publish("unheard", bytes(1_000_000))
        await asyncio.wait_for(moved.wait(), 15)  # closing it politely takes 30 s, or for ever
        assert bus.nc.connected_url.geturl() != first.url


async def test_a_busy_process_keeps_its_server_and_misses_nothing_of_a_burst(tmp_path):
    async with (
        nats_server(tmp_path, JETSTREAM) as server,
        Bus.connect(server.url, Settings(nats_replicas=3)) as bus,
    ):
        heard, all_heard = [], asyncio.Event()

        def hear(data):
            heard.append(data)
            if len(heard) == 1:
                time.sleep(3.5)  # the work that keeps it busy
            if len(heard) == 50_000 or data is None:
                all_heard.set()

        async with bus.listening("burst", hear):
            for _ in range(50_000):
                await bus.nc.publish("burst", bytes(300))
            await asyncio.wait_for(all_heard.wait(), PATIENCE_SECONDS)
        assert None not in heard and bus.nc.stats["reconnects"] == 0


async def test_a_server_without_its_peers_is_left_for_one_that_has_a_leader(tmp_path):
    with dead_port() as nowhere:
        cluster = {
            "name": "gothi",
            "listen": "127.0.0.1:-1",
            "routes": [f"nats://127.0.0.1:{nowhere}"],
        }
        lonely = {"server_name": "lonely", "cluster": cluster, "jetstream": {"store_dir": "lonely"}}
        async with nats_server(tmp_path, lonely) as cut, nats_server(tmp_path, JETSTREAM) as led:
            with patch("random.shuffle"):
                async with Bus.connect(f"{cut.url},{led.url}") as bus:
                    assert bus.nc.connected_url.geturl() == cut.url
                    moved = asyncio.Event()
                    async with bus.listening("news", lambda _: moved.set()):
                        await asyncio.wait_for(moved.wait(), PATIENCE_SECONDS)
                    assert bus.nc.connected_url.geturl() == led.url


async def test_a_process_that_was_dropped_for_being_busy_comes_back(checkout, tmp_path):
    config = {"tls": server_tls(checkout.secrets), "ping_interval": "250ms", "ping_max": 2}
    config["http"] = f"127.0.0.1:{free_port()}"
    monitor = f"http://{config['http']}"
    async with nats_server(tmp_path, config) as server:
        settings = Settings(nats_url=server.url, **client_tls(checkout.secrets))
        back = asyncio.Event()
        async with (
            Bus.connect(server.url, settings) as bus,
            bus.listening("news", lambda _: back.set()),
        ):
            work_until(
                lambda: (
                    httpx.get(f"{monitor}/varz", trust_env=False, verify=False).json()[
                        "connections"
                    ]
                    == 0
                )
            )
            await asyncio.wait_for(back.wait(), PATIENCE_SECONDS)


def work_until(is_so):
    """It holds the event loop, as work would."""
    while not is_so():
        time.sleep(0.1)
