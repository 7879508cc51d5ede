"""`gothi verify` on the kept export: cut, edited, reordered, spliced and forged."""

import gzip
import os
import pty
import re
import subprocess
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from io import StringIO
from string import ascii_lowercase, digits

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from gothi_cli.analysis.parquet import write_tables
from gothi_cli.failure import Failure
from gothi_cli.logs.reading import games_in
from gothi_cli.logs.verify import verify_file
from gothi_events.export import SEAL
from gothi_events.game_log import encoded, link
from tests.cli.logbook import KEPT, PEACE, of_kind, parsed, rehashed
from tests.harness.processes import COMMAND
from tests.rules.strategies import seeded

PACKED = (KEPT / "export.jsonl.gz").read_bytes()
WHOLE = gzip.decompress(PACKED)
LINES = parsed(WHOLE.decode())
HEADER, END = LINES[0], LINES[-1]
_SEALS = [at for at, it in enumerate(LINES) if it["type"] == SEAL]
GAMES = [LINES[after + 1 : at + 1] for after, at in zip([0, *_SEALS], _SEALS, strict=False)]
"""The lines of each, with its seal."""
SUBSTITUTE, BLOODLESS, CANCELLED, STAKED, REFUNDED, PRIVATE = range(6)


@pytest.fixture(scope="module")
def verify(tmp_path_factory):
    file = tmp_path_factory.mktemp("exports") / "games"

    def run(saved):
        file.write_bytes(saved if isinstance(saved, bytes) else b"".join(map(encoded, saved)))
        with redirect_stdout(StringIO()) as told:
            return verify_file(str(file)), told.getvalue()

    return run


def joined(games, header=HEADER, end=END):
    return [header, *(line for game in games for line in game), end]


def forged(games, **header):
    """An export of these games as a careful forger would leave it."""
    first = HEADER | header
    last = first = first | {"hash": link("", first)}
    made, count = [], 0
    for *log, seal in games:
        *events, trailer = rehashed(log)
        count += len(events)
        seal = seal | {"games": len(made) + 1, "count": count, "log": trailer["hash"]}
        last = seal | {"hash": link(last["hash"], seal)}
        made.append([*events, trailer, last])
    end = END | {"games": len(made), "count": count}
    return joined(made, first, end | {"hash": link(last["hash"], end)})


def place(verdict):
    """What a failure names, and its line."""
    status, told = verdict
    found = re.fullmatch(r"FAILED: (.*?) on line (\d+): .*\.\n", told)
    assert status == 1 and found, told
    return found[1], int(found[2])


def assert_names(verdict, number):
    """It names this line of the kept export, and what there is to name of its game and event."""
    (named, line), true = place(verdict), LINES[number - 1]
    assert line == number
    if true.get("number", 1) > 1:
        assert f"of game {true['subject']}" in named
        assert named.startswith((f"event {true['number']} ", "the trailer"))
    elif "count" in true and "subject" in true:
        assert f"of game {true['subject']}" in named


def test_the_summary_has_the_counts_the_hash_and_what_was_not_checked(verify):
    status, told = verify(WHOLE)
    first, coins, _, last_hash, unchecked = told.splitlines()
    assert status == 0 and forged(GAMES) == LINES
    assert first == f"OK: an export of 6 games, {END['count']} events, 9 turns."
    assert coins.endswith(f"Ledger entries: {sum(len(it[-1]['ledger']) for it in GAMES)}.")
    assert END["hash"] in last_hash
    assert "set to burn a bloodless peace" in unchecked and "ledger" not in unchecked
    assert "the ledger's entries" in verify(GAMES[STAKED][:-1])[1].partition("Not checked")[2]
    assert verify(forged([]))[1].startswith("OK: an export of 0 games")


def test_joined_files_are_told_one_by_one(verify):
    status, told = verify(PACKED + gzip.compress(PEACE.read_bytes()) + PACKED)
    assert status == 0 and told.startswith("OK: 2 exports and 1 lone log, one after another: 13 g")
    assert re.findall(r"^\d\. \w+", told, re.MULTILINE) == ["1. An", "2. Game", "3. An"]
    assert "Games that come again, and are counted again: 6." in told
    assert "And 2 more." in verify(GAMES[CANCELLED][:-1] * 12)[1]


@seeded(40)
@given(st.integers(1, len(WHOLE) - 2))
def test_a_cut_at_any_byte_fails_on_its_line(verify, size):
    verdict = verify(WHOLE[:size])
    assert_names(verdict, WHOLE[: size - 1].count(b"\n") + 1)
    assert " cut " in verdict[1]


@pytest.mark.parametrize("count", [1, *(at + it for at in _SEALS for it in (0, 1))])
def test_a_cut_between_games_fails_even_if_another_file_follows(verify, count):
    assert_names(verify(LINES[:count]), count)
    assert place(verify(LINES[:count] + LINES)) == ("the export's header", count + 1)


@seeded(40)
@given(st.integers(2, len(PACKED) - 1) | st.integers(len(PACKED) - 9, len(PACKED) - 1))
def test_a_cut_inside_gzip_fails(verify, size):
    verdict = verify(PACKED[:size])
    assert place(verdict) and verdict[1].endswith(": the gzip data is cut short.\n")


@seeded(40)
@given(st.integers(0, len(LINES) - 1), st.integers(0), st.sampled_from(ascii_lowercase + digits))
def test_an_edit_of_any_character_fails_on_its_line(verify, at, column, letter):
    lines = WHOLE.decode().split("\n")
    column %= len(line := lines[at])
    assume(line[column] != letter)
    lines[at] = line[:column] + letter + line[column + 1 :]
    assert_names(verify("\n".join(lines).encode()), at + 1)


@seeded(40)
@given(st.sampled_from(["drop", "double", "swap"]), st.data())
def test_a_line_that_is_dropped_doubled_or_swapped_fails_there(verify, deed, data):
    lines = list(LINES)
    at = data.draw(st.sampled_from(_SEALS) | st.integers(1, len(lines) - 2))
    if deed == "drop":
        del lines[at]
    elif deed == "double":
        lines.insert(at, lines[at - 1])
    else:
        other = data.draw(st.integers(at + 1, len(lines) - 1))
        lines[at], lines[other] = lines[other], lines[at]
    named, line = place(verify(lines))
    # Another game's first event is as good a start as any, so that shows in the next line.
    assert line == at + 1 + (LINES[at].get("number") == lines[at].get("number") == 1), named


@seeded(40)
@given(st.sampled_from(["drop", "double", "swap", "splice"]), st.permutations(range(len(GAMES))))
def test_a_game_that_is_dropped_doubled_swapped_or_from_another_export_fails(verify, deed, order):
    games, (at, other) = list(GAMES), order[:2]
    if deed == "drop":
        del games[at]
    elif deed == "double":
        games.insert(at := at + 1, games[at - 1])
    elif deed == "swap":
        games[at], games[other], at = games[other], games[at], min(at, other)
    else:
        seals = of_kind(forged(GAMES, selection={"format": "blitz"}), "export.game")
        games[at] = [*games[at][:-1], seals[at]]
    line = 1 + sum(map(len, games[: at + 1]))
    assert place(verify(joined(games))) == (
        (f"the seal of game {games[at][0]['subject']}", line)
        if at < len(games)
        else ("the export's end", line + 1)
    )


def test_a_log_that_is_put_in_or_put_in_anothers_place_fails(verify):
    stranger, (*_, seal) = parsed(PEACE.read_text("utf-8")), GAMES[0]
    assert "has no seal" in verify(joined([stranger, *GAMES]))[1]
    assert "it seals another log" in verify(joined([[*stranger, seal], *GAMES[1:]]))[1]
    assert "whose header is missing" in verify(LINES[1:])[1]


def test_a_doubled_game_fails_with_every_hash_made_anew(verify):
    verdict = verify(forged([*GAMES, GAMES[0]]))
    assert place(verdict)[1] == len(LINES) and "has this game already, on line 2" in verdict[1]


def test_a_dropped_game_with_every_hash_made_anew_is_shown_only_by_the_hash(verify):
    status, told = verify(forged(GAMES[1:]))
    assert status == 0 and END["hash"] not in told
    assert "all those and only those that were asked for" in told.partition("Not checked")[2]


def test_a_forged_outcome_in_a_later_game_is_laid_at_its_event(verify):
    games = deepcopy(GAMES)
    line = of_kind(games[PRIVATE], "turn.reconciled")[0]
    line["data"]["outcome"]["skalds"]["Aud"] = False
    verdict = verify(forged(games))
    assert_names(verdict, LINES.index(GAMES[PRIVATE][line["number"] - 1]) + 1)
    assert "skalds.Aud is False in the log, and True in the replay" in verdict[1]


@seeded(40)
@given(st.sampled_from(["drop", "double", "millionths", "source", "destination"]), st.data())
def test_any_forged_ledger_entry_fails_at_its_seal(verify, deed, data):
    *log, seal = data.draw(st.sampled_from(GAMES[:PRIVATE]))
    entries = deepcopy(seal["ledger"])
    at = data.draw(st.integers(0, len(entries) - 1))
    if deed == "drop":
        del entries[at]
    elif deed == "double":
        entries.insert(at, entries[at])
    else:
        entries[at][deed] = entries[at][deed] + 1 if deed == "millionths" else "player:forger"
    verdict = verify(forged([[*log, seal | {"ledger": entries}]]))
    assert place(verdict) == (f"the seal of game {seal['subject']}", len(log) + 2)


def to_the_leaver(game, entries):
    change = of_kind(game, "seat.reassigned")[0]["data"]
    taker, leaver = (f"player:{it}" for it in (change["occupant"]["player"], change["leaver"]))
    return [it | {"destination": leaver} if it["destination"] == taker else it for it in entries]


def burned(_, entries):
    mint, out, *_ = entries
    return [mint, out | {"purpose": "burn", "destination": "burn", "millionths": 8_000_000}]


def paid(game, entries):
    mint, burn = entries
    egil = f"player:{game[0]['data']['seats']['Egil']['player']}"
    return [
        mint,
        burn | {"purpose": "winnings", "destination": egil, "millionths": 7_000_000},
        burn | {"purpose": "developers", "destination": "developers", "millionths": 1_000_000},
    ]


@pytest.mark.parametrize(
    ("which", "forge", "cause"),
    [
        (SUBSTITUTE, to_the_leaver, "and lacks winnings of 4.5 from escrow:"),
        (SUBSTITUTE, burned, "it has burn of 8 from escrow:"),
        (SUBSTITUTE, lambda _, it: it[::-1], "the escrow did not yet hold the coins"),
        (SUBSTITUTE, lambda *_: [], "it lacks mint of 8 from mint"),
        (CANCELLED, paid, "and lacks burn of 8"),
        (STAKED, lambda *_: [], "the ledger lacks the stake of player:"),
        (STAKED, lambda _, it: [e for e in it if e["purpose"] != "refund"], "should have kept 0."),
        (REFUNDED, lambda _, it: it[:-1], "the escrow kept 0.5 of the coins of player:"),
        (PRIVATE, lambda *_: GAMES[0][-1]["ledger"], "a private game moves no coins"),
        (BLOODLESS, paid, None),
    ],
)
def test_a_ledger_must_fit_the_ending_and_the_kind(verify, which, forge, cause):
    *log, seal = GAMES[which]
    status, told = verify(forged([[*log, seal | {"ledger": forge(log, seal["ledger"])}]]))
    assert (status == 1 and cause in told) if cause else status == 0, told


def test_a_folder_of_tables_is_checked_against_its_manifest(tmp_path, capsys):
    write_tables(games_in(str(PEACE)), folder := tmp_path / "tables")
    assert verify_file(str(folder)) == 0
    assert "Not checked: any seed, outcome or payout" in capsys.readouterr().out
    with pytest.raises(Failure, match="without --parquet"):
        verify_file(str(table := folder / "games.parquet"))
    table.write_bytes(table.read_bytes()[:-1])
    assert verify_file(str(folder)) == 1
    assert capsys.readouterr().out.startswith(f"FAILED: {table} was cut or changed")
    (folder / "manifest.json").unlink()
    with pytest.raises(Failure, match="without --parquet"):
        verify_file(str(folder))


def test_gzip_is_taken_on_standard_input_with_progress_on_a_terminal():
    screen, terminal = pty.openpty()
    done = subprocess.run(
        [*COMMAND, "verify", "-"],
        input=PACKED,
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        check=True,
    )
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # as Linux says that a terminal has no more
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    assert b"Verifying" in shown and done.stdout.startswith(b"OK: an export of 6 games")
