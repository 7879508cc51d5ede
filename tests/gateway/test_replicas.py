"""What must hold across gateways, and when one goes."""

import asyncio
from contextlib import AsyncExitStack
from unittest.mock import patch

import pytest

from gothi_events import ALTHING, Event, MessageSent, SessionEnded
from gothi_events.althing import SESSIONS
from gothi_events.requests import Authenticate, token_hash
from gothi_events.rpc import Refused
from gothi_gateway.http import switchboard
from gothi_runtime.bus import Bus
from gothi_runtime.tasks import utc_now
from tests.gateway.answers import assert_refused, listening
from tests.harness.stack import PATIENCE, told
from tests.harness.table import Table, skald

SSE = {"Accept": "text/event-stream"}


async def test_a_players_feeds_are_counted_on_all_gateways_and_one_that_is_gone_has_none(stack):
    await stack.start(without=["gateway"])
    first = await stack.start("gateway", max_feeds_per_player=3)
    await stack.start("gateway", max_feeds_per_player=3)
    ari = await stack.player()
    game = (await ari.create_game()).id
    there, here = stack.http(ari.token, first.url), stack.http(ari.token)
    async with asyncio.timeout(PATIENCE), AsyncExitStack() as feeds:
        for http in (there, here, there):
            await feeds.enter_async_context(listening(http, game))
        for http in (there, here):
            refused = await http.get(f"/games/{game}/events", headers=SSE)
            assert_refused(refused, 429, "too_many_feeds")
        await first.stop()
        for _ in range(2):
            await feeds.enter_async_context(listening(here, game))
        assert_refused(await here.get(f"/games/{game}/events", headers=SSE), 429, "too_many_feeds")


async def test_the_limits_by_the_minute_are_for_all_gateways_together(stack):
    first = await stack.start(max_new_accounts_per_minute=2)
    second = await stack.start(max_new_accounts_per_minute=2)
    answers = [await stack.http(url=it.url).post("/guests") for it in (first, second) * 2]
    assert [it.status_code for it in answers] == [201, 201, 429, 429]


async def test_a_sign_out_reaches_a_gateway_that_was_off_the_bus_at_the_time(server):
    first, ari = server.url, await server.player()
    second = await server.start("gateway")
    elsewhere = server.http(ari.token, second.url)
    assert (await elsewhere.get("/sessions/current")).status_code == 200

    async def deaf(*_):
        pass

    deliver = second.bus.nc._process_msg

    async def all_but_the_althings_events(sid, subject, *rest):
        await (deaf if subject.startswith(b"gothi.althing.") else deliver)(sid, subject, *rest)

    with patch.object(second.bus.nc, "_process_msg", all_but_the_althings_events):
        assert (await server.http(ari.token, first).delete("/sessions/current")).status_code == 204
        assert (await elsewhere.get("/sessions/current")).status_code == 200
    async with asyncio.timeout(PATIENCE):
        while (await elsewhere.get("/sessions/current")).status_code != 401:
            pass


async def test_a_sign_out_that_failed_halfway_is_finished_when_the_token_is_tried(server):
    ari = await server.player()
    http, hashed = server.http(ari.token), token_hash(ari.token)
    ended = Event.of(SessionEnded(token_hash=hashed), source="/", subject=SESSIONS, time=utc_now())
    await server.bus.log.append(ALTHING, [ended])
    async with asyncio.timeout(PATIENCE):
        while (await http.get("/sessions/current")).status_code != 401:
            pass
    with pytest.raises(Refused, match="bad_token"):
        await server.bus.ask(Authenticate(token_hash=hashed))


async def test_an_open_feed_gets_its_last_item_though_that_was_never_announced(table, monkeypatch):
    await table.play({"Njal": skald("contact")})
    monkeypatch.setattr(switchboard, "KEEP_ALIVE_SECONDS", 0.1)
    cursor = (await table.view("Egil")).cursor
    feed = table["Egil"].feed(table.game, after=cursor)
    await table.say("Njal", "Egil", "heard")
    assert (await anext(feed)).data.text == "heard"
    announce = Bus.announce

    def lossy(bus, subject, line):
        if b"message.delivered" not in line:
            announce(bus, subject, line)

    with patch.object(Bus, "announce", lossy):
        await table.say("Njal", "Egil", "lost on the way")
        assert (await asyncio.wait_for(anext(feed), PATIENCE)).data.text == "lost on the way"
    await feed.aclose()


async def test_a_replica_that_drains_says_so_serves_on_and_costs_no_request(stack, monkeypatch):
    sleep, drained, said = asyncio.sleep, asyncio.Event(), []
    monkeypatch.setattr(asyncio, "sleep", lambda it: drained.wait() if it == 599 else sleep(it))
    leaving = await stack.start(drain_seconds=599, max_messages_per_turn=10**6)
    await stack.start(max_messages_per_turn=10**6)
    table = await Table.open(stack)
    await table.play({"Njal": skald("contact")})
    http, stopping = stack.http(url=leaving.url), asyncio.create_task(leaving.stop())
    try:
        async with asyncio.timeout(PATIENCE):
            while (await http.get(f"{leaving.url}/readyz")).status_code == 200:
                pass
        assert (await http.get("/rules/skald-orders")).status_code == 200
    finally:
        drained.set()

    is_over = False
    while not is_over:  # this client does not retry, so it would see any 503
        is_over = stopping.done()
        said.append((await table.say("Njal", "Egil", str(len(said)))).text)
    assert [it.data.text for it in await stack.events(table.game, MessageSent)] == said
    await told(table["Egil"], table.game, "message.delivered", text=said[-1])
