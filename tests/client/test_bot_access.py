"""How `gothi bot` finds its policy, its server, its account and its table."""

import asyncio
import json
import pickle
import re
import sys

import pytest

from gothi_bots import SimplePolicy
from gothi_cli.bot.access import LOCAL_SERVER, Link, find_server, given_token, read_link
from gothi_cli.bot.account import local_token
from gothi_cli.bot.mover import Manner, Mover
from gothi_cli.bot.run import run_bot
from gothi_cli.failure import Failure
from gothi_cli.policies import policy_named
from gothi_events.game import GameStarted
from tests.docs.pages import blocks
from tests.harness.stack import PATIENCE, told
from tests.harness.table import UNHURRIED, Table

SIMPLE = Manner(SimplePolicy, linger=0, patience=PATIENCE)


@pytest.fixture(autouse=True)
def _a_home_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setattr("typer.get_app_dir", lambda _: tmp_path / "gothi")
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.chdir(tmp_path)


def test_the_first_bot_of_the_docs_is_short_and_is_found_however_it_is_saved(tmp_path):
    source = blocks("docs/python.md", "python")[0]
    assert len(source.splitlines()) <= 30
    for name in ("the_raider.py", "random.py"):
        (tmp_path / name).write_bytes(source.replace("\n", "\r\n").encode("utf-8-sig"))
    for name in ("the_raider:Raider", "random.py:Raider"):
        assert type(pickle.loads(pickle.dumps(policy_named(name)))()).__name__ == "Raider"
    assert hasattr(sys.modules["random"], "Random")
    (tmp_path / "random.py").unlink()


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("clever", "", "no policy 'clever'. Give simple, negotiating, module:Class"),
        ("nowhere:Bot", "", "no module nowhere"),
        ("nowhere.py:Bot", "", "no file nowhere.py"),
        ("a.py:Bot", "", "a.py has no Bot"),
        ("b.py:Bot", "\nimport nowhere", r"No module named 'nowhere' \(b.py, line 2\)"),
        ("c.py:Bot", "class Bot(", "SyntaxError.*line 1"),
        ("d.py:Bot", "class Bot: ...", "no method play"),
        ("e.py:Bot", "def Bot(size): ...", "cannot be made with no arguments.*size"),
    ],
)
def test_a_policy_that_cannot_be_had_says_why(tmp_path, name, source, cause):
    if name[1:4] == ".py":
        (tmp_path / name[:4]).write_text(source)
    with pytest.raises(Failure, match=cause):
        policy_named(name)


def test_a_link_names_a_local_server_but_never_draws_a_token_elsewhere():
    near, far = read_link(" localhost:9000/games/g1#abc\n"), read_link("https://x.example/games/g2")
    assert (near, far.invite) == (Link("http://localhost:9000", "g1", "abc"), None)
    assert find_server(None, None) == LOCAL_SERVER
    assert find_server(None, near) == near.server
    assert find_server("127.0.0.1:9000/", near) == "http://127.0.0.1:9000"
    assert find_server("X.example/api/v1", far) == "https://x.example"
    for server in (None, "https://y.example"):
        with pytest.raises(Failure, match="give that as --server"):
            find_server(server, far)
    for server in ("ftp://x.example", "http://", "localhost:port", "localhost:99999"):
        with pytest.raises(Failure, match="no server's address"):
            find_server(server, None)
    with pytest.raises(Failure, match="no table's link"):
        read_link("abc")


def test_a_token_is_found_in_the_file_that_gothi_bot_keeps(tmp_path):
    (file := tmp_path / "bot.json").write_text('{\n  "token": "a-b_c",\n  "owner": "Owner 1"\n}')
    assert given_token(file) == "a-b_c"


def test_a_token_is_read_as_it_is_saved_and_never_quoted(tmp_path, monkeypatch):
    assert given_token(None) is None
    monkeypatch.setenv("GOTHI_TOKEN", "gothi_one\n")
    assert given_token(None) == "gothi_one"
    for encoding in ("ascii", "utf-8-sig", "utf-16"):
        (file := tmp_path / "token").write_bytes(" gothi_two\r\n".encode(encoding))
        assert given_token(file) == "gothi_two"
    for saved in (b"", b"gothi_two\ngothi_three", b"gothi_\xff"):
        file.write_bytes(saved)
        with pytest.raises(Failure, match=r"token must hold a token, and nothing else\.$"):
            given_token(file)
    with pytest.raises(Failure, match="cannot be read"):
        given_token(tmp_path)


async def test_a_local_account_is_a_bots_and_is_kept_for_as_long_as_it_holds(server, tmp_path):
    token = await local_token(server.url, "Raven/..", 0)
    assert await local_token(server.url, "raven/..", 0) == token
    me = await server.client(token).me()
    assert (me.name, me.bot) == ("Raven/..", True)
    (file,) = (tmp_path / "gothi" / "bots").iterdir()
    assert file.stat().st_mode & 0o777 == 0o600
    kept = json.loads(file.read_text())
    await (owner := server.client()).sign_in(kept["owner"], kept["password"])
    assert [it.id for it in await owner.account.bots()] == [me.id]

    await server.client(token).sign_out()
    again = await server.client(await local_token(server.url, "Raven/..", 0)).me()
    assert re.fullmatch(r"Raven/\.\. \w{4}", again.name)


async def test_it_plays_only_from_a_bots_account(server, monkeypatch):
    person = await server.player()
    for token, cause in [
        ((await person.account.make_token("mine")).token, "is a person's"),
        ("gothi_wrong", "Make a bot on your account's page"),
    ]:
        with pytest.raises(Failure, match=cause):
            await run_bot(server.url, token, "Raven", SIMPLE)
    monkeypatch.setattr("gothi_cli.bot.run.is_local", lambda _: False)
    with pytest.raises(Failure, match="needs a token"):
        await run_bot(server.url, None, "Raven", SIMPLE)
    assert (await person.me()).games == ()


async def test_it_takes_an_invite_and_goes_on_with_all_its_tables(server, capsys):
    host = await server.player()
    bot = server.client((await host.account.make_bot("Raven")).token)
    table = await host.create_game(bots=5, phases=UNHURRIED)
    with pytest.raises(Failure, match="invite"):
        await run_bot(server.url, bot.token, "", SIMPLE, link=Link(server.url, table.id, "wrong"))
    link = read_link(f"{server.url}/games/{table.id}#{table.invite}")
    first = asyncio.create_task(run_bot(server.url, bot.token, "", SIMPLE, link=link))
    await server.event(table.id, GameStarted)
    await told(bot, table.id, "orders.accepted")
    first.cancel()

    other = await bot.create_game(bots=6, phases=UNHURRIED)
    waiting = await bot.create_game()
    again = asyncio.create_task(run_bot(server.url, bot.token, "", SIMPLE))
    await told(bot, other.id, "orders.accepted")
    again.cancel()
    await asyncio.gather(first, again, return_exceptions=True)
    out = capsys.readouterr().out
    assert out.count("sits down") == 4 and f"/games/{waiting.id}#{waiting.invite}" in out
    assert len((await bot.me()).games) == 3

    await bot.cancel_game(waiting.id)
    link = Link(server.url, waiting.id, None)
    assert await run_bot(server.url, bot.token, "", SIMPLE, link=link) == 1
    assert capsys.readouterr().out.endswith("The table was cancelled.\n")


async def test_it_says_so_when_its_seat_is_lost(server, capsys, monkeypatch):
    people = await asyncio.gather(*(server.player() for _ in range(6)))
    bot = server.client((await people[0].account.make_bot("Raven")).token)
    table = await Table.open(server, [bot, *people], substitutes=True)
    sheets = {gothi: {} for gothi in table.seats if gothi != "Aud"}
    await table.play(sheets)
    del table.seats["Aud"]
    await bot.ready(table.game, 2, "open_comms")
    asked = asyncio.Event()

    async def stalled(mover, view):
        asked.set()
        await told(bot, table.game, "seat.lost")
        await move(mover, view)

    move = Mover.move
    monkeypatch.setattr(Mover, "move", stalled)
    async with asyncio.timeout(PATIENCE):
        playing = asyncio.create_task(run_bot(server.url, bot.token, "", SIMPLE))
        await asked.wait()
        await table.reconcile(sheets)
        assert await playing == 1
    assert "It lost its seat in turn" in capsys.readouterr().out
