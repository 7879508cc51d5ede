"""A call whose answer is lost is tried again, and has one effect."""

import pytest

from gothi_client import AsyncClient
from tests.client.wire import Proxy, canned, cutting, problem
from tests.harness.stack import PASSWORD
from tests.harness.table import refused, skald

ANY_ANSWER = b"HTTP/1.1"
EMPTY_PAGE = (200, "application/json", '{"items": [], "next": null}')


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


@pytest.mark.also("forums", "tournaments")
async def test_commands_of_every_service_work_once_though_each_first_answer_is_lost(table):
    await table.play({"Aud": skald("contact")})
    proxy, game, other = Proxy(table.stack.url, forgetful=True), table.game, table["Egil"]
    async with proxy.serving() as url, AsyncClient(url, token=table["Aud"].token) as aud:
        await aud.mute(game, "Gudrid")
        await aud.unmute(game, "Gudrid")
        await aud.seats.vote_to_pause(game)
        await aud.seats.withdraw_vote(game)
        for gothi in table.seats.keys() - {"Aud"}:
            await table[gothi].ready(game, 2, "open_comms")
        await aud.submit_orders(game, 2, {}, ready="open_comms")  # its first try ends the phase
        told = [it.type for it in await table.feed("Aud")]
        assert [told.count(it) for it in ("mutes.changed", "vote.changed")] == [2, 2]
        assert told.count("orders.accepted") == 2

        theirs = await other.create_game()
        await aud.take_seat(theirs.id, theirs.invite)
        assert (await other.game(theirs.id)).seats_taken == 2
        await aud.lobby.leave_table(theirs.id)
        await aud.cancel_game((await aud.create_game()).id)
        await aud.join_queue()
        await aud.leave_queue()
        assert sorted(it.status for it in (await aud.me()).games) == ["cancelled", "running"]

        thread = await aud.forums.open_thread("general", "Once", "and only once")
        reply = await aud.forums.reply(thread.id, "Twice?")
        await aud.forums.delete(thread.id, reply.number)
        assert len((await other.forums.threads("general")).items) == 1
        assert len(await other.forums.posts(thread.id)) == 2

        cup = await aud.tournaments.create("The cup")
        await aud.tournaments.enter(cup.id)
        await aud.tournaments.withdraw(cup.id)
        await aud.tournaments.cancel(cup.id)
        assert [it.id for it in (await aud.tournaments.mine()).items] == [cup.id]
    assert proxy.lost == 18


async def test_a_secret_whose_answer_is_lost_leaves_no_twin(server):
    owner, proxy = await server.player("Ari"), Proxy(server.url, forgetful=True)
    older = await owner.account.make_token("laptop")
    async with proxy.serving() as url, AsyncClient(url, token=owner.token) as ari:
        newer = await ari.account.make_token("laptop")
        assert {it.id for it in await owner.account.tokens()} == {older.id, newer.id}
        bot = await ari.account.make_bot("Raven")
        assert (await server.client(bot.token).me()).name == "Raven"
        assert len(await owner.account.tokens()) == 3
        with refused(409, "name_taken"):
            await ari.account.make_bot("Raven")

        code = await ari.account.make_recovery_code(PASSWORD)
        assert (await ari.account.recover(code, "another secret", name="Ari")).name == "Ari"
        assert (await ari.me()).name == "Ari"
        with refused(401, "bad_recovery_code"):
            await ari.account.recover(code, "a third secret", name="Ari")


async def test_a_key_of_the_callers_own_holds_from_one_client_to_the_next(table):
    await table.play({"Aud": skald("contact")})
    game, aud, later = table.game, table["Aud"], table.stack.client(table["Aud"].token)
    first = await aud.with_key("greeting 1").send_message(game, "Gudrid", "Hail")
    assert await later.with_key("greeting 1").send_message(game, "Gudrid", "Hail") == first
    with refused(422, "idempotency_key_reused"):
        await later.with_key("greeting 1").send_message(game, "Gudrid", "Farewell")
    second = await aud.send_message(game, "Gudrid", "Hail")
    assert await aud.messages(game, "Aud", "Gudrid") == [first, second]

    await aud.with_key("vote").seats.vote_to_pause(game)
    with refused(422, "idempotency_key_reused"):
        await aud.with_key("vote").seats.vote_to_pause(game, seconds=5)
    for key in ("", " padded", "new\nline", "Auður", "k" * 256):
        with pytest.raises(ValueError, match="1 to 255 printable ASCII"):
            aud.with_key(key)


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
