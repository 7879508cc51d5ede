"""What a cluster does that a single nats-server never would."""

import asyncio
from unittest.mock import patch

import nats.errors
import pytest

from gothi_althing.players.accounts import Accounts
from gothi_althing.players.sessions import holder_of
from gothi_cli.system import running
from gothi_events import ALTHING
from gothi_events.settings import Settings
from gothi_events.subjects import shard
from gothi_runtime import roster
from gothi_runtime.bus import Bus
from gothi_runtime.errors import NoQuorum
from gothi_runtime.log import Log
from gothi_runtime.oversight import survey
from gothi_runtime.roster import Roster
from rig.cluster import Cluster
from tests.harness.databases import only_on
from tests.harness.processes import complaint, gothi
from tests.harness.stack import PATIENCE, Node
from tests.runtime.toy import visit

THREE = Settings(nats_replicas=3)


async def until_it_works(attempt):
    async with asyncio.timeout(PATIENCE):
        while True:
            try:
                async with asyncio.timeout(0.5):
                    return await attempt()
            except (nats.errors.Error, TimeoutError):
                continue


@pytest.mark.soak
async def test_a_leader_that_is_cut_off_is_not_believed_once_another_can_be_written_to(tmp_path):
    async with Cluster.running(tmp_path, partitionable=True) as cluster:
        async with Bus.connect(cluster.url, THREE) as bus:
            await bus.log.declare(ALTHING)
        old = await cluster.leader(ALTHING.name)
        other = next(node for node in cluster.nodes if node is not old)
        async with Bus.connect(old.url) as cut_off, Bus.connect(other.url) as rest:
            seq = await cut_off.log.append(ALTHING, [visit("gate")])
            assert await cut_off.log.head(ALTHING) == seq

            cluster.partition(old)
            await until_it_works(lambda: rest.log.append(ALTHING, [visit("gate")]))
            with pytest.raises(nats.errors.Error):
                await cut_off.log.head(ALTHING)
            assert await until_it_works(lambda: rest.log.head(ALTHING)) > seq


@only_on("sqlite")
async def test_a_token_is_not_called_wrong_on_the_word_of_a_leader_that_is_cut_off(stack):
    accounts = await Accounts.open(stack.bus, Settings())
    with patch.object(stack.bus.log.leases, "confirm", side_effect=NoQuorum) as confirm:
        with pytest.raises(NoQuorum):
            await holder_of(accounts, "new")
        confirm.assert_called_once_with("KV_gothi_sessions")


@pytest.mark.soak
async def test_a_service_that_starts_before_the_cluster_has_a_leader_waits_for_one(tmp_path):
    async with Cluster.running(tmp_path, wait=False) as cluster:
        first, *others = cluster.nodes
        for node in others:
            await node.kill()
        refused = asyncio.Event()
        system = running(
            ["orders"],
            THREE,
            nats_url=first.url,
            database_of=lambda _: f"sqlite:///{tmp_path}/orders.sqlite",
            worker_name="early",
            sock=None,
        )
        with patch("gothi_cli.system.logger") as logger:
            logger.warning.side_effect = lambda *_, **__: refused.set()
            service = Node(system)
            await asyncio.wait_for(refused.wait(), PATIENCE)
        await cluster.mend()
        await (await service.started()).stop()


@only_on("sqlite")
async def test_a_server_that_can_never_keep_the_log_is_not_waited_for(stack):
    settings = {"nats_url": stack.nats.url, "database_url": stack.database_url, "nats_replicas": 3}
    done = await asyncio.to_thread(gothi, "serve", "orders", **settings)
    assert complaint(done).startswith("The NATS server cannot keep the log.")


@only_on("sqlite")
async def test_a_stream_that_is_left_out_of_a_listing_keeps_its_owner(stack):
    await stack.start("orders", shards=2)
    listed = asyncio.Semaphore(0)

    async def heads(_):
        listed.release()
        return {shard(1): 0}

    with patch.object(Log, "heads", heads):
        for _ in range(3):
            await listed.acquire()
        (worker,) = await survey(stack.bus)
    assert {duty.stream for duty in worker.duties} == {shard(0).name, shard(1).name}


@only_on("sqlite")
async def test_the_first_worker_back_after_an_election_leaves_the_others_their_shards(stack):
    shards, now = [shard(0), shard(1)], 0
    first, second = Roster(stack.bus, "a"), Roster(stack.bus, "b")
    with patch.object(roster, "monotonic", lambda: now):
        await second.beat(["orders"])
        await first.beat(["orders"])
        await second.leave()  # as its lease would run out
        held = []
        for now in (9, 10, 11, 12):  # noqa: B007
            await first.beat(["orders"])
            held.append(len(first.share("orders", shards)))
    assert held == [1, 1, 1, 2]


@only_on("sqlite")
async def test_an_error_that_nobody_awaited_is_logged_like_any_other(stack):
    await stack.start("orders")
    with patch("gothi_cli.system.logger") as logger:
        for error in (ConnectionError("a secret"), KeyError("a secret")):
            asyncio.get_running_loop().call_exception_handler({"message": "", "exception": error})
    logger.warning.assert_called_once_with("error.stray", error="ConnectionError", at=[])
    logger.error.assert_called_once_with("error.stray", error="KeyError", at=[])


@pytest.mark.soak
async def test_a_process_that_comes_to_a_node_that_is_cut_off_leaves_it(tmp_path):
    async with Cluster.running(tmp_path, partitionable=True) as cluster:
        async with Bus.connect(cluster.url, THREE) as bus:
            await bus.log.declare(ALTHING)
        node = await cluster.leader(ALTHING.name)
        cluster.partition(node)
        await cluster.leader(ALTHING.name)
        servers = ",".join(it.url for it in sorted(cluster.nodes, key=lambda it: it is not node))
        with patch("random.shuffle"):
            async with Bus.connect(servers) as bus:
                assert bus.nc.connected_url.port == node.port
                await until_it_works(lambda: bus.log.append(ALTHING, [visit("gate")]))
