"""`gothi up`: starting, stopping, and saying why it cannot start."""

import asyncio
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import aclosing, closing

import httpx
import psutil
import pytest

from gothi_cli.nats_server import find_program
from tests.harness.processes import complaint, gothi, is_alive
from tests.harness.stack import PASSWORD

TOO_OLD = "echo 'nats-server: v2.11.9'"


@pytest.fixture
def up(tmp_path):
    """A `gothi up` that is expected to give up."""

    def run(*flags, **settings):
        return gothi("up", "--port", 0, "--data", tmp_path / "data", *flags, **settings)

    return run


def script(folder, body):
    path = folder / "nats-server"
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


async def get(url):
    async with httpx.AsyncClient(trust_env=False) as http:
        return await http.get(url)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["SIGINT", "SIGTERM"])
async def test_it_prints_its_url_and_stops_cleanly_with_a_feed_open(processes, number):
    up = await processes.up()
    assert re.fullmatch(r"Gothi is ready at http://127\.0\.0\.1:[1-9]\d*", up.greeting)
    assert (await get(f"{up.url}/readyz")).status_code == 200
    player, nats = await processes.player(), up.nats
    game = await player.create_game(format="blitz", bots=6)

    async with aclosing(player.feed(game.id)) as feed:
        assert (await anext(feed)).type == "game.started"
        assert await up.stop(number) == 0
    assert up.stderr == ""
    assert not is_alive(nats)
    assert "Server Exiting" in (processes.data / "nats.log").read_text()
    assert not (processes.data / "nats.url").exists()


async def test_a_second_one_is_refused_the_folder_and_harms_nothing(processes, up):
    first = await processes.up()
    nats = first.nats
    assert complaint(await asyncio.to_thread(up)) == (
        f"The data folder {processes.data} is in use by another `gothi up`. "
        "Choose another with --data."
    )
    await processes.player()
    assert first.nats == nats
    for secret in ("", "nats.conf", "nats.url"):
        assert (processes.data / secret).stat().st_mode & 0o077 == 0


async def test_its_nats_server_syncs_every_write_and_listens_on_loopback(processes, tmp_path):
    monitored = script(tmp_path, f'exec "{find_program(None)}" "$@" --http_port -1')
    up = await processes.up(nats_server=monitored)
    places = {it.laddr for it in up.nats.net_connections() if it.status == psutil.CONN_LISTEN}
    assert {place.ip for place in places} == {"127.0.0.1"}
    bus_port = int((processes.data / "nats.url").read_text().rpartition(":")[2])
    (port,) = {place.port for place in places} - {bus_port}

    told = (await get(f"http://127.0.0.1:{port}/varz")).json()
    assert told["jetstream"]["config"]["sync_always"] is True
    assert told["auth_required"] is True


async def test_a_stale_pid_file_kills_nobody_and_a_relative_nats_server_is_found(
    processes, tmp_path
):
    script(tmp_path, f'exec "{find_program(None)}" "$@"')
    command = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    bystander = await asyncio.create_subprocess_exec(*command, stdin=subprocess.PIPE)
    try:
        processes.data.mkdir()
        (processes.data / "nats.pid").write_text(str(bystander.pid))
        up = await processes.up(nats_server="./nats-server")
    finally:
        await bystander.communicate(b"")
    assert bystander.returncode == 0
    assert await up.stop() == 0


async def test_the_data_folder_may_have_any_name_and_a_too_old_nats_server_is_passed_over(
    processes, tmp_path, tmp_path_factory, monkeypatch
):
    monkeypatch.delenv("GOTHI_NATS_SERVER", raising=False)
    programs = tmp_path_factory.mktemp("programs")
    script(programs, f'echo "$@" >> "{programs}/calls"; {TOO_OLD}')
    processes.data = tmp_path / "Njáll's 100%25 saga? #1"
    await processes.up(PATH=f"{programs}{os.pathsep}{os.defpath}")
    assert (programs / "calls").read_text() == "-v\n"
    await processes.player()
    assert [it for it in tmp_path.iterdir() if "stderr" not in it.name] == [processes.data]


def test_a_taken_port_is_named(up):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        told = complaint(up("--port", port))
    assert told == f"Port {port} on 127.0.0.1 is in use. Choose another with --port."


@pytest.mark.parametrize(("below", "cause"), [("", "it is a file"), ("data", "Not a directory")])
def test_a_data_path_that_is_a_file_is_named(up, tmp_path, below, cause):
    (tmp_path / "notes").write_text("mine")
    data = tmp_path / "notes" / below
    assert complaint(up("--data", data)) == f"Cannot use {data} as the data folder: {cause}."
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.parametrize("name", ["nats.conf", "nats.log", "nats.pid", "nats.url"])
def test_a_file_that_it_cannot_write_is_named(up, tmp_path, name):
    (tmp_path / "data" / name).mkdir(parents=True)
    assert complaint(up()) == f"Cannot write {tmp_path / 'data' / name}: Is a directory."


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (None, "no such program can be run"),
        (TOO_OLD, "is too old: it is 2.11.9, and Gothi needs 2.12 or later"),
        ("echo hello", "is not a nats-server"),
    ],
)
def test_a_nats_server_setting_that_will_not_do_is_named(up, tmp_path, body, cause):
    program = script(tmp_path, body) if body else tmp_path / "absent"
    told = complaint(up(nats_server=program))
    assert told.startswith(f"GOTHI_NATS_SERVER is {program}, ") and cause in told


def test_a_nats_server_that_dies_at_once_is_quoted(up, tmp_path):
    body = '[ "$1" = -v ] && echo "nats-server: v2.12.0" || echo "[1] [FTL] No space left" >&2'
    told = complaint(up(nats_server=script(tmp_path, body)))
    assert told == "nats-server did not start: No space left."


@pytest.mark.parametrize(
    ("flags", "settings", "cause"),
    [
        (["--port", 70000], {}, "--port cannot be 70000: "),
        (["--host", "a..b"], {}, "Cannot listen on host a..b, port 0: "),
        ([], {"shards": "many"}, "GOTHI_SHARDS cannot be 'many': "),
        ([], {"log_level": "\x1b[31mloud"}, r"GOTHI_LOG_LEVEL cannot be '\x1b[31mloud': "),
        ([], {"trusted_proxies": "::1, nobody"}, "GOTHI_TRUSTED_PROXIES cannot be 'nobody': "),
        ([], {"min_phase_seconds": 9, "max_phase_seconds": 1}, "GOTHI_MIN_PHASE_SECONDS is more"),
        ([], {"database_url": "gothi.db"}, "GOTHI_DATABASE_URL must be postgresql://"),
    ],
)
def test_a_bad_setting_is_named(up, flags, settings, cause):
    assert complaint(up(*flags, **settings)).startswith(cause)


@pytest.mark.parametrize("flags", [["--port", "eighty"], ["--prot", 1], ["--host"]])
def test_a_bad_flag_is_named_in_one_line(up, flags):
    done = up(*flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch(rf"gothi: .*{flags[0]}.*\n", done.stderr)


def test_a_misspelled_setting_gets_a_hint(up):
    done = up("--port", 70000, shard=4)
    assert "GOTHI_SHARD is no setting and is ignored. Is it GOTHI_SHARDS?\n" in done.stderr


async def test_a_corrupt_read_model_is_named_and_deleting_it_is_the_cure(processes, up):
    first = await processes.up()
    game = await (await processes.player("Snorri")).create_game()
    assert await first.stop() == 0
    file = processes.data / "read-models/althing.sqlite"
    with closing(sqlite3.connect(file)) as database:
        (page,) = database.execute("PRAGMA page_size").fetchone()
    whole = file.read_bytes()

    for corrupt in (b"junk" * page, whole[: 2 * page], whole[:page].ljust(len(whole), b"\xff")):
        file.write_bytes(corrupt)
        told = complaint(await asyncio.to_thread(up))
        assert told.startswith(f"The read model {file} is damaged") and "Delete it" in told

    file.unlink()
    await processes.up()
    player = processes.client()
    await player.sign_in("Snorri", PASSWORD)
    assert [it.id for it in (await player.me()).games] == [game.id]
