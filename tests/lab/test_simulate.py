"""`gothi simulate`, from its arguments to its file."""

import gzip
import os
import pty
import re
import signal
import subprocess
import sys
from collections import Counter
from contextlib import suppress

import orjson
import pytest
from typer.testing import CliRunner

from gothi_cli.failure import Failure
from gothi_cli.lab.batch import Batch, seat_policies
from gothi_cli.lab.game import Result, names_in
from gothi_cli.lab.summary import Summary
from gothi_cli.logs.reading import games_in
from gothi_cli.main import app
from gothi_events.game import MessageSent, ReportWritten
from tests.lab.policies import GREETING

OWN = "tests.lab.policies:"
MIX = f"--games 4 --seed 5 --rule elite_points=0 --policy {OWN}Whimsical --policy {OWN}Whimsical"
MIX += " --policy negotiating --policy Simple"
GOTHI = [sys.executable, "-m", "gothi_cli", "simulate"]


def gothi(*arguments):
    words = [word for it in arguments for word in (it.split() if type(it) is str else [str(it)])]
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def facts(file, kind):
    return [it.data for game in games_in(str(file)) for it in game.events if type(it.data) is kind]


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    file = tmp_path_factory.mktemp("lab") / "mixed.jsonl"
    gothi("simulate --jobs 1 --out", file, MIX)
    return file


def test_a_mix_of_policies_under_other_rules_passes_verify(mixed):
    assert gothi("verify", mixed).startswith("OK: an export of 4 games")
    for game in games_in(str(mixed)):
        assert game.events[0].data.ruleset.elite_points == 0
        assert Counter(game.policies.values()) == {
            f"{OWN}Whimsical": 2,
            "negotiating": 1,
            "simple": 4,
        }
        assert {line.data.sender for line in game.events if GREETING in text_of(line)} <= {
            name for name, policy in game.policies.items() if policy.endswith("Whimsical")
        }


def text_of(event):
    return event.data.text if type(event.data) is MessageSent else ""


def test_each_line_has_its_fact_as_a_server_would_store_it(mixed):
    lines = [orjson.loads(it) for it in mixed.read_text().splitlines()]
    events = [it for game in games_in(str(mixed)) for it in game.events]
    stored = [orjson.loads(it.encode()) for it in events]
    assert [
        {key: it for key, it in line.items() if key not in ("number", "hash")}
        for line in lines
        if "number" in line
    ] == stored


def test_a_policy_that_repeats_itself_is_heard_once_a_turn(mixed):
    for game in games_in(str(mixed)):
        said = [it.data for it in game.events if GREETING in text_of(it)]
        assert set(Counter(said).values()) == {1}


def test_the_bytes_hang_on_neither_the_jobs_nor_the_process_nor_what_a_policy_prints(mixed):
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    command = [*GOTHI, *MIX.split(), "--jobs", "3", "--out", "-"]
    done = subprocess.run(command, env=environment, capture_output=True, check=True)
    assert done.stdout == mixed.read_bytes()
    assert b"thinking" in done.stderr and b"Endings" in done.stderr


def test_one_game_can_be_played_again_alone_and_another_seed_gives_others(mixed, tmp_path):
    alone, other = tmp_path / "alone.jsonl", tmp_path / "other.jsonl"
    gothi("simulate", MIX, "--first 3 --games 1 --out", alone)
    gothi("simulate", MIX, "--seed 6 --first 3 --games 1 --out", other)
    hashes = [it.hash for it in games_in(str(mixed))]
    assert [it.hash for it in games_in(str(alone))] == [hashes[2]]
    assert next(games_in(str(other))).hash not in hashes


def test_gzip_holds_the_same_lines_and_prose_is_written_only_when_asked_for(tmp_path):
    plain, zipped = tmp_path / "a.jsonl", tmp_path / "a.jsonl.GZ"
    for file in (plain, zipped):
        summary = gothi("simulate --games 3 --rule turn-limit=2 --prose --out", file)
    assert "100.0% winter" in summary
    assert gzip.decompress(zipped.read_bytes()) == plain.read_bytes()
    assert gothi("verify", zipped).startswith("OK")
    assert all(it.prose.headline for it in facts(zipped, ReportWritten))
    gothi("simulate --games 1 --out", zipped)
    assert {it.prose.headline for it in facts(zipped, ReportWritten)} == {""}


@pytest.mark.parametrize(
    ("policy", "deed"),
    [
        ("Raises", "raised KeyError"),
        ("Exits", "raised SystemExit."),
        ("Dies", "ended with the status 3"),
        ("Overreaches", "illegal move: Only a Hero can order berserker"),
        ("ForgetsToReturn", "returned a NoneType, not a Move"),
        ("GivesADict", "gave a dict as its sheet"),
        ("TalksToHimself", "is the sender"),
        ("Stammers", "half a character"),
    ],
)
def test_a_policys_fault_names_its_seed_turn_and_gothi_and_spoils_no_file(policy, deed, tmp_path):
    (file := tmp_path / "games.jsonl").touch()
    with pytest.raises(Failure) as raised:
        gothi(f"simulate --seed 9 --jobs 2 --policy {OWN}{policy} --policy simple --out", file)
    where = f"{policy}, as {names_in('9-1')[0]} in turn 2 of the game with the seed 9-1"
    assert deed in str(raised.value) and where in str(raised.value)
    assert "--seed 9 --first 1 --games 1" in str(raised.value)
    assert [it.stat().st_size for it in tmp_path.iterdir()] == [0]


def test_ctrl_c_at_a_terminal_ends_the_bar_and_names_the_policy_that_hangs(tmp_path):
    screen, terminal = pty.openpty()
    options = f"--jobs 1 --policy {OWN}Hangs --policy simple --out {tmp_path}/games.jsonl"
    shown = b""
    with subprocess.Popen(
        [*GOTHI, *options.split()],
        stderr=terminal,
        start_new_session=True,
        env=os.environ | {"TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        os.close(terminal)
        while b"hanging" not in shown:
            shown += os.read(screen, 4096)
        os.killpg(command.pid, signal.SIGINT)
        with suppress(OSError):  # the terminal closes when the worker has gone too
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert command.returncode == 130
    assert re.search(rb"Games.*0/100", shown) and b"Traceback" not in shown
    assert (
        f"Hangs, as {names_in('0-1')[0]} in turn 2 of the game with the seed 0-1" in shown.decode()
    )
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rule elite=2", "There is no rule 'elite'. Use elite_points,"),
        ("--rule elite_points", "needs a whole number"),
        ("--rule turn_limit=0", "turn_limit: Input should be greater than or equal to 1"),
        ("--rule turn_limit=2 --rule Turn-Limit=3", "given twice"),
        (f"--seed {2**64}", "at most 15 digits"),
        ("--policy clever", "There is no policy 'clever'"),
        ("--policy simple " * 8, "There are 8 policies"),
        ("--out missing/games.jsonl", "Cannot write missing/games.jsonl: No such file"),
        ("--out .", "Is a directory"),
        ("--out games.parquet", "JSON Lines, not .parquet"),
        ("--out diary.txt", "is no simulation"),
    ],
)
def test_a_slip_is_named_before_anything_is_written(options, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "diary.txt").write_text("Dear diary")
    with pytest.raises(Failure, match=re.escape(cause)):
        gothi("simulate", options)
    assert [it.read_text() for it in tmp_path.iterdir()] == ["Dear diary"]


def test_a_policys_interval_is_over_games_and_not_over_its_seats():
    summary = Summary(Batch(games=100, policies=seat_policies(["mine:Bot", "simple"])))
    for number in range(100):
        won = number % 2
        shares = (1, 0, 0, 0, 0, 0, 0) if won else (0, 1, 0, 0, 0, 0, 0)
        summary.add(Result(number, "domination" if won else "peace", 10 + 2 * won, shares))
    # The standard error of 100 fair tosses is 0.05025.
    assert summary.lines()[1:6] == [
        "Endings  50.0% peace, 50.0% domination",
        "Turns    11.0 ± 0.2 a game, from 10 to 12; 1,100 in all",
        "A seat's share of the pot, where a seventh is 14.3%:",
        "  mine:Bot  1 seat   50.0% ± 9.8%",
        "  simple    6 seats  8.3% ± 1.6%",
    ]
