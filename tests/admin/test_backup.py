"""Backups taken during play, and what the games do once they are restored."""

import asyncio
import io
import json
import stat
from datetime import timedelta
from unittest.mock import patch

from gothi_cli.admin import backup, cut
from gothi_cli.admin.audit import audit
from gothi_cli.admin.backup import back_up
from gothi_cli.admin.backup_file import Reader
from gothi_cli.admin.inventory import inventory
from gothi_cli.admin.restore import restore
from gothi_cli.admin.scanning import entries
from gothi_events import (
    ALTHING,
    LEDGER,
    EscrowSettled,
    GameEnded,
    GameRecorded,
    MessageSent,
    PhaseStarted,
    TableClosed,
    stream_of,
)
from gothi_events.game import Occupant, SeatReassigned
from gothi_events.settings import Settings
from gothi_rules.results import Ending
from gothi_runtime.bus import Bus
from gothi_runtime.personal import Personal
from gothi_runtime.tasks import utc_now
from rig.cluster import Cluster
from tests.harness.althing import id_of
from tests.harness.databases import only_on
from tests.harness.hourglass import time_held
from tests.harness.stack import PASSWORD, Stack, told
from tests.harness.table import Table, refused, skald
from tests.ledger.scene import in_shard


async def copied(source, target):
    file = io.BytesIO()
    await back_up(source.bus, file)
    file.seek(0)
    await restore(target.bus, Reader(file))


def moved(table, stack):
    table.stack = stack
    table.reconnect()


async def say_once(table):
    line = {"recipient": "Egil", "text": "Þögn \u2028 🐉"}
    path, key = f"/games/{table.game}/messages", {"Idempotency-Key": "once"}
    answer = await table.http("Njal").post(path, json=line, headers=key)
    return answer.status_code, answer.json()


@only_on("postgresql")
async def test_a_data_folder_moves_to_postgresql_and_a_cluster_during_play(
    stack, admin, new_database, tmp_path
):
    await stack.start(turn_limit=4)
    table = await Table.queued(stack)
    await table.play({"Njal": skald("contact")})
    answer = await say_once(table)
    await table.order("Aud", skald("mask"))
    gone = await stack.player("Signed Out")
    token = gone.token
    await gone.sign_out()
    phases = {"open_comms": 0.01, "solitary_analysis": 0.01}
    busy = (await table["Aud"].create_game(phases=phases, bots=6)).id
    await stack.event(busy, PhaseStarted, phase="solitary_analysis")
    feed = await table.feed("Njal")

    file = tmp_path / "gothi.backup"
    done = await admin("backup", file, data=stack.folder)
    assert (done.returncode, done.stderr) == (0, "")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    await stack.stop()

    async with Cluster.running(tmp_path / "cluster") as cluster:
        done = await admin("restore", file, nats_url=cluster.url, nats_replicas=3)
        assert (done.returncode, done.stderr) == (0, "")
        async with Bus.connect(cluster.url, Settings(nats_replicas=3)) as bus:
            new = Stack(tmp_path, await new_database(), cluster, bus, stack._closing)
            try:
                await new.start(nats_replicas=3)
                new.patient = True
                moved(table, new)
                assert await table.feed("Njal") == feed
                assert await say_once(table) == answer
                assert len(await new.events(table.game, MessageSent)) == 1
                assert (await table.play({})).masked == ("Aud",)
                await table.make_peace(Njal=4, Egil=3)
                assert (await table["Njal"].me()).balance == 4
                with refused(401, "bad_token"):
                    await new.client(token).me()
                await new.client().sign_in("signed out", PASSWORD)
                await new.event(busy, GameEnded)
                found = await audit(bus)
                assert (found.findings, found.service_checked) == ([], True)

                status = json.loads((await admin("status", "--json", nats_url=cluster.url)).stdout)
                assert {it["replicas"] for it in status["streams"]} == {3}
                assert {it["leader"] for it in status["streams"]} <= {n.name for n in cluster.nodes}
                done = await admin("add-shards", 3, nats_url=cluster.url)
                assert done.stderr.endswith("Set GOTHI_NATS_REPLICAS to 3.\n")
            finally:
                await new.stop()


async def test_no_reading_of_the_streams_ends_gives_a_cut_that_lacks_a_cause(stack):
    """Each stream in turn is read long before the others, at the start of a game and at its end."""
    await stack.start(shards=1)
    log = stack.bus.log
    streams = await log.streams()
    moments = [await cut._ends(stack.bus, streams)]
    table = await Table.queued(stack)
    private = await Table.open(stack, list(table.seats.values()))
    doomed = (await Table.open(stack, list(table.seats.values()))).game
    moments.append(await cut._ends(stack.bus, streams))
    leaver, stand_in = await id_of(stack, table["Aud"]), Occupant(player="bot-for-Aud", bot=True)
    for fact in (
        SeatReassigned(turn=1, gothi="Aud", occupant=stand_in, leaver=leaver),
        GameEnded(turn=0, ending=Ending(kind="void", payout={}), cancelled=True),
    ):
        await in_shard(stack, doomed, fact)
    await stack.event(doomed, TableClosed, ALTHING)
    for it in (table, private):
        await it.make_peace(Aud=7)
        await stack.event(it.game, TableClosed, ALTHING)
        await stack.event(it.game, GameRecorded, ALTHING)
    last = await cut._ends(stack.bus, streams)

    events = {it: await stack.events("*", stream=it) for it in streams}
    home = {event.id: it for it in streams for event in events[it]}
    crossing = {
        (it.family, event.data.TOPIC)
        for it in streams
        for event in events[it]
        if home.get(event.causeid, it) != it
    }
    assert crossing == cut.NEEDS.keys(), "whatever answers another stream must be in NEEDS"

    def lacking(ends):
        inside = [event for it in streams for event in events[it][: ends[it]]]
        return ({event.causeid for event in inside} & home.keys()) - {it.id for it in inside}

    were_torn = 0
    for early, late in ((moments[0], moments[1]), (moments[1], last), (moments[0], last)):
        for stale in streams:
            for torn in (late | {stale: early[stale]}, early | {stale: late[stale]}):
                were_torn += bool(lacking(torn))
                with patch.object(cut, "_ends", side_effect=[dict(early), dict(torn)]):
                    mended = await cut.take_cut(stack.bus)
                assert not lacking(mended)
                assert all(mended[it] >= torn[it] for it in streams)
    assert were_torn > 12


async def test_a_reused_database_forgets_a_payout_that_the_backup_came_before(stack, tmp_path):
    database = f"sqlite:///{tmp_path}/reused.sqlite"
    await stack.start(without=["ledger"], database_url=database)
    ledger = await stack.start("ledger", database_url=database)
    table = await Table.queued(stack)
    await ledger.stop()
    await table.make_peace(Aud=7)
    async with Stack.open(tmp_path / "new", database) as new:
        await copied(stack, new)
        await stack.start("ledger", database_url=database)
        await stack.event(table.game, TableClosed, ALTHING)
        await stack.stop()

        assert await new.events(table.game, EscrowSettled, LEDGER) == []
        await new.start()
        moved(table, new)
        await new.event(table.game, TableClosed, ALTHING)
        assert (await table["Aud"].me()).balance == 7
        assert (await audit(new.bus)).findings == []


async def test_a_restored_game_gets_back_all_the_time_since_the_backup(stack, tmp_path):
    await stack.start(outage_seconds=1)
    async with Stack.open(tmp_path / "new") as new:
        with time_held():  # or a stall could put an outage of its own in the copy
            table = await Table.open(stack)
            deadline = (await table.view()).phase_ends_at
            await copied(stack, new)
        copied_at, pulse = utc_now(), await stack.bus.bucket("gothi_pulse")
        beats = await pulse.watch(stream_of(table.game).name)
        while utc_now() < copied_at + timedelta(seconds=1):  # the old server lives on
            await beats.updates(60)
        await beats.stop()
        await stack.stop()

        away = utc_now() - copied_at
        await new.start(outage_seconds=1)
        moved(table, new)
        extended = await told(table["Aud"], table.game, "phase.extended", reason="outage")
        assert extended.data.ends_at - deadline >= away


async def test_a_bucket_whose_newest_key_was_erased_is_backed_up_all_the_same(stack):
    personal = await Personal.open(stack.bus)
    for owner in ("stays", "goes"):
        await personal.put(owner, "note", owner)
    await personal.erase("goes")
    assert [it.data async for it in entries(stack.bus, "KV_gothi_personal")] == [b"stays"]


async def test_accounts_that_change_while_they_are_read_are_whole_or_absent(stack, tmp_path):
    await stack.start()
    await stack.player("Old")
    early, late = stack.client(), stack.client()
    for guest in (early, late):
        await guest.enter_as_guest()

    async def meddled(bus, name):
        if name == "KV_gothi_accounts":
            await early.keep_account("Early", PASSWORD)
        elif name == "KV_gothi_names":
            await late.keep_account("Late", PASSWORD)
            await stack.player("Newcomer")
        async for message in entries(bus, name):
            yield message

    async with Stack.open(tmp_path / "new") as new:
        with patch.object(backup, "entries", meddled):
            await copied(stack, new)
        await new.start()
        for name in ("Old", "Early"):
            await new.client().sign_in(name, PASSWORD)
        assert (await new.client(late.token).me()).guest
        for name in ("Late", "Newcomer"):
            await new.player(name)


async def test_any_durable_bucket_is_copied_with_a_key_that_is_rewritten_meanwhile(stack, tmp_path):
    bucket = await stack.bus.bucket("gothi_forum", ttl=3600)
    await (await stack.bus.bucket("gothi_passing", durable=False)).put("key", b"")
    values = {f"post.{number}": bytes([number % 256]) * (number % 3) for number in range(600)}
    await asyncio.gather(*(bucket.put(key, value) for key, value in values.items()))

    async def meddled(bus, name):
        async for message in entries(bus, name):
            if message.subject.endswith(".post.0") and "post.0" in values:
                for key in ("post.400", "post.599", "post.401"):
                    values[key] = b"edited"
                    await bucket.put(key, b"edited")
                await bucket.purge("post.0")
                del values["post.0"]
            yield message

    async with Stack.open(tmp_path / "new") as new:
        with patch.object(backup, "entries", meddled):
            await copied(stack, new)
        assert (await inventory(new.bus)).buckets == ["gothi_forum", "gothi_restores"]
        copy = await new.bus.bucket("gothi_forum")
        assert (await copy.status()).ttl == 3600
        assert {key: (await copy.get(key)).value or b"" for key in await copy.keys()} == values
