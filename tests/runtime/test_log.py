import asyncio
import json
from contextlib import aclosing
from unittest.mock import patch

import pytest
from nats.aio.client import Client
from nats.js.errors import APIError

from gothi_events import ALTHING
from gothi_runtime import reader
from gothi_runtime.errors import Conflict
from gothi_runtime.log import Fence
from tests.harness.stack import PATIENCE, Stack
from tests.runtime.toy import append, visit


@pytest.fixture
async def stack(tmp_path):
    async with Stack.open(tmp_path) as stack:
        await stack.bus.log.declare(ALTHING)
        yield stack


async def sequences(batches, through):
    found = []
    async with aclosing(batches):
        while len(found) < through:
            found += [record.seq for record in await anext(batches)]
    return found


async def test_of_appends_that_race_for_one_fence_one_is_stored(stack):
    fence = Fence(ALTHING.subject("gate", "table"), await append(stack, "gate"))
    racing = [stack.bus.log.append(ALTHING, [visit("gate")], fence) for _ in range(8)]
    results = await asyncio.gather(*racing, return_exceptions=True)
    assert sorted(type(it).__name__ for it in results) == ["Conflict"] * 7 + ["int"]


async def test_appends_behind_one_fence_do_not_conflict_with_each_other(stack):
    fence = Fence(ALTHING.subject("gate", "table"), await append(stack, "gate"))
    racing = [stack.bus.log.append(ALTHING, [visit("guest")], fence) for _ in range(7)]
    assert sorted(await asyncio.gather(*racing)) == [2, 3, 4, 5, 6, 7, 8]


async def test_a_batch_whose_fence_has_moved_stores_nothing(stack):
    await append(stack, "gate")
    with pytest.raises(Conflict):
        await stack.bus.log.append(
            ALTHING, [visit("gate"), visit("b")], Fence(ALTHING.subject("gate"), 0)
        )
    assert await stack.bus.log.head(ALTHING) == 1


async def test_nothing_can_be_deleted_from_the_log(stack):
    await append(stack, "a")
    js = stack.bus.nc.jetstream()
    for erasure in (js.purge_stream(ALTHING.name), js.delete_msg(ALTHING.name, 1)):
        with pytest.raises(APIError, match="not permitted"):
            await erasure


@pytest.mark.parametrize("lost", [2, 4])
async def test_a_message_lost_on_the_way_is_read_again_even_if_it_was_the_last(stack, lost):
    await append(stack, *"abcde")
    deliver, losses = Client._process_msg, [lost]

    async def lossy(client, sid, subject, reply, *rest):
        if losses and reply.startswith(b"$JS.ACK.") and int(reply.split(b".")[-4]) == lost + 1:
            losses.pop()
        else:
            await deliver(client, sid, subject, reply, *rest)

    with patch.object(Client, "_process_msg", lossy):
        assert await sequences(stack.bus.log.follow(ALTHING, 0), 5) == [1, 2, 3, 4, 5]
    assert not losses


async def test_reading_goes_on_where_it_was_after_the_server_is_killed(stack):
    await append(stack, *"abc")
    await sequences(stack.bus.log.follow(ALTHING, 0), 3)
    reading = asyncio.create_task(sequences(stack.bus.log.follow(ALTHING, 0), 6))
    back = asyncio.Event()
    async with stack.bus.listening("nothing", lambda _: back.set()):
        stack.nats.process.kill()
        await stack.nats.process.wait()
        await stack.nats.start()
        await back.wait()
    await append(stack, *"def")
    assert await reading == [1, 2, 3, 4, 5, 6]


async def test_a_follower_that_falls_off_the_shared_tail_misses_nothing(stack):
    with patch.object(reader, "_TAIL_RECORDS", 4):
        slow = stack.bus.log.follow(ALTHING, 0)
        await append(stack, "a")
        assert [record.seq for record in await anext(slow)] == [1]
        await append(stack, *"b" * 20)
        await sequences(stack.bus.log.follow(ALTHING, 20), 1)
        assert await sequences(slow, 20) == list(range(2, 22))


async def test_the_head_of_a_stream_is_asked_for_in_the_one_way_that_visits_no_subjects(stack):
    await append(stack, *"abc")
    asked = asyncio.Queue()
    async with stack.bus.listening(f"$JS.API.STREAM.MSG.GET.{ALTHING.name}", asked.put_nowait):
        assert await stack.bus.log.head(ALTHING) == 3
        assert json.loads(await asked.get()) == {"last_by_subj": ">"}


async def test_what_is_sent_as_the_connection_closes_breaks_nothing(stack):
    """nats-py learns of a lost connection by reading, and goes on writing until then."""
    bus, heard = stack.bus, asyncio.Queue()
    async with bus.listening("gothi.test", heard.put_nowait), asyncio.timeout(PATIENCE):
        for _ in range(2):
            writer, reader = bus.nc._transport._io_writer, bus.nc._transport._io_reader
            with patch.object(reader, "feed_eof"):
                writer.transport.abort()
                await writer.wait_closed()
                for _ in range(10):
                    bus.announce("gothi.test", b"maybe lost")
                    await asyncio.sleep(0)
            reader.feed_eof()
            while await heard.get() is not None:  # until it has connected again
                pass
            bus.announce("gothi.test", b"kept")
            while b"kept" not in await heard.get():
                pass


async def together(stack, appends):
    """The result of each of many appends at once, and the ids of what is then in the log."""
    log = stack.bus.log
    await log.declare(ALTHING)
    started = [log.append(ALTHING, [event], *more) for event, *more in appends]
    results = await asyncio.gather(*started, return_exceptions=True)
    return results, [event.id for event in await stack.events("*", stream=ALTHING)]


async def test_appends_that_come_together_are_one_batch_and_each_learns_its_own_place(stack):
    events = [visit(f"key{number}") for number in range(30)]
    results, stored = await together(stack, [(it, None, it.id) for it in events])
    assert [stored[seq - 1] for seq in results] == [event.id for event in events]
    last = await stack.bus.nc.jetstream().get_msg(ALTHING.name, 30)
    assert last.headers["Nats-Batch-Sequence"] == "30"


@pytest.mark.parametrize("place", [0, 15, 29])
@pytest.mark.parametrize("fault", ["moved fence", "moved in the group", "repeat", "twin"])
async def test_one_append_that_fails_in_a_group_fails_alone(stack, place, fault):
    await together(stack, [(visit("old"), None, "once")])
    appends = [
        (visit(f"key{number}"), Fence(ALTHING.subject("old", "table"), 1), f"id{number}")
        for number in range(30)
    ]
    failing = place
    if fault in ("moved fence", "repeat"):
        stale = Fence(ALTHING.subject("old", "table"), 0)
        appends[place] = (visit("late"), *((stale,) if fault == "moved fence" else (None, "once")))
    else:
        failing, before = max(place, 1), max(place, 1) - 1
        empty = Fence(ALTHING.subject(f"key{before}", "table"), 0)
        appends[failing] = (
            visit("late"),
            *((None, f"id{before}") if fault == "twin" else (empty,)),
        )
    results, stored = await together(stack, appends)
    assert isinstance(results.pop(failing), Conflict)
    del appends[failing]
    assert [stored[seq - 1] for seq in results] == stored[1:] == [it[0].id for it in appends]
