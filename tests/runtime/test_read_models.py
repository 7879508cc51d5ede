"""One suite, on SQLite and on PostgreSQL."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from unittest.mock import AsyncMock, Mock

import pytest
from sqlalchemy import text

from gothi_events import ALTHING, TableClosed
from gothi_runtime.bus import Bus
from gothi_runtime.database import Database
from gothi_runtime.errors import Superseded
from gothi_runtime.follower import Follower
from gothi_runtime.owner import Owner
from gothi_runtime.store import Checkpoint, Store
from gothi_runtime.tables import Place
from gothi_runtime.tasks import AT_ONCE, in_background
from tests.harness.databases import only_on
from tests.harness.stack import PATIENCE
from tests.runtime.toy import TOY, VISITS, Count, append, evolve, owning


async def test_a_restart_goes_on_from_the_checkpoint_and_folds_nothing_twice(stack):
    await append(stack, *"aab")
    async with owning(stack):
        pass
    await append(stack, "a")
    folds = Mock(side_effect=evolve)
    async with owning(stack, evolve=folds) as (owner, _):
        assert (await owner.state("a")).visitors == 3
    assert folds.call_count == 1


async def test_a_read_model_whose_schema_has_changed_is_rebuilt(stack):
    class Wider(Count):
        last: str = ""

    def evolve_wider(count, event, rows):
        evolve(count, event, rows)
        count.last = event.data.player

    await append(stack, *"aa", player="Ari")
    async with owning(stack):
        pass
    async with owning(stack, state=Wider, begin=lambda _: Wider(), evolve=evolve_wider) as (
        owner,
        _,
    ):
        assert await owner.state("a") == Wider(visitors=2, last="Ari")


@pytest.mark.parametrize("restored", ["b", "bbbb"])
async def test_a_read_model_that_is_ahead_of_a_restored_log_is_rebuilt(stack, restored):
    await append(stack, *"aaa")
    async with owning(stack):
        pass
    await stack.bus.nc.jetstream().delete_stream(ALTHING.name)
    async with Bus.connect(stack.nats.url) as stack.bus:
        await append(stack, *restored)
        async with owning(stack) as (owner, _):
            assert await owner.state("a") is None
            assert (await owner.state("b")).visitors == len(restored)
            assert (await owner.page(VISITS, "a", "all")).items == ()


async def test_a_worker_whose_checkpoint_another_has_moved_saves_nothing(stack):
    await append(stack, "a")
    async with owning(stack) as (_, follower):
        await follower.memory.save()
        store, saved = follower.store, follower.memory.folded
        rows = {store.receipts: [(ALTHING.name, "stale", 1)]}
        for stale in (Checkpoint(), Checkpoint(7, "")):
            with pytest.raises(Superseded):
                await store.commit(ALTHING, stale, Checkpoint(9, ""), [], rows)
        assert (await store.checkpoint(ALTHING), await store.receipt("stale")) == (saved, None)


async def test_memory_is_bounded_and_what_left_it_comes_back(stack):
    keys = [f"key{number}" for number in range(30)]
    async with owning(stack, bound=5) as (owner, follower):
        for _ in range(2):
            await append(stack, *keys)
        assert [(await owner.state(key)).visitors for key in keys] == [2] * 30
        await follower.memory.save()
        assert len(follower.memory) <= 6


async def test_a_list_is_paged_by_count_and_by_size(stack):
    await append(stack, *"aaaaa", player="x" * 100)
    async with owning(stack) as (owner, _):
        by_count = await owner.page(VISITS, "a", "all", limit=2)
        by_size = await owner.page(
            VISITS, "a", "all", after=Place.parse(by_count.next), most_bytes=150
        )
        rest = await owner.page(VISITS, "a", "all", after=Place.parse(by_size.next))
    numbers = [[place.number for place, _ in it.entries] for it in (by_count, by_size, rest)]
    assert (numbers, rest.next) == ([[1, 2], [3], [4, 5]], None)


async def test_what_is_due_survives_a_restart_and_a_passing_failure(stack):
    failures, failed = [], asyncio.Event()

    async def act(moment):
        if len(failures) < 2:
            failures.append(moment.key)
            failed.set()
            raise ConnectionError
        await moment.relay(ALTHING, TableClosed())

    await append(stack, "a")
    async with owning(stack, due=lambda _: AT_ONCE, act=act):
        await failed.wait()
    async with owning(stack, due=lambda _: AT_ONCE, act=act):
        closed = await stack.event("a", TableClosed, ALTHING)
    assert closed.causeid == (await stack.events("a", stream=ALTHING))[0].id


async def test_an_owner_whose_saving_fails_ends_though_a_cancellation_is_swallowed(stack):
    async def companion(_):
        with suppress(asyncio.CancelledError):  # as nats-py does if its answer has just come
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    await append(stack, "a")
    async with Database.open(stack.database_url) as database:
        store = Store(database, replace(TOY, companion=companion), 100)
        await store.prepare()
        store.commit = AsyncMock(side_effect=Superseded)
        owner = Owner(await Follower.open(stack.bus, store, ALTHING))
        async with in_background(owner.run(lambda: None)) as running:
            await asyncio.wait([running], timeout=PATIENCE)
            assert isinstance(running.exception(), Superseded)


@only_on("postgresql")
async def test_a_worker_that_freezes_in_the_middle_of_a_statement_loses_its_lock(stack):
    async with Database.open(stack.database_url) as database:
        store = Store(database, TOY, 100)
        await store.prepare()
        await store.commit(ALTHING, Checkpoint(), Checkpoint(1, "a"), [], {})
        locked = asyncio.Event()

        async def frozen():
            async with database.transaction() as connection:
                await connection.exec_driver_sql("UPDATE toy_checkpoints SET seq = 2")
                driver = (await connection.get_raw_connection()).driver_connection
                await driver.prepare("SELECT 1")  # it sends no Sync, so the session is not idle
                locked.set()
                await asyncio.Event().wait()

        async with in_background(frozen()), asyncio.timeout(PATIENCE):
            await locked.wait()
            await store.commit(ALTHING, Checkpoint(1, "a"), Checkpoint(3, "c"), [], {})
        assert await store.checkpoint(ALTHING) == Checkpoint(3, "c")


@only_on("postgresql")
async def test_bursts_of_queries_use_the_same_connections_and_leave_transactions_whole(stack):
    async def backends():
        asked = (database.select(text("SELECT pg_backend_pid()")) for _ in range(60))
        return {pid for [(pid,)] in await asyncio.gather(*asked)}

    async with Database.open(stack.database_url) as database:
        assert len(await backends() | await backends() | await backends()) <= 15
        with suppress(Superseded):
            async with database.transaction() as connection:
                await connection.execute(text("CREATE TABLE undone (it TEXT)"))
                raise Superseded
        assert await database.select(text("SELECT to_regclass('undone')")) == [(None,)]
