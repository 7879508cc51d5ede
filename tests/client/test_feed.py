"""The live feed, when its connection is cut."""

import asyncio
from contextlib import aclosing

from gothi_client import AsyncClient
from tests.client.wire import cutting
from tests.harness.stack import PATIENCE
from tests.harness.table import refused, skald


async def test_a_feed_cut_anywhere_goes_on_with_no_gap_and_no_repeat(table):
    cuts = [b"HTTP/1.1", b"id: 2\n", b'"headline"', b"\xb0ur", b'"game.ended"']
    async with (
        asyncio.timeout(PATIENCE),
        cutting(table.stack.url, cuts) as url,
        AsyncClient(url, token=table["Gudrid"].token) as gudrid,
        aclosing(gudrid.feed(table.game)) as feed,
    ):
        await table.play({"Aud": skald("contact")})
        await table.say("Aud", "Gudrid", "Auður")
        heard = [await anext(feed) for _ in await table.feed("Gudrid")]
        await table.make_peace(Aud=7)
        heard += [item async for item in feed]
    assert cuts == []
    assert heard == await table.feed("Gudrid")


async def test_a_feed_stops_at_the_end_of_its_game_and_raises_a_refusal(table):
    await table.make_peace(Aud=7)
    *_, last_but_one, last = await table.feed("Aud")

    async def rest(cursor):
        async with asyncio.timeout(PATIENCE):
            return [item async for item in table["Aud"].feed(table.game, after=cursor)]

    assert await rest(last_but_one.cursor) == [last]
    assert await rest(last.cursor) == []
    with refused(422, "bad_cursor"):
        await rest("9999")
