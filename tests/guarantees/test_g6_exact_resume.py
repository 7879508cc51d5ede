import asyncio
import json
from itertools import count, cycle
from unittest.mock import patch

from httpx_sse import aconnect_sse

from gothi_runtime.bus import Bus
from tests.harness.databases import only_on
from tests.harness.table import Table, skald


async def play_on(table):
    await table.play({"Njal": skald("contact")})
    for number in range(6):
        await table.say("Egil", "Njal", f"line {number}")
    await table.play({"Njal": skald("recon", gothi="Egil")})
    await table.make_peace(Njal=7)


async def first_event(http, game, cursor):
    headers = {"Last-Event-ID": cursor} if cursor else {}
    async with aconnect_sse(http, "GET", f"/games/{game}/events", headers=headers) as source:
        async for event in source.aiter_sse():
            if event.data:
                assert event.id == json.loads(event.data)["cursor"]
                return json.loads(event.data)
    return None


async def test_a_feed_cut_after_each_event_and_resumed_elsewhere_has_no_gap_and_no_repeat(table):
    stack, token = table.stack, table["Njal"].token
    gateways = [stack.http(token), stack.http(token, (await stack.start("gateway")).url)]

    async def hop():
        items = []
        for http in cycle(gateways):
            item = await first_event(http, table.game, items[-1]["cursor"] if items else None)
            if item is None:
                return items
            items.append(item)
        raise AssertionError

    hopped, _ = await asyncio.gather(hop(), play_on(table))
    whole = (await gateways[0].get(f"/games/{table.game}/events")).json()["items"]
    assert hopped == whole
    assert (whole[0]["type"], whole[-1]["type"]) == ("game.started", "game.ended")
    assert sum(item["type"] == "message.delivered" for item in whole) == 6
    for number, (item, http) in enumerate(zip(whole, cycle(gateways), strict=False), 1):
        page = await http.get(f"/games/{table.game}/events", params={"after": item["cursor"]})
        assert page.json() == {"items": whole[number:], "next": whole[-1]["cursor"]}


@only_on("sqlite")
async def test_an_open_feed_is_exact_though_announcements_are_lost_or_repeated(server):
    table = await Table.open(server)
    announce, numbers = Bus.announce, count()

    def unreliably(bus, subject, line):
        reliable = not line.startswith(b"Njal ") or b"game.ended" in line
        for _ in range(1 if reliable else next(numbers) % 3):
            announce(bus, subject, line)

    async with aconnect_sse(table.http("Njal"), "GET", f"/games/{table.game}/events") as source:
        with patch.object(Bus, "announce", unreliably):
            await play_on(table)
            live = [json.loads(event.data) async for event in source.aiter_sse() if event.data]
    assert live == [item.model_dump(mode="json") for item in await table.feed("Njal")]


@only_on("sqlite")
async def test_a_feed_goes_on_from_the_cursor_in_a_view(table):
    await table.play({"Njal": skald("contact")})
    cursor = (await table.view("Egil")).cursor
    await table.say("Njal", "Egil", "since then")
    (item,) = (await table["Egil"].events(table.game, after=cursor)).items
    assert item.data.text == "since then"
