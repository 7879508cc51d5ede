"""Changing a password, and getting back in without it."""

import asyncio
import json
from datetime import timedelta
from unittest.mock import patch

import pytest

from gothi_althing.players import passwords, recovery
from gothi_althing.players.accounts import Accounts, name_key
from gothi_events.accounts.requests import IssueRecoveryLink
from gothi_events.envelope import new_id
from gothi_events.requests import token_hash
from gothi_events.rpc import Refused
from gothi_runtime.tasks import utc_now
from tests.accounts.scenes import BAN, NEW, holding, member, shutting_out, signed_in, stored
from tests.gateway.answers import assert_refused
from tests.harness.althing import standing
from tests.harness.stack import PASSWORD
from tests.harness.table import refused

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def link_for(stack, name):
    return (await stack.bus.ask(IssueRecoveryLink(name=name))).code


async def test_a_new_password_ends_every_other_session_and_no_api_token(shared):
    name, ari = await member(shared)
    phone, script = await signed_in(shared, name), await ari.account.make_token("Script")
    async with shutting_out(shared, phone.token):
        await ari.account.change_password(PASSWORD, NEW)

    for token in (ari.token, script.token):
        assert (await shared.client(token, shared.other_url).me()).name == name
    with refused(401, "wrong_password"):
        await signed_in(shared, name)
    await ari.account.change_password(PASSWORD, NEW)  # as after a lost answer

    laptop = await signed_in(shared, name, NEW)
    async with shutting_out(shared, ari.token):
        await laptop.account.change_password(NEW, PASSWORD)


async def test_an_account_and_sessions_in_the_first_format_work_and_end_the_same(shared):
    player, hashed = new_id(), await passwords.Passwords().hash(PASSWORD)
    old = {
        "gothi_accounts": {player: json.dumps({"name": "Elder", "password_hash": hashed})},
        "gothi_names": {name_key("Elder"): player},
        "gothi_sessions": {token_hash("one"): player, token_hash("two"): player},
    }
    for bucket, values in old.items():
        for key, value in values.items():
            await (await shared.bus.bucket(bucket)).put(key, value.encode())
    async with shutting_out(shared, "two"):
        await shared.client("one").account.change_password(PASSWORD, NEW)
    assert (await (await signed_in(shared, "elder", NEW)).me()).id == player


async def test_a_sign_in_that_races_the_change_gets_a_dead_session(shared):
    name, ari = await member(shared)
    matches = passwords.Passwords.matches

    async def overtaken(self, hashed, password):
        patcher.stop()
        await ari.account.change_password(PASSWORD, NEW)
        return await matches(self, hashed, password)

    (patcher := patch.object(passwords.Passwords, "matches", overtaken)).start()
    thief = await signed_in(shared, name)
    with refused(401, "bad_token"):
        await thief.me()


async def test_other_sessions_end_though_the_althing_dies_on_storing_the_password(shared):
    name, ari = await member(shared)
    phone, change = await signed_in(shared, name), Accounts.change

    async def dying(*arguments):
        await change(*arguments)
        raise ConnectionError

    async with shutting_out(shared, phone.token):
        with patch.object(Accounts, "change", dying), refused(503, "unavailable"):
            await ari.account.change_password(PASSWORD, NEW)


async def test_guesses_at_the_old_password_are_throttled_apart_from_sign_ins(shared):
    name, ari = await member(shared)
    with refused(422, "bad_password"):
        await ari.account.change_password(PASSWORD, "short")
    for _ in range(10):
        with refused(401, "wrong_password"):
            await ari.account.change_password("a guess", NEW)
    for guess in (ari.account.make_recovery_code, ari.account.delete):
        with refused(429, "too_many_sign_ins"):
            await guess(PASSWORD)
    await signed_in(shared, name)


async def test_a_guest_and_a_bot_have_no_password_to_change_or_recover(shared):
    guest = shared.client()
    admitted = await guest.enter_as_guest()
    with refused(403, "guest"):
        await guest.account.change_password("", NEW)
    bot = await (await shared.player()).account.make_bot("No password")
    for player in (admitted, bot):
        with pytest.raises(Refused, match="no_password"):
            await link_for(shared, player.id)


async def test_a_written_code_ends_all_sessions_and_tokens_and_works_once(shared):
    name, ari = await member(shared)
    with refused(401, "wrong_password"):
        await ari.account.make_recovery_code("a guess")
    replaced = await ari.account.make_recovery_code(PASSWORD)
    code = await ari.account.make_recovery_code(PASSWORD)
    script, bot = await ari.account.make_token("Script"), await ari.account.make_bot("Thrall")
    assert (await ari.account.details()).has_recovery_code
    assert not holding(await stored(shared), code, code.replace("-", ""), script.token, bot.token)

    back, (other, _) = shared.client(), await member(shared)
    for wrong, whose in ((replaced, name), (code, other), (code, None), ("", name), ("\0.>", None)):
        with refused(401, "bad_recovery_code"):
            await back.account.recover(wrong, NEW, name=whose)
    with refused(422, "bad_password"):
        await back.account.recover(code, "short", name=name)
    by_hand = code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    async with shutting_out(shared, ari.token, script.token, bot.token):
        assert (await back.account.recover(by_hand, NEW, name=name.upper())).name == name

    assert not (await back.account.details()).has_recovery_code
    assert (await back.account.tokens(), len(await back.account.bots())) == ([], 1)
    await signed_in(shared, name, NEW)
    with refused(401, "bad_recovery_code"):
        await back.account.recover(code, PASSWORD, name=name)


async def test_of_many_who_use_one_link_at_once_one_gets_in(shared):
    name, ari = await member(shared)
    await standing(shared, ari, BAN)  # he must be able to read why, and to appeal
    code, later = await link_for(shared, name), await link_for(shared, name)
    assert not holding(await stored(shared), code[25:])
    tries = (shared.http().post("/recovery", json={"code": code, "password": NEW}) for _ in "abcd")
    assert sorted(it.status_code for it in await asyncio.gather(*tries)) == [201, 401, 401, 401]
    with refused(401, "bad_recovery_code"):
        await shared.client().account.recover(later, NEW)


async def test_a_link_runs_out_and_a_new_password_ends_links_and_codes(shared):
    name, ari = await member(shared)
    link, code = await link_for(shared, name), await ari.account.make_recovery_code(PASSWORD)
    in_an_hour = patch.object(recovery, "utc_now", lambda: utc_now() + timedelta(hours=1))
    with in_an_hour, refused(401, "bad_recovery_code"):
        await shared.client().account.recover(link, NEW)
    await ari.account.change_password(PASSWORD, NEW)
    for it, whose in ((link, None), (code, name)):
        with refused(401, "bad_recovery_code"):
            await shared.client().account.recover(it, NEW, name=whose)


async def test_asking_for_mail_tells_nothing_even_with_no_one_to_send_it(shared):
    (name, _), http = await member(shared), shared.http()
    for asked in (name, "nobody at all"):
        for _ in range(3):
            answer = await http.post("/recovery/mail", json={"name": asked})
            assert (answer.status_code, answer.content) == (204, b"")
        fourth = await http.post("/recovery/mail", json={"name": asked.upper()})
        assert_refused(fourth, 429, "too_many_recovery_mails", "3 an hour")
