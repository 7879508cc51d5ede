"""Accounts, tokens and the browser's cookie."""

import asyncio

import pytest

from tests.gateway.answers import assert_refused, listening
from tests.harness.stack import PASSWORD, PATIENCE
from tests.harness.table import refused

ARI = {"name": "Ari", "password": PASSWORD}


@pytest.fixture
async def server(stack):
    await stack.start("gateway", "althing", "ledger")
    return stack


async def test_a_name_is_one_account_in_any_case_accents_or_spaces(server):
    player = await server.client().register("  Þóra  Bjørk ", "cafe\u0301 au lait")
    assert player.name == "Þóra  Bjørk"
    for spelling in ("þóra bjørk", "THORA BJORK", " Tho\u0301ra\u200b Björk"):
        client = server.client()
        with refused(409, "name_taken"):
            await client.register(spelling, PASSWORD)
        await client.sign_in(spelling, "caf\u00e9 au lait")
        me = await client.me()
        assert (me.id, me.name, me.balance, me.games) == (player.id, player.name, 0, ())


async def test_a_name_that_looks_like_code_stays_a_name(server):
    for name in ("a.b *>", "'; DROP TABLE x; --", "../../x", "<b>{{7*7}}%s", "=1+1", "名前🪓"):
        assert (await (await server.player(name)).me()).name == name


async def test_one_of_many_who_race_for_a_name_gets_it(server):
    answers = await asyncio.gather(*(server.http().post("/players", json=ARI) for _ in range(5)))
    assert sorted(it.status_code for it in answers) == [201, 409, 409, 409, 409]


async def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(server):
    await server.player("Ari")
    http = server.http()
    wrong = await http.post("/sessions", json=ARI | {"password": PASSWORD.upper()})
    unknown = await http.post("/sessions", json=ARI | {"name": "Nobody"})
    assert_refused(wrong, 401, "wrong_password")
    assert unknown.json() == wrong.json()


async def test_only_a_browser_on_our_own_pages_gets_a_cookie(server):
    assert "set-cookie" not in (await server.http().post("/players", json=ARI)).headers
    foreign = await server.http().post("/sessions", json=ARI, headers={"Origin": "https://x.test"})
    assert (foreign.status_code, foreign.headers.get("set-cookie")) == (201, None)

    browser = server.http()
    signed_in = await browser.post("/sessions", json=ARI, headers={"Origin": server.url})
    assert {"HttpOnly", "SameSite=lax"} <= set(signed_in.headers["set-cookie"].split("; "))
    assert (await browser.get("/players/me")).json()["name"] == "Ari"

    cookies = dict(browser.cookies)
    assert (await browser.delete("/sessions/current")).status_code == 204
    assert not browser.cookies
    browser.cookies.update(cookies)
    assert_refused(await browser.get("/players/me"), 401, "not_signed_in")
    again = await browser.post("/sessions", json=ARI, headers={"Origin": server.url})
    assert again.status_code == 201


async def test_another_site_cannot_act_with_the_cookie_but_can_with_a_token(server):
    browser = server.http()
    made = await browser.post("/players", json=ARI, headers={"Sec-Fetch-Site": "same-origin"})
    for headers in (
        {"Origin": "https://x.test"},
        {"Origin": "null"},
        {"Origin": f"{server.url}.x.test"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert_refused(await browser.post("/games", headers=headers), 403, "cross_site")
        assert_refused(await browser.delete("/queue/blitz", headers=headers), 403, "cross_site")
    assert (await browser.get("/players/me")).json()["games"] == []

    assert (await browser.post("/games", headers={"Origin": server.url})).status_code == 201
    program = server.http(made.json()["token"])
    assert (await program.post("/games", headers={"Origin": "https://x.test"})).status_code == 201


async def test_signing_out_revokes_one_token_on_every_gateway_and_ends_its_feeds(server):
    first_gateway, ari = server.url, await server.player("Ari")
    other_session = server.client()
    await other_session.sign_in("Ari", PASSWORD)
    game = (await ari.create_game()).id
    await server.start("gateway")
    assert server.url != first_gateway
    elsewhere = server.http(ari.token)

    async with asyncio.timeout(PATIENCE), listening(elsewhere, game) as feed:
        await ari.sign_out()
        assert [item async for item in feed] == []
    assert_refused(await elsewhere.get("/players/me"), 401, "bad_token")
    assert (await other_session.me()).name == "Ari"


async def test_a_guest_keeps_his_account_with_its_games_and_only_then_joins_the_queue(server):
    guest = server.client()
    admitted = await guest.enter_as_guest()
    table = await guest.create_game()
    assert (await guest.me()).guest
    with refused(403, "guest"):
        await guest.join_queue()
    with refused(401, "wrong_password"):
        await server.client().sign_in(admitted.name, "")

    await server.player("Taken")
    with refused(409, "name_taken"):
        await guest.keep_account("taken", PASSWORD)
    with refused(422, "bad_password"):
        await guest.keep_account("Ari", "short")
    for _ in range(2):
        await guest.keep_account("Ari", PASSWORD)
    with refused(409, "not_a_guest"):
        await guest.keep_account("Bera", PASSWORD)
    with refused(401, "wrong_password"):
        await guest.keep_account("Ari", "another secret")

    elsewhere = server.client()
    await elsewhere.sign_in("Ari", PASSWORD)
    await elsewhere.join_queue()
    me = await guest.me()
    assert (me.id, me.name, me.guest, me.queues) == (admitted.id, "Ari", False, ("blitz",))
    assert [it.id for it in me.games] == [table.id]


async def test_a_guest_who_takes_two_names_at_once_gets_one_and_the_other_stays_free(server):
    guest = server.client()
    await guest.enter_as_guest()
    names = ("Ari", "Bera")
    keeping = (guest.keep_account(name, PASSWORD) for name in names)
    errors = await asyncio.gather(*keeping, return_exceptions=True)
    assert (await guest.me()).name == names[errors.index(None)]
    lost = 1 - errors.index(None)
    assert errors[lost].code == "not_a_guest"
    await server.player(names[lost])


async def test_guests_count_as_new_accounts(stack):
    await stack.start("gateway", "althing", max_new_accounts_per_minute=2)
    await stack.player()
    await stack.client().enter_as_guest()
    with refused(429, "too_many_accounts"):
        await stack.client().enter_as_guest()
