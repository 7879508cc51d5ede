"""`gothi serve`: the services in processes of their own, as they are deployed."""

import asyncio
from contextlib import aclosing

import httpx
import psutil
import pytest

from gothi_cli.nats_server import NatsServer, find_program
from gothi_cli.services import PACKAGES, SERVICES
from gothi_events.requests import GetOptions
from gothi_events.rpc import Refused
from gothi_runtime.bus import Bus
from tests.cli.turns import Turn
from tests.harness.databases import only_on
from tests.harness.processes import complaint, dead_port, gothi
from tests.harness.stack import PATIENCE

BRIEF = {"open_comms": 3600, "order_entry": 0, "reconciliation": 0, "solitary_analysis": 3600}


@pytest.fixture
async def nats_url(tmp_path):
    server = NatsServer(find_program(None), tmp_path)
    async with server.running():
        yield server.url


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/gothi.sqlite"


async def refusal(*arguments, **settings):
    return complaint(await asyncio.to_thread(gothi, "serve", *arguments, **settings))


@only_on("postgresql")
@pytest.mark.soak
async def test_a_process_for_each_service_plays_a_game_with_bots_to_its_end(
    nats_url, new_database, processes, tmp_path
):
    settings = {"nats_url": nats_url, "database_url": await new_database(), "turn_limit": 5}
    # All at once, they would starve one another into timeouts, and warn of those.
    started = [await processes.start("serve", name, port=0, **settings) for name in SERVICES]
    served = dict(zip(SERVICES, started, strict=True))
    processes.url = served["gateway"].url
    assert served["clock"].greeting == "Serving clock"
    assert psutil.CONN_LISTEN not in {it.status for it in served["clock"].connections()}

    player = await processes.player()
    game = (await player.create_game(phases=BRIEF, early_advance=True, bots=6)).id
    living = True
    async with aclosing(player.feed(game)) as feed:
        async for item in feed:
            if item.type == "board.updated":
                living = item.data.you.living
            if item.type == "phase.started" and living and BRIEF[item.data.phase]:
                await player.ready(game, item.data.turn, item.data.phase)
    assert item.type == "game.ended" and item.data.ending.kind != "void"

    verdict = await asyncio.to_thread(gothi, "verify", "-", stdin=(await player.log(game)).encode())
    assert verdict.stdout.startswith(f"OK: game {game}")
    assert await asyncio.gather(*(it.stop() for it in started)) == [0] * len(SERVICES)
    assert {name: it.stderr for name, it in served.items() if it.stderr} == {}


async def test_killing_orders_and_comms_loses_nothing_that_they_acknowledged(stack, processes):
    await stack.start(without=["orders", "comms"])
    processes.url = stack.url

    def start():
        settings = {"nats_url": stack.nats.url, "database_url": stack.database_url}
        return asyncio.gather(
            *(processes.start("serve", it, **settings) for it in ("orders", "comms"))
        )

    doomed = await start()
    turn = await Turn.second(processes)
    await turn.all_act()
    await asyncio.gather(*(it.kill() for it in doomed))

    await start()
    await asyncio.gather(*map(turn.talk, turn.table.seats))
    await turn.order(next(iter(turn.table.seats)))
    await turn.check_that_all_counts()


async def test_a_worker_still_takes_over_from_another_after_the_nats_server_restarts(
    sqlite_url, processes, tmp_path
):
    async def status_of(bus, shard):
        """What the shard's owner says of a game that is not there, once it has an owner."""
        while True:
            with pytest.raises(Refused) as refused:
                await bus.ask(GetOptions(game=f"{shard}-{'0' * 20}", player="nobody"))
            if refused.value.status != 503:
                return refused.value.status

    nats = NatsServer(find_program(None), tmp_path)
    async with nats.running():
        settings = {"nats_url": nats.url, "database_url": sqlite_url}
        first = await processes.start("serve", "orders", **settings)
        await processes.start("serve", "orders", **settings)  # it takes one of the two shards
        nats.process.kill()
        await nats.process.wait()
        await first.kill()
        await nats.start()
        async with Bus.connect(nats.url) as bus, asyncio.timeout(PATIENCE / 2):
            assert [await status_of(bus, shard) for shard in (0, 1)] == [404, 404]


async def test_a_port_without_the_gateway_serves_only_the_probes(nats_url, sqlite_url, processes):
    names = (" Skald_Intel", "LEDGER", "ledger")
    served = await processes.start(
        "serve", *names, "--port", 0, nats_url=nats_url, database_url=sqlite_url
    )
    assert served.greeting == f"Serving skald-intel, ledger at {served.url}"
    expected = {"/healthz": 200, "/readyz": 200, "/metrics": 200}
    expected |= {"/": 404, "/api/v1/players/me": 404}
    async with httpx.AsyncClient(base_url=served.url, trust_env=False) as http:
        assert {path: (await http.get(path)).status_code for path in expected} == expected


async def test_a_missing_url_is_named(sqlite_url):
    assert "needs GOTHI_NATS_URL" in await refusal("clock", database_url=sqlite_url)
    with dead_port() as port:
        told = await refusal("clock", nats_url=f"nats://127.0.0.1:{port}")
    assert "needs GOTHI_DATABASE_URL" in told


async def test_an_unknown_service_is_named_with_the_known_ones():
    assert await refusal("clock", "oracle") == (
        f"There is no service 'oracle'. They are {', '.join(PACKAGES)}."
    )


async def test_a_nats_server_that_is_not_there_is_named_without_its_password(sqlite_url):
    with dead_port() as port:
        url = f"nats://gothi:hunter2@127.0.0.1:{port}"
        told = await refusal("clock", nats_url=url, database_url=sqlite_url)
    assert told.startswith(f"Cannot reach a NATS server at nats://127.0.0.1:{port}: ")
    assert "hunter2" not in told


@pytest.mark.parametrize("url", ["nats://gothi:hunter2@127.0.0.1:port", "nats://[::1"])
async def test_a_nats_url_that_is_no_url_is_named(sqlite_url, url):
    told = await refusal("clock", nats_url=url, database_url=sqlite_url)
    assert told.startswith("GOTHI_NATS_URL must be nats://HOST:PORT") and "hunter2" not in told


async def test_a_database_that_is_not_there_is_named_without_its_password(nats_url):
    with dead_port() as port:
        url = f"postgresql://gothi:hunter2@127.0.0.1:{port}/gothi"
        told = await refusal("clock", nats_url=nats_url, database_url=url)
    assert told.startswith("Cannot open the database postgresql://gothi:")
    assert f"127.0.0.1:{port}/gothi" in told and "hunter2" not in told
