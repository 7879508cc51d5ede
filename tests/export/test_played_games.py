"""Exports of games that were really played, on one server."""

import asyncio
import re
import sys
from contextlib import aclosing
from types import SimpleNamespace

import pyarrow.parquet
import pytest
import pytest_asyncio

from gothi_cli.admin.pausing import cancel
from gothi_cli.failure import Failure
from gothi_client import ApiError, AsyncClient
from gothi_events.game import GameEnded
from gothi_events.ledger import EscrowSettled
from gothi_events.subjects import LEDGER
from tests.cli import logbook
from tests.client.wire import cutting
from tests.export.tools import export, export_now, games_of, last_before, parts_of, verifies
from tests.harness.althing import id_of
from tests.harness.coins import fund
from tests.harness.stack import Stack
from tests.harness.table import Table, refused, skald
from tests.seats.scenes import deserted

pytestmark = pytest.mark.asyncio(loop_scope="module")

WHISPER, RUNNING, STOPPED = "Only for Aud's ears", "This game goes on", "me@example.org"


async def _whisper(table, text):
    await table.play({name: skald("contact") for name in table.seats})
    partner = (await table.view("Aud")).you.comms[0].partner
    await table.say(partner, "Aud", text)
    return partner


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def hall(tmp_path_factory):
    """A private, a standard and a staked game that are over, in that order, and one that is not."""
    async with Stack.open(tmp_path_factory.mktemp("export") / "data") as stack:
        private = await logbook.play(stack)

        standard, vacancies = await deserted(stack, "Njal")
        leaver, substitute = standard["Njal"], await stack.player("Skarphéðinn")
        await substitute.seats.take_vacancy(vacancies["Njal"])
        standard.seats["Njal"] = substitute
        partner = await _whisper(standard, WHISPER)
        await standard["Aud"].mute(standard.game, partner)
        with refused(422, "outside_contact"):
            await standard.say("Aud", partner, f"Write to {STOPPED}")
        await standard.make_peace(Njal=4, Aud=3)

        players = list(private.seats.values())
        for player in players:
            await fund(stack, player, 1)
        staked = await Table.staked(stack, players, 1)
        await cancel(stack.bus, staked.game)
        await stack.event(staked.game, EscrowSettled, LEDGER)

        running = await Table.open(stack, players, public_chat=True)
        await _whisper(running, RUNNING)
        yield SimpleNamespace(
            stack=stack,
            bus=("--data", stack.folder),
            http=("--server", stack.url),
            private=private,
            standard=standard,
            staked=staked,
            running=running,
            leaver=leaver,
            substitute=substitute,
        )


async def got(hall, client=None, **query):
    response = await hall.stack.http(client and client.token).get("/export", params=query)
    assert response.status_code == 200, response.text
    return response.content


async def test_each_viewer_gets_the_logs_that_he_would_get_one_by_one_and_no_more(hall):
    public = [hall.standard.game, hall.staked.game]
    for client, games, reads in (
        (hall.stack.client(), public, set()),
        (hall.leaver, public, set()),
        (hall.substitute, public, {WHISPER}),
        (hall.private["Egil"], [hall.private.game, *public], {*logbook.PRIVATE}),
    ):
        export = await got(hall, client)
        assert parts_of(export).logs == {it: await client.log(it) for it in games}
        assert games_of(export) == games
        text = export.decode()
        assert {it for it in (WHISPER, *logbook.PRIVATE) if it in text} == reads
        assert not re.search(f"{hall.running.game}|{RUNNING}|{STOPPED}|muted|message.stopped", text)
        assert (hall.private.game in text) == (hall.private.game in games)


async def test_nothing_that_a_stranger_may_not_know_changes_his_export(hall):
    egil = await id_of(hall.stack, hall.private["Egil"])
    assert parts_of(await got(hall, kind="private")) == (
        {"until": "1970-01-01T00:00:00Z", "kind": "private"},
        {},
        {},
    )
    assert games_of(await got(hall, player=egil)) == [hall.staked.game]
    before = await got(hall)
    await hall.running.play()
    assert await got(hall) == before


async def test_an_operator_gets_every_finished_game_with_its_chat_and_coins(hall, tmp_path):
    whole = await export(tmp_path / "all.jsonl", *hall.bus)
    assert games_of(whole) == [hall.private.game, hall.standard.game, hall.staked.game]
    assert all(it in whole.decode() for it in (WHISPER, *logbook.PRIVATE))
    assert not re.search(f"{hall.running.game}|{STOPPED}|muted|message.stopped", whole.decode())
    private, standard, staked = parts_of(whole).ledgers.values()
    assert private == []
    assert [it["purpose"] for it in standard] == ["mint", "winnings", "winnings", "developers"]
    won = {it["destination"]: it["millionths"] for it in standard}
    assert won[f"player:{await id_of(hall.stack, hall.substitute)}"] == 4_000_000
    assert [it["purpose"] for it in staked] == 7 * ["stake"] + 7 * ["refund"]
    assert verifies(tmp_path / "all.jsonl")
    assert (tmp_path / "all.jsonl").stat().st_mode & 0o077 == 0


async def test_the_bus_the_server_curl_and_a_file_give_the_same_bytes(hall, tmp_path):
    egil, names = hall.private["Egil"], (tmp_path / f"{it}.jsonl" for it in range(99))
    name = (await egil.me()).name
    his = await got(hall, egil, player=name)
    assert len(games_of(his)) == 2
    assert await export(next(names), *hall.bus, "--player", name.upper()) == his
    assert await export(next(names), *hall.http, "--player", name, token=egil.token) == his

    await export(whole := next(names), *hall.bus)
    until = parts_of(whole.read_bytes()).selection["until"]
    public = await got(hall, kind="standard", until=until)
    for source in hall.bus, hall.http, ("--from", whole):
        narrowed = "--kind", "Standard", "--until", until, "--chat", "public"
        assert await export(next(names), *source, *narrowed) == public

    printed = await export(next(names), "--from", whole, "--chat", "public")
    assert parts_of(printed).logs[hall.private.game] == await hall.leaver.log(hall.private.game)
    assert "Thord falls tonight" in printed.decode()

    zipped = [await export(tmp_path / f"{n}.gz", *it) for n, it in enumerate([hall.bus] * 2)]
    assert zipped[0] == zipped[1] == await export(tmp_path / "2.gz", "--from", tmp_path / "0.gz")
    assert parts_of(zipped[0]) == parts_of(whole.read_bytes())


async def test_every_source_filters_alike(hall, tmp_path):
    whole, names = tmp_path / "all", (tmp_path / str(it) for it in range(99))
    await export(whole, *hall.bus)
    (ended,) = await hall.stack.events(hall.standard.game, GameEnded)
    private, standard, staked = hall.private.game, hall.standard.game, hall.staked.game
    for filters, games in (
        (["--since", ended.time.isoformat()], [standard, staked]),
        (["--until", ended.time.isoformat()], [private]),
        (["--format", "custom"], [private, staked]),
        (["--player", await id_of(hall.stack, hall.leaver)], [standard]),
        (["--player", await id_of(hall.stack, hall.substitute)], [standard]),
        (["--since", "2999-01-01"], []),
    ):
        for source in hall.bus, hall.http, ("--from", whole):
            found = await export(next(names), *source, *filters, token=hall.private["Aud"].token)
            assert games_of(found) == games, (source, filters)
    for source in hall.bus, hall.http, ("--from", whole):
        with pytest.raises(Failure, match=r"No player has|takes an id"):
            await export(tmp_path / "none", *source, "--player", "Nobody")
    assert not list(tmp_path.glob("none*"))


async def test_pseudonyms_leave_no_id_are_stable_under_their_key_and_verify(hall, tmp_path):
    plain = await export(tmp_path / "plain", *hall.bus)
    keyed = "--pseudonymize", "--key-file", tmp_path / "key"
    hidden = await export(tmp_path / "hidden", *hall.bus, *keyed)
    assert verifies(tmp_path / "hidden")

    def ids(export):
        return set(re.findall(r"\b(?:[0-9a-f]{24}|[0-9a-f]{20})\b", export.decode()))

    assert len(ids(plain)) == len(ids(hidden)) > 200
    assert not ids(plain) & ids(hidden)
    assert not re.search(f"{WHISPER}|Thord falls", hidden.decode())
    assert await export(tmp_path / "later", "--from", tmp_path / "plain", *keyed) == hidden

    his = await export(tmp_path / "his", *hall.http, "--player", "skarphéðinn", *keyed)
    assert len(games_of(his)) == 1
    assert parts_of(his).logs.items() <= parts_of(hidden).logs.items()
    assert ids(his) <= ids(hidden)

    other = "--pseudonymize", "--key-file", tmp_path / "other.key", "--chat", "all"
    with_chat = await export(tmp_path / "other", "--from", tmp_path / "plain", *other)
    assert not ids(with_chat) & ids(hidden)
    assert WHISPER in with_chat.decode()


async def test_a_server_s_export_is_resumed_to_the_same_bytes(hall, tmp_path):
    keyed = "--pseudonymize", "--key-file", tmp_path / "key"
    for name, options in ("a.jsonl", hall.bus), ("b.gz", (*hall.http, *keyed)):
        out = tmp_path / name
        whole = await export(out, *options)
        for size in 200, len(whole) // 2, len(whole) - 400, len(whole) - 1:
            out.unlink()
            (tmp_path / f"{name}.partial").write_bytes(whole[:size])
            assert await export(out, *options, "--resume") == whole
    assert not list(tmp_path.glob("*.partial"))


async def test_a_file_is_not_resumed_as_another_export(hall, tmp_path):
    out, partial = tmp_path / "out", tmp_path / "out.partial"
    cut = (await export(tmp_path / "whole", *hall.bus))[:-10]
    partial.write_bytes(cut)
    for options, cause in (
        ([*hall.bus, "--format", "blitz"], "its format is not set, and now it is blitz"),
        ([*hall.bus, "--until", "2001-01-01"], "its until is"),
        ([*hall.bus, "--pseudonymize", "--key-file", tmp_path / "key"], "is another export"),
        ([*hall.bus, "--chat", "public"], "not those that the source gives now"),
        (hall.http, "not those that the source gives now"),
    ):
        with pytest.raises(Failure, match=cause):
            await export(out, *options, "--resume")
        assert partial.read_bytes() == cut


async def test_the_client_rides_out_cut_connections(hall):
    egil = hall.private["Egil"]
    whole = await got(hall, egil)
    marks = [
        b'"selection"',
        b"gothi.report.written",
        b"seat.reassigned",
        b'"refund"',
        b"export.end",
    ]
    async with cutting(hall.stack.url, marks) as url, AsyncClient(url, token=egil.token) as client:
        assert b"".join([it async for it in client.export()]) == whole
    assert marks == []

    async with (
        cutting(hall.stack.url, [b"seat.reassigned"]) as url,
        AsyncClient(url, token=egil.token, retry_seconds=0) as client,
        aclosing(client.export()) as lines,
    ):
        last = await last_before(ApiError, lines)
    assert (last["type"], last["subject"]) == ("gothi.export.game.v1", hall.private.game)


async def test_tables_are_the_same_with_a_file_beside_them_or_without(hall, tmp_path):
    await export(tmp_path / "out.gz", *hall.bus, "--parquet", tmp_path / "one")
    await asyncio.to_thread(export_now, *hall.bus, "--parquet", tmp_path / "two")
    one, two = (
        {it.name: it.read_bytes() for it in (tmp_path / n).iterdir()} for n in ("one", "two")
    )
    assert one == two
    assert pyarrow.parquet.read_table(tmp_path / "one/ledger.parquet").num_rows == 18


async def test_the_command_writes_to_a_pipe(hall, tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "gothi_cli", "export", *hall.bus),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    written, said = await process.communicate()
    assert (process.returncode, written) == (0, await export(tmp_path / "out", *hall.bus))
    assert re.fullmatch(r"Exported 3 games that ended before .* hash \w{64}\.\n", said.decode())
