"""A call whose answer is lost is tried again, and has one effect."""

import json

import pytest

from gothi_client import AsyncClient
from tests.client.wire import canned, cutting
from tests.harness.stack import PASSWORD
from tests.harness.table import refused, skald

ANY_ANSWER = b"HTTP/1.1"
EMPTY_PAGE = (200, "application/json", '{"items": [], "next": null}')


def problem(status, code):
    body = {"title": "No", "status": status, "code": code, "detail": "Not now."}
    return status, "application/problem+json", json.dumps(body)


async def test_a_command_whose_answers_are_lost_has_one_effect(table):
    await table.play({"Aud": skald("contact")})
    cuts = []
    async with (
        cutting(table.stack.url, cuts) as url,
        AsyncClient(url, token=table["Aud"].token) as aud,
    ):
        cuts += [ANY_ANSWER, b'"text"']
        first = await aud.send_message(table.game, "Gudrid", "again and again")
        second = await aud.send_message(table.game, "Gudrid", "again and again")
        cuts += [ANY_ANSWER]
        await aud.submit_orders(table.game, 2, skald("mask"))
        cuts += [ANY_ANSWER]
        made = await aud.create_game()
    assert cuts == []
    assert await table["Gudrid"].messages(table.game, "Aud", "Gudrid") == [first, second]
    sheets = [it.data.turn for it in await table.feed("Aud") if it.type == "orders.accepted"]
    assert sheets == [1, 2]
    assert [game.id for game in (await table["Aud"].me()).games] == [made.id, table.game]


async def test_registering_and_signing_out_succeed_though_their_answers_are_lost(server):
    await server.player("Bera")
    cuts = [ANY_ANSWER]
    async with cutting(server.url, cuts) as url, AsyncClient(url) as client:
        ari = await client.register("Ari", PASSWORD)
        assert (ari.id, ari.name) == ((await server.client(ari.token).me()).id, "Ari")
        cuts += [ANY_ANSWER]
        await client.sign_out()
        assert client.token is None
        with refused(401, "bad_token"):
            await server.client(ari.token).me()

        with refused(409, "name_taken"):
            await client.register("Ari", PASSWORD)
        cuts += [ANY_ANSWER]
        with refused(409, "name_taken"):
            await client.register("Bera", "not her password")
    assert cuts == []


async def test_it_waits_out_a_server_that_is_unavailable():
    answers = [problem(503, "unavailable"), (502, "text/html", "<h1>Bad Gateway</h1>"), EMPTY_PAGE]
    async with canned(answers) as url, AsyncClient(url) as client:
        assert await client.intel("a-game") == []
    assert answers == []


@pytest.mark.parametrize("status", [409, 429, 500])
async def test_it_takes_any_other_refusal_as_final(status):
    async with canned([problem(status, "no"), EMPTY_PAGE]) as url, AsyncClient(url) as client:
        with refused(status, "no") as refusal:
            await client.intel("a-game")
    assert str(refusal.value) == "no: Not now."


async def test_it_gives_up_when_its_time_is_out_and_says_why(server):
    cuts = [ANY_ANSWER] * 100
    async with cutting(server.url, cuts) as url, AsyncClient(url, retry_seconds=0.5) as client:
        with refused(0, "unreachable") as refusal:
            await client.me()
    assert "127.0.0.1" in refusal.value.detail
    assert 90 < len(cuts) < 100


@pytest.mark.parametrize("status", [200, 404])
async def test_it_says_so_when_the_server_is_not_gothi(status):
    page = (status, "text/html", "<h1>Welcome</h1>")
    async with canned([page] * 3) as url, AsyncClient(url) as client:
        with refused(status, "not_gothi"):
            await client.me()
        with refused(status, "not_gothi"):
            await anext(client.feed("a-game"))
