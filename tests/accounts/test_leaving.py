"""Taking one's data, and deleting one's account."""

import asyncio
import gzip
import io
import json
from datetime import timedelta
from unittest.mock import patch

import pytest

from gothi_althing.players import state
from gothi_althing.players.accounts import Accounts, name_key
from gothi_cli.admin.backup import back_up
from gothi_events import ALTHING, PlayerDeleted, PlayerErased
from gothi_events.requests import GetIdentity, GetPeople, token_hash
from gothi_runtime.personal import Personal
from tests.accounts.scenes import BAN, holding, member, shutting_out, signed_in, stored
from tests.admin.kept import NJAL, NJALS_TOKEN, PAID, PAUSED, restore_kept
from tests.gateway.answers import assert_refused
from tests.harness.althing import id_of, record, standing
from tests.harness.coins import fund
from tests.harness.stack import ALL, PASSWORD, PATIENCE, told
from tests.harness.table import refused

sharing = pytest.mark.asyncio(loop_scope="module")


@sharing
async def test_a_deletion_needs_the_password_and_ends_every_way_in(shared):
    name, ari = await member(shared)
    player, phone = await id_of(shared, ari), await signed_in(shared, name)
    script, bot = await ari.account.make_token("Script"), await ari.account.make_bot("Heir")
    with refused(422, "malformed"):
        await ari.account.delete()
    with refused(401, "wrong_password"):
        await ari.account.delete("a guess")
    async with shutting_out(shared, ari.token, phone.token, script.token, bot.token):
        await ari.account.delete(PASSWORD)

    with refused(401, "wrong_password"):
        await signed_in(shared, name)
    people = (await shared.bus.ask(GetPeople(players=(player, bot.id)))).people
    assert [it.name for it in people.values()] == [None, None]
    for gone, freed in ((player, name), (bot.id, "Heir")):
        assert (await shared.bus.ask(GetIdentity(player=gone))).standing.deleted
        assert len(await shared.events(gone, PlayerDeleted, ALTHING)) == 1
        assert await id_of(shared, await shared.player(freed)) != gone


@sharing
async def test_a_guest_needs_no_password_and_takes_no_name_with_him(shared):
    namesake, guest = await shared.player("Guest"), shared.client()
    token = (await guest.enter_as_guest()).token
    await guest.account.delete()
    with refused(401, "bad_token"):
        await shared.client(token).me()
    assert (await (await signed_in(shared, "Guest")).me()).id == await id_of(shared, namesake)


@sharing
async def test_nobody_leaves_a_seat_by_deletion_unless_he_is_barred_from_it(shared):
    _, ari = await member(shared)
    made = await ari.account.make_bot("Sitter")
    bot = shared.client(made.token)
    table = await bot.create_game()
    refusal = await shared.http(ari.token).post("/players/me/deletion", json={"password": PASSWORD})
    assert_refused(refusal, 409, "unfinished_games", f"Sitter has a seat in game {table.id}")
    with refused(409, "unfinished_games"):
        await ari.account.delete_bot(made.id)
    await bot.cancel_game(table.id)

    await ari.create_game()
    with refused(409, "unfinished_games"):
        await ari.account.delete(PASSWORD)
    await standing(shared, ari, BAN)
    await ari.account.delete(PASSWORD)


async def test_a_game_against_bots_does_not_stop_a_deletion(stack):
    await stack.start()
    ari = await stack.player()
    await told(ari, (await ari.create_game(bots=6, format="serial")).id, "phase.started")
    elsewhere = stack.client(ari.token)
    await ari.account.delete(PASSWORD)
    with refused(401, "bad_token"):
        await elsewhere.me()


async def test_an_erasure_that_was_cut_short_is_finished_and_a_late_text_is_swept_up(stack):
    node = await stack.start("gateway", "althing")
    ari, personal = await stack.player("Ari"), await Personal.open(stack.bus)
    player, bot = await id_of(stack, ari), await ari.account.make_bot("Golem")
    await personal.put(player, "test.note", "An early text")
    await node.stop()
    await record(stack, player, PlayerDeleted())
    await (await Accounts.open(stack.bus, None)).release("Ari", player)

    erase, late, swept = Personal.erase, ["A late text"], asyncio.Event()

    async def overtaken(self, owner):
        await erase(self, owner)
        if owner == player and late:
            await self.put(owner, "test.note", late.pop())
        elif owner == player:
            swept.set()

    with (
        patch.object(state, "_STRAGGLERS", timedelta(0)),
        patch.object(Personal, "erase", overtaken),
    ):
        await stack.start("gateway", "althing")
        await asyncio.wait_for(swept.wait(), PATIENCE)
        await stack.event(bot.id, PlayerErased, ALTHING)
    assert not holding(await stored(stack), '"Ari"', "Golem", "early text", "late text")
    assert len(await stack.events(player, PlayerErased, ALTHING)) == 1


async def test_an_export_has_all_of_his_and_after_deletion_nothing_has_his_name(stack, post):
    await restore_kept(stack.bus)
    await stack.start(also=ALL, max_account_exports_per_hour=2, **post.settings)
    old = stack.client(NJALS_TOKEN)
    exported = await old.account.export()
    assert exported["player"]["name"] == NJAL
    assert {it["id"] for it in exported["player"]["games"]} == {PAID, PAUSED}
    assert PAID in json.dumps(exported["sections"])

    name, other = "Markername", await stack.player("Bystander")
    ari = await stack.player(name)
    player, code = await id_of(stack, ari), await ari.account.make_recovery_code(PASSWORD)
    script = await ari.account.make_token("Markertoken")
    bot = await ari.account.make_bot("Markerbot")
    await post.enrol(ari, "markermail@example.org")
    await fund(stack, ari, 2)
    await ari.coins.send("Bystander", 1, note="Markermemo")
    with refused(403, "api_token"):
        await stack.client(script.token).coins.send("Bystander", 1)
    assert (await stack.client(bot.token).account.export())["player"]["bot"]
    await standing(stack, ari, BAN)

    answer = await stack.http(ari.token).get("/players/me/export")
    assert answer.headers["content-disposition"].startswith('attachment; filename="gothi-')
    markers = name, "Markertoken", "Markerbot", "Markermemo", "markermail"
    assert [it for it in markers if it not in answer.text] == []
    secrets = ari.token, script.token, bot.token, code.replace("-", "")
    assert not holding({"export": answer.content}, "argon2", *secrets, *map(token_hash, secrets))
    await ari.account.export()
    with refused(429, "too_many_account_exports"):
        await ari.account.export()

    traces = (*markers, *(it.lower() for it in markers), name_key(name), name_key("Markerbot"))
    assert holding(await stored(stack), *traces) >= {"KV_gothi_accounts", "KV_gothi_personal"}
    await ari.account.delete(PASSWORD)
    [entry] = (await other.coins.entries()).items
    assert (entry.counterpart.id, entry.counterpart.name) == (player, None)

    await stack.stop()
    await back_up(stack.bus, backup := io.BytesIO())
    found = await stored(stack) | {"backup": gzip.decompress(backup.getvalue())}
    found |= {it.name: it.read_bytes() for it in stack.folder.glob("*.sqlite*")}
    assert holding(found, *traces) == set()
    assert holding(found, "Bystander") == {"KV_gothi_accounts", "backup"}
    assert holding(found, player) >= {"gothi.sqlite", "GOTHI_ALTHING", "GOTHI_LEDGER"}
