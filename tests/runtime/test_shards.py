import asyncio

from gothi_events import stream_of
from gothi_events.subjects import shard
from gothi_runtime.roster import Roster
from tests.harness.table import Table, skald


async def test_live_workers_split_the_shards_evenly_and_take_over_from_one_that_leaves(stack):
    shards = [shard(number) for number in range(6)]
    rosters = [Roster(stack.bus, name) for name in "abc"]
    for roster in rosters * 2:
        await roster.beat(["orders"])
    shares = [roster.share("orders", shards) for roster in rosters]
    assert [len(share) for share in shares] == [2, 2, 2]
    assert {stream for share in shares for stream in share} == set(shards)

    for roster in rosters[1:]:
        await roster.leave()
    await rosters[0].beat(["orders"])
    assert rosters[0].share("orders", shards) == shards


async def test_a_game_goes_on_when_its_workers_hand_over_and_when_shards_are_added(stack):
    first = await stack.start(shards=1)
    table = await Table.open(stack)
    await table.order("Njal", skald("mask"))
    await stack.start(shards=3)
    await first.stop()
    stack.patient = True
    table.reconnect()
    assert (await table.play({})).masked == ("Njal",)

    games = await asyncio.gather(*(table["Aud"].create_game() for _ in range(40)))
    assert {stream_of(game.id) for game in games} == {shard(0), shard(1), shard(2)}


async def test_no_command_replays_its_game_not_even_the_first_after_a_restart(table):
    await table.play({"Njal": skald("contact")})
    await asyncio.gather(*(table.say("Njal", "Egil", "x" * 2000) for _ in range(100)))
    await table.play()
    await table.stack.stop()
    received = (await table.stack.start()).bus.nc.stats
    table.reconnect()

    before = received["in_bytes"]
    await table.order("Njal", skald("mask"))
    await table.say("Njal", "Egil", "one more")
    assert received["in_bytes"] - before < 50_000  # the game's log is over 200,000
