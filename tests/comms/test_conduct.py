"""Mutes and stopped lines, as each viewer meets them. All these share one server."""

import asyncio
import os
from unittest.mock import patch

import pytest
import pytest_asyncio

from gothi_cli.logs.verify import verify_file
from gothi_events import MessageSent, MessageStopped, SenderMuted
from tests.guarantees.test_g4_no_leak import TIME
from tests.harness.stack import Stack
from tests.harness.table import Table, conquest, refused, skald, you

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"elite_points": 0, "max_mutes_per_turn": 3, "max_recorded_stops": 3}
ADDRESS = "write to egil.poet@example.com"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def server(tmp_path_factory):
    async with Stack.open(tmp_path_factory.mktemp("conduct")) as stack:
        with patch.dict(os.environ, clear=True):
            await stack.start(**SETTINGS)
        yield stack


async def acquainted(server, players=None):
    """Turn 2, with Aud+Gudrid, Aud+Gunnar, Egil+Hallgerd, Egil+Njal, Gudrid+Njal, Gudrid+Thord
    and Hallgerd+Thord."""
    table = await Table.open(server, players)
    await table.play({gothi: skald("contact") for gothi in table.seats})
    return table


async def heard(table, viewer, one, other):
    """The texts of a Comm, by the viewer's list and by his feed, which must agree."""
    listed = [it.text for it in await table[viewer].messages(table.game, one, other)]
    lines = [it.data for it in await table.feed(viewer) if it.type == "message.delivered"]
    assert listed == [it.text for it in lines if {it.sender, it.recipient} == {one, other}]
    return listed


async def impression(table, viewer):
    return TIME.sub("TIME", str(await table.answers(viewer))).replace(table.game, "GAME")


async def test_a_muter_misses_just_the_lines_sent_while_he_mutes_until_the_game_ends(
    server, tmp_path
):
    table = await acquainted(server)
    njal, game = table["Njal"], table.game
    await table.say("Egil", "Njal", "before")
    await njal.mute(game, " égil ")
    await njal.mute(game, "Egil")
    assert (await you(table, "Njal")).muted == ("Egil",)
    assert len(await server.events(game, SenderMuted)) == 1
    await table.say("Egil", "Njal", "unheard")
    await table.say("Njal", "Egil", "his own")
    await table.say("Gudrid", "Njal", "another's")
    await table.play()
    await table.say("Egil", "Njal", "unheard too")
    await njal.unmute(game, "Egil")
    await njal.unmute(game, "Egil")
    await table.say("Egil", "Njal", "after")
    await table.reconcile()
    await njal.mute(game, "Egil")  # in Solitary Analysis, which is already the next position
    await table.all_ready("solitary_analysis")
    await table.until("open_comms")
    await table.say("Egil", "Njal", "unheard again")

    assert await heard(table, "Njal", "Egil", "Njal") == ["before", "his own", "after"]
    assert await heard(table, "Njal", "Gudrid", "Njal") == ["another's"]
    assert len(everything := await heard(table, "Egil", "Egil", "Njal")) == 6
    changes = [it.data.muted for it in await table.feed("Njal") if it.type == "mutes.changed"]
    assert changes == [("Egil",), (), ("Egil",)]

    with refused(422, "outside_contact"):
        await table.say("Egil", "Njal", ADDRESS)
    await table.make_peace(**dict.fromkeys(table.seats, 1))
    assert [it.text for it in await njal.messages(game, "Egil", "Njal")] == everything
    with refused(409, "game_over"):
        await njal.unmute(game, "Egil")
    log = await table["Egil"].log(game)
    assert "unheard" in log and "muted" not in log and "stopped" not in log
    (tmp_path / "log.jsonl").write_text(log, encoding="utf-8")
    assert verify_file(str(tmp_path / "log.jsonl")) == 0


async def test_nobody_else_can_tell_a_mute_or_a_stopped_line(server):
    plain = await acquainted(server)
    marked = await acquainted(server, list(plain.seats.values()))
    await marked["Njal"].mute(marked.game, "Egil")
    with refused(422, "outside_contact"):
        await marked.say("Njal", "Egil", ADDRESS)
    for table in (plain, marked):
        await table.say("Egil", "Njal", "are you there?")
        await table.play({"Gunnar": skald("intercept"), "Aud": skald("recon", gothi="Njal")})
    for viewer in ("Egil", "Gunnar", "Aud", "spectator"):
        assert await impression(marked, viewer) == await impression(plain, viewer)
    assert await marked.who_can_read("are you there?") == {"Egil", "Gunnar"}


async def test_a_mute_goes_by_the_name_on_a_line_and_spares_the_comms_of_others(server):
    table = await acquainted(server)
    sheets = conquest("Thord", "Njal", "Aud", "Egil")
    sheets["Aud"] |= skald("puppeth", gothi="Thord")
    await table.play(sheets)
    await table["Gudrid"].mute(table.game, "Aud")
    await table["Hallgerd"].mute(table.game, "Thord")
    await table["Aud"].mute(table.game, "Gudrid")
    for recipient in ("Gudrid", "Hallgerd"):
        await table.say("Aud", recipient, "forged", sender="Thord")
    await table.say("Gudrid", "Thord", "reply")
    assert await heard(table, "Gudrid", "Gudrid", "Thord") == ["forged", "reply"]
    assert await heard(table, "Aud", "Gudrid", "Thord") == ["forged", "reply"]
    assert await heard(table, "Hallgerd", "Hallgerd", "Thord") == []


async def test_a_mute_needs_a_seat_and_another_name_of_the_game_and_has_a_limit(server):
    table = await Table.open(server)
    njal, game = table["Njal"], table.game
    for name in ("Loki", "a\0b", "a.b.*", "?#"):
        with refused(422, "unknown_name"):
            await njal.mute(game, name)
    with refused(422, "own_name"):
        await njal.mute(game, "njal")
    with refused(403, "not_seated"):
        await (await server.player()).mute(game, "Egil")
    await asyncio.gather(*(njal.mute(game, name) for name in ("Thord", "Aud", "Egil")))
    with refused(429, "too_many_mutes") as caught:
        await njal.mute(game, "Gunnar")
    assert "GOTHI_MAX_MUTES_PER_TURN" in caught.value.detail
    await njal.unmute(game, "Egil")
    assert (await you(table, "Njal")).muted == ("Aud", "Thord")


async def test_stops_are_recorded_once_each_without_their_text_up_to_a_bound(server):
    table = await acquainted(server)

    async def say(text, key, recipient="Njal"):
        path, body = f"/games/{table.game}/messages", {"recipient": recipient, "text": text}
        return await table.http("Egil").post(path, json=body, headers={"Idempotency-Key": key})

    assert (await say(ADDRESS, "no comm", "Aud")).json()["code"] == "no_comm"
    first = await say(ADDRESS, "one")
    assert (first.status_code, first.json()["code"]) == (422, "outside_contact")
    assert "an e-mail address" in first.text and "it is flagged" not in first.text
    assert (await say(ADDRESS, "one")).text == (await say("", "one")).text == first.text
    for key in "abcd":
        repeat = await say("ring 202-555-0143", key)
        assert "a phone number" in repeat.text and "it is flagged" in repeat.text

    stops, player = await server.events(table.game, MessageStopped), (await table["Egil"].me()).id
    assert [it.data for it in stops] == [
        MessageStopped(turn=2, gothi="Egil", kind=kind, player=player, repeats=repeats)
        for repeats, kind in enumerate(("email", "phone", "phone"))
    ]
    assert stops[1].bodyhash == stops[0].bodyhash  # so it is not the text's
    assert await server.events(table.game, MessageSent) == []
    assert (await say("2.5/2.5/2, on turn 3 at 20:00?", "fair")).status_code == 201


async def test_a_rebuild_gives_a_muter_the_same_feed_and_remembers_the_stops(server, tmp_path):
    table = await acquainted(server)
    for change in (table["Njal"].mute, table["Njal"].unmute, table["Njal"].mute):
        await change(table.game, "Egil")
        await table.say("Egil", "Njal", f"after {change.__name__}")
    with refused(422, "outside_contact"):
        await table.say("Egil", "Njal", ADDRESS)
    before = await table.answers("Njal")
    await server.stop()
    await server.start(database_url=f"sqlite:///{tmp_path}/rebuilt.sqlite", **SETTINGS)
    table.reconnect()
    assert await table.answers("Njal") == before
    with refused(422, "outside_contact") as caught:
        await table.say("Egil", "Njal", ADDRESS)
    assert "it is flagged" in caught.value.detail
