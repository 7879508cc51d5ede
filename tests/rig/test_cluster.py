"""The faults that other tests rely on are real ones."""

import asyncio

import asyncpg
import nats
import pytest

from rig.cluster import Cluster
from rig.postgres import Postgres


@pytest.mark.soak
async def test_a_leader_that_is_cut_off_stores_nothing_and_is_replaced(tmp_path):
    async with Cluster.running(tmp_path, partitionable=True) as cluster:
        async with await nats.connect(cluster.url.split(",")) as nc:
            await nc.jetstream(timeout=30).add_stream(name="S", subjects=["s"], num_replicas=3)
        old = await cluster.leader("S")
        async with await nats.connect(old.url) as nc:
            cluster.partition(old)
            with pytest.raises(nats.errors.Error):
                await nc.jetstream().publish("s", timeout=1)
        new = await cluster.leader("S")
        assert new is not old

        cluster.heal()
        await cluster.until_whole()
        await new.kill()
        assert await cluster.leader("S") is not new
        await new.start()
        await cluster.until_whole()


@pytest.mark.parametrize("end", [Postgres.kill, Postgres.stop])
async def test_postgresql_comes_back_with_its_data(end):
    with Postgres.running() as server:
        connection = await asyncpg.connect(server.url)
        await connection.execute("CREATE TABLE kept AS SELECT 7 AS seats")
        await asyncio.to_thread(end, server)
        with pytest.raises((asyncpg.InterfaceError, asyncpg.PostgresError, OSError)):
            await connection.execute("SELECT 1")

        await asyncio.to_thread(server.start)
        connection = await asyncpg.connect(server.url)
        assert await connection.fetchval("SELECT seats FROM kept") == 7
        await connection.close()


async def test_a_queue_with_subscribers_on_two_nodes_is_seen_to_be_shared(tmp_path):
    async with Cluster.running(tmp_path) as cluster:
        one, other = [await nats.connect(node.url) for node in cluster.nodes[:2]]
        async with one, other:
            for nc, subject in ((one, "alone"), (one, "shared"), (other, "shared")):
                await nc.subscribe(subject, queue="owner")
                await nc.flush()
            assert await cluster.shared_queues() == ["shared"]
