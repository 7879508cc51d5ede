"""The live feed, when its connection is cut."""

import asyncio
from contextlib import aclosing

from gothi_client import AsyncClient
from tests.client.wire import Proxy, canned, cutting, problem
from tests.harness.stack import PATIENCE
from tests.harness.table import refused, skald

SSE = "text/event-stream"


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


async def test_a_connection_that_dies_in_silence_is_noticed(table):
    await table.play({"Aud": skald("contact")})
    proxy = Proxy(table.stack.url)
    async with (
        asyncio.timeout(PATIENCE),
        proxy.serving() as url,
        AsyncClient(url, token=table["Aud"].token, silence_seconds=0.5) as aud,
        aclosing(aud.feed(table.game)) as feed,
    ):
        heard = [await anext(feed) for _ in await table.feed("Aud")]
        await aud.me()  # a second connection, which the command will take
        proxy.freeze()
        line = await aud.send_message(table.game, "Gudrid", "Are you there?")
        heard.append(await anext(feed))
    assert heard == await table.feed("Aud")
    assert await table["Gudrid"].messages(table.game, "Aud", "Gudrid") == [line]
    assert sum(it.startswith("POST") for it in proxy.seen) >= 2
    assert any(f"/events?after={heard[-2].cursor} " in it for it in proxy.seen)


async def test_a_stream_that_ends_at_any_byte_gives_each_item_once(table, monkeypatch):
    """A proxy may end a body cleanly in the middle of a frame, or of a letter."""
    monkeypatch.setattr("gothi_client.feed._FIRST_PAUSE", 0)
    running = 200, "application/json", (await table.view()).model_dump_json()
    frames = [
        f'id: {n}\ndata: {{"cursor":"{n}","type":"x","data":{{"by":"ð\u2028"}}}}\n\n'.encode()
        for n in (1, 2)
    ]
    answers = []
    async with canned(answers) as url, AsyncClient(url) as client:
        for cut in range(len(frames[0]) + 1):
            rest = frames[1] if cut == len(frames[0]) else b"".join(frames)
            answers += [(200, SSE, frames[0][:cut]), running, (200, SSE, rest)]
            async with aclosing(client.feed("a-game")) as feed:
                heard = [await anext(feed), await anext(feed)]
            assert [(it.cursor, it.data.by) for it in heard] == [("1", "ð\u2028"), ("2", "ð\u2028")]
            assert answers == []


async def test_it_waits_for_the_place_that_its_own_dead_stream_still_holds(table):
    running = 200, "application/json", (await table.view()).model_dump_json()
    full = problem(429, "too_many_feeds")
    item = 'event: hint\ndata: no item\n\ndata: {"cursor":"1","type":"x","data":{}}\n\n'
    answers = [full, (200, SSE, ""), running, full, (200, SSE, item)]
    async with canned(answers) as url, AsyncClient(url) as client:
        with refused(429, "too_many_feeds"):
            await anext(client.feed("a-game"))
        async with aclosing(client.feed("a-game")) as feed:
            assert (await anext(feed)).cursor == "1"
