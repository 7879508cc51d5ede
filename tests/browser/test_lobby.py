"""From the lobby, through the roll call and a game, to the wallet."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.person import LAPTOP
from tests.harness.coins import fund
from tests.harness.hourglass import roll_calls_held
from tests.harness.table import Table, classic_draw, skald, you
from tests.lobby.scenes import answer, people


@pytest.fixture(autouse=True)
def _no_hurry():
    with roll_calls_held():
        yield


async def sign_equal_peace(person, table, client):
    """He proposes equal shares on his page, and the other six sign them."""
    me = next(name for name, it in table.seats.items() if it is client)
    await person.press("Close the guide")
    await person.order_skald("Diplomat", "Sue For Peace")
    await person.press("Equal shares")
    await person.saved()
    allocation = (await you(table, me)).sheet.skald.model_dump(mode="json")["allocation"]
    sheet = skald("sue_for_peace", allocation=allocation)
    await table.reconcile({name: sheet for name in table.seats if name != me})


async def shows_in_wallet(person, *sums):
    for words in sums:
        await expect(person.page.get_by_text(words, exact=True)).to_be_visible()


async def test_he_queues_answers_the_roll_call_plays_and_finds_a_coin_in_his_wallet(server, visit):
    client, *others = await people(server, 7)
    ari = await visit("/lobby", token=client.token, timezone_id="Asia/Kolkata")
    await ari.page.get_by_label("Serial at").select_option("23:30")
    await ari.press("Join the Serial queue")
    await expect(ari.button("Leave the Serial at 23:30 queue")).to_be_visible()
    assert [it.hour for it in await client.lobby.queues() if it.joined] == [18]
    await ari.press("Leave the Serial at 23:30 queue", "Join the Blitz queue")
    await ari.sees("Waiting for seven")

    await ari.follow("Rules")
    await asyncio.gather(*(it.join_queue() for it in others))
    prompt = ari.page.get_by_role("region", name="Roll call")
    await expect(prompt.get_by_role("timer")).to_have_text(re.compile(r"[01]:\d\d"))
    await ari.hears("Roll call")
    await ari.look("roll-call")
    await ari.press("I am here")
    await ari.follow("Lobby")
    await ari.sees("1 of 7 are here")
    await ari.look("lobby-answered")
    await answer(others)

    await ari.in_phase(1, "Open Comms")
    table = await Table.of(server, ari.page.url.rpartition("/")[2], [client, *others])
    await sign_equal_peace(ari, table, client)
    await ari.sees("You win 1 GothiCoin.")
    await ari.page.goto("/wallet")
    await shows_in_wallet(ari, "1 GTH in all", "1 not yet vested")


async def test_one_makes_a_staked_table_another_finds_it_and_each_wins_his_share(server, visit):
    host, finder, *others = await people(server, 7)
    for player in (host, *others):
        await fund(server, player, 1)
    await (await server.player()).create_game(format="serial", open=True, bots=2)
    aud = await visit("/lobby", token=host.token, size=LAPTOP)
    await aud.follow("Make a table")
    await aud.page.get_by_label("Play for coins").check()
    await aud.page.get_by_label("stake, in GTH").fill("0.015")
    await aud.page.get_by_label("Least reliability").select_option("80%")
    await aud.look("new-staked-table")
    await aud.press("Make the table")
    await aud.sees("for a pot of 0.105 GTH")
    game = re.search(r"games/([^#]+)", aud.page.url)[1]

    egil = await visit("/lobby", token=finder.token)
    await egil.sees("reliability of 80% or more")
    await egil.look("lobby")
    await egil.follow("stake 0.015 GTH")
    with egil.failing_requests("409"):
        await egil.press("Stake 0.015 GTH and sit")
        await egil.sees("you have less than that")
    await fund(server, finder, 1)
    await egil.press("Stake 0.015 GTH and sit")
    await expect(egil.button("Leave the table")).to_be_visible()
    await egil.look("staked-waiting")

    with classic_draw():
        await asyncio.gather(*(it.take_seat(game) for it in others))
        await egil.press("I am here")
        await egil.sees("1 of 7 are here")
        await egil.look("staked-answered")
        await aud.press("I am here")
        await answer(others)
        table = await Table.of(server, game, [host, finder, *others])
    await sign_equal_peace(aud, table, host)
    await egil.sees("You win 0.015 GothiCoin.")
    await egil.page.goto("/games")
    await egil.sees("for 0.105 GTH")
    await egil.look("my-finished-games")
    await egil.follow("Wallet")
    await shows_in_wallet(egil, "0.985 vested, to spend", "0.015 not yet vested")
