"""API tokens and bot accounts."""

import asyncio
from datetime import timedelta
from unittest.mock import patch

import pytest

from gothi_althing.players import sessions
from gothi_events import (
    ALTHING,
    BotRegistered,
    ModeratorAppointed,
    PenaltyImposed,
    PenaltyLifted,
    PlayerVerified,
)
from gothi_events.requests import FindPerson, GetIdentity
from gothi_runtime.tasks import utc_now
from tests.accounts.scenes import BAN, NEW, member, shutting_out, signed_in
from tests.gateway.answers import assert_refused
from tests.harness.althing import id_of, record, standing
from tests.harness.stack import PASSWORD
from tests.harness.table import refused

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_an_api_token_plays_as_its_maker_until_it_is_revoked(shared):
    _, ari = await member(shared)
    made, kept = await ari.account.make_token(" <b>Skrípt "), await ari.account.make_token("Kept")
    table = await shared.client(made.token).create_game()
    assert [it.id for it in (await ari.me()).games] == [table.id]
    assert [it.name for it in await ari.account.tokens()] == ["Kept", "<b>Skrípt"]
    assert made.token not in (await shared.http(ari.token).get("/players/me/tokens")).text

    with refused(404, "unknown_token"):
        await (await shared.player()).account.revoke_token(made.id)
    async with shutting_out(shared, made.token):
        await ari.account.revoke_token(made.id)
    await shared.client(kept.token).sign_out()
    assert await ari.account.tokens() == []


@pytest.mark.parametrize("make", ["make_token", "make_bot"])
async def test_a_token_that_is_being_made_does_not_outlive_a_recovery(shared, make):
    name, ari = await member(shared)
    code = await ari.account.make_recovery_code(PASSWORD)
    owner, new_api_token = shared.client(), sessions.new_api_token

    async def overtaken(*arguments):
        await owner.account.recover(code, NEW, name=name)
        return await new_api_token(*arguments)

    with patch.object(sessions, "new_api_token", overtaken), refused(401, "bad_token"):
        await getattr(ari.account, make)(f"{name}'s")
    assert await owner.account.tokens() == await owner.account.bots() == []


async def test_no_api_token_can_take_an_account_over(shared):
    _, ari = await member(shared)
    made, bot = await ari.account.make_token("Script"), await ari.account.make_bot("Usurper")
    await standing(shared, ari, ModeratorAppointed())
    for token in (made.token, bot.token):
        account = shared.client(token).account
        for attempt in (
            account.change_password(PASSWORD, NEW),
            account.make_recovery_code(PASSWORD),
            account.tokens(),
            account.make_token("Another"),
            account.revoke_token(made.id),
            account.make_bot("Another"),
            account.delete_bot(bot.id),
            account.begin_verification(),
            account.finish_verification("state", "code"),
            account.delete(PASSWORD),
        ):
            with refused(403, "api_token"):
                await attempt
    for path in ("/players/me/export", "/desk/players?name=Usurper"):
        assert_refused(await shared.http(made.token).get(path), 403, "api_token")


async def test_tokens_are_paged_and_their_limit_holds_in_a_race(shared):
    _, ari = await member(shared)
    http = shared.http(ari.token)
    made = [(await ari.account.make_token(f"Token {n}")).id for n in range(26)]
    first = (await http.get("/players/me/tokens")).json()
    assert len(first["items"]) == 25 and first["next"]
    assert [it.id for it in await ari.account.tokens()] == made[::-1]
    assert_refused(await http.get("/players/me/tokens?after=7"), 422, "bad_cursor")

    race = await asyncio.gather(
        *(http.post("/players/me/tokens", json={"name": n}) for n in "abcd")
    )
    assert sorted(it.status_code for it in race) == [201, 201, 429, 429]
    with refused(429, "too_many_tokens"):
        await ari.account.make_bot("One too many")


async def test_a_bot_is_labelled_has_no_password_and_is_no_person(shared):
    name, ari = await member(shared)
    made = await ari.account.make_bot("Golem")
    bot = shared.client(made.token)
    await standing(shared, bot, PlayerVerified(), ModeratorAppointed())
    me = await bot.me()
    assert (me.name, me.bot, me.guest, me.verified, me.moderator) == ("Golem", True, *[False] * 3)
    assert (await bot.account.details()).owner.name == name
    assert (await shared.bus.ask(FindPerson(name="golem"))).bot
    [label] = await shared.events(made.id, BotRegistered, ALTHING)
    assert label.data.owner == await id_of(shared, ari)

    with refused(409, "not_a_guest"):
        await bot.keep_account("Human", PASSWORD)
    with refused(401, "wrong_password"):
        await bot.keep_account("Golem", PASSWORD)
    with refused(401, "wrong_password"):
        await signed_in(shared, "Golem", "")
    for taken in ("GOLEM", name):
        with refused(409, "name_taken"):
            await ari.account.make_bot(taken)

    second = await ari.account.make_token("Second", bot=made.id)
    assert (second.bot.name, (await shared.client(second.token).me()).id) == ("Golem", made.id)
    stranger = (await shared.player()).account
    for attempt in (stranger.make_token("Stolen", bot=made.id), stranger.delete_bot(made.id)):
        with refused(404, "unknown_bot"):
            await attempt


async def test_a_guest_makes_no_tokens_and_no_bots(shared):
    guest = shared.client()
    await guest.enter_as_guest()
    for attempt in (guest.account.make_token("Script"), guest.account.make_bot("Guest's")):
        with refused(403, "guest"):
            await attempt


async def test_deleting_a_bot_makes_room_unless_it_is_banned(shared):
    _, ari = await member(shared)
    making = (ari.account.make_bot(name) for name in ("Huginn", "Muninn", "Geri"))
    made = await asyncio.gather(*making, return_exceptions=True)
    assert [it.code for it in made if isinstance(it, Exception)] == ["too_many_bots"]
    one, other = (it for it in made if not isinstance(it, Exception))

    await record(shared, other.id, BAN)
    with refused(409, "bot_banned"):
        await ari.account.delete_bot(other.id)
    async with shutting_out(shared, one.token):
        await ari.account.delete_bot(one.id)
    assert [it.bot.id for it in await ari.account.tokens()] == [other.id]
    assert (await ari.account.make_bot(one.name)).id != one.id


async def test_a_bot_that_a_crash_left_half_made_is_finished_by_asking_again(shared):
    _, ari = await member(shared)
    crash = patch.object(sessions, "new_api_token", side_effect=ConnectionError)
    with crash, refused(503, "unavailable"):
        await ari.account.make_bot("Half")
    with refused(409, "name_taken"):
        await (await shared.player()).account.make_bot("Half")
    made = await ari.account.make_bot("Half")
    assert [it.id for it in await ari.account.bots()] == [made.id]


async def test_what_bars_an_owner_bars_his_bots(shared):
    _, ari = await member(shared)
    made = await ari.account.make_bot("Back door")
    bot = shared.client(made.token)
    async with shutting_out(shared, made.token, refusal=(403, "banned")):
        await standing(shared, ari, BAN)
    assert (await shared.bus.ask(GetIdentity(player=made.id))).standing.banned
    with refused(403, "banned"):
        await ari.account.make_bot("Another door")

    await standing(shared, ari, PenaltyLifted(penalty=BAN.penalty))
    await bot.create_game()
    until = utc_now() + timedelta(days=1)
    await standing(shared, ari, PenaltyImposed(penalty="b" * 24, kind="suspension", until=until))
    assert (await bot.me()).suspended_until == until
    with refused(403, "suspended"):
        await bot.create_game()
