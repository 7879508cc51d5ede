"""`gothi verify` on a kept log. The many edits of it go straight to the command's function."""

import json
import re
from functools import reduce
from operator import getitem

import pytest

from gothi_cli.logs.verify import verify_file
from gothi_rules.draws import seed_hash
from tests.cli.logbook import PEACE, of_kind, parsed, rehashed, written
from tests.cli.saved import SAVED
from tests.harness.processes import complaint, gothi

OTHER_GAME = "0-0000000000000000"

# Each is the kind of an event, which of that kind, a path into its data, and a new value.
FACTS = {
    "the seed": ("game.started", 0, "seed", "another"),
    "an outcome": ("turn.reconciled", 1, "outcome.battles.Thord.attack", 4),
    "the board": ("turn.reconciled", 1, "outcome.position.longhouses.Thord.owner", "Egil"),
    "an outcome's payout": ("turn.reconciled", 2, "outcome.ending.payout.Egil", "7"),
    "the payout": ("game.ended", 0, "ending.payout.Egil", "7"),
    "a Report's facts": ("report.written", 1, "account.vanquished", ["Thord"]),
    "an Intel": ("intel.gathered", 1, "findings.Gunnar.line_count", 9),
    "a line's author": ("message.sent", 2, "author", "Egil"),
    "a line's readers": ("message.sent", 0, "readers", ["Aud", "Egil", "Gunnar"]),
    "a sheet's turn": ("orders.submitted", 0, "turn", 2),
    "who was ready": ("readiness.declared", 0, "gothi", "Snorri"),
    "a phase": ("phase.started", 1, "phase", "solitary_analysis"),
}
CAUGHT_BY_THE_HASH_ALONE = {
    "a sheet": ("orders.submitted", 0, "sheet.skald.order", "mask"),
    "chat text": ("message.sent", 1, "text", "I never said that."),
    "prose": ("report.written", 0, "prose.headline", "Nothing happened"),
}
EDITS = FACTS | CAUGHT_BY_THE_HASH_ALONE


@pytest.fixture
def log():
    return parsed(PEACE.read_text(encoding="utf-8"))


@pytest.fixture
def verify(tmp_path, capsys):
    def run(saved):
        file = tmp_path / "log.jsonl"
        file.write_bytes(saved if isinstance(saved, bytes) else written(saved).encode())
        return verify_file(str(file)), capsys.readouterr().out

    return run


def edit(log, kind, which, path, value):
    line = of_kind(log, kind)[which]
    *steps, last = path.split(".")
    place = reduce(getitem, steps, line["data"])
    assert place[last] != value
    place[last] = value
    return line


def blamed(verdict):
    """The number of the event that a failure names."""
    status, told = verdict
    found = re.fullmatch(r"FAILED: event (\d+)\b.*\n", told)
    assert status == 1 and found, told
    return int(found[1])


def test_the_kept_log_still_passes(log):
    done = gothi("verify", PEACE)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[:2] == [
        f"OK: game {log[0]['subject']}, {len(log) - 1} events, 3 turns.",
        "It ended in peace. Payout: Aud 2.5, Egil 1, Njal 3.5.",
    ]


def test_a_failure_exits_1_with_the_event_its_line_and_both_values(log):
    number = edit(log, *FACTS["the payout"])["number"]
    done = gothi("verify", "-", stdin=b"\n" + written(log).encode())
    assert (done.returncode, done.stderr) == (1, "")
    assert done.stdout == (
        f"FAILED: event {number} (gothi.game.ended.v1) of game {log[0]['subject']} "
        f"on line {number + 1}: ending.payout.Egil is '7' in the log, and '1' in the replay.\n"
    )


def test_an_empty_file_is_no_log():
    assert complaint(gothi("verify", "-")) == "Standard input is empty."


@pytest.mark.parametrize("way", SAVED)
def test_a_log_passes_however_it_was_saved(verify, way):
    clean = verify(PEACE.read_bytes())
    assert clean[0] == 0
    assert verify(SAVED[way](PEACE.read_text(encoding="utf-8"))) == clean


def test_a_log_that_is_cut_after_any_line_fails(verify, log):
    for count in range(1, len(log)):
        assert verify(log[:count]) == (
            1,
            f"FAILED: event {count} ({log[count - 1]['type']}) of game {log[0]['subject']} "
            f"on line {count}: the log is cut after it, with no count and hash.\n",
        )


def test_a_log_that_is_cut_within_any_line_fails(verify):
    whole, start = PEACE.read_bytes(), 0
    cuts = [whole.index("🐉".encode()) + 2]
    for line in whole.splitlines(keepends=True):
        cuts.append(start + len(line) // 2)
        start += len(line)
    for cut in cuts:
        verdict = verify(whole[:cut])
        assert blamed(verdict) == whole[:cut].count(b"\n") + 1
        assert "it is cut short" in verdict[1]


def test_a_cut_log_with_a_fitting_trailer_fails(verify, log):
    status, told = verify(rehashed([*log[:-2], log[-1]]))
    assert status == 1 and "the game has not ended" in told


def test_a_log_without_its_beginning_fails(verify, log):
    assert blamed(verify(log[1:])) == blamed(verify(rehashed(log[1:]))) == 1


@pytest.mark.parametrize("what", EDITS)
def test_an_edit_is_laid_at_the_edited_event(verify, log, what):
    line = edit(log, *EDITS[what])
    verdict = verify(log)
    assert blamed(verdict) == line["number"] and line["type"] in verdict[1]


@pytest.mark.parametrize("what", FACTS)
def test_an_edited_fact_fails_even_with_every_hash_made_anew(verify, log, what):
    line = edit(log, *FACTS[what])
    assert blamed(verify(rehashed(log))) == line["number"]


def test_an_outcome_that_is_spelled_otherwise_is_compared_by_its_meaning(verify, log):
    for line in of_kind(log, "turn.reconciled"):
        line["data"]["outcome"]["position"]["pot"] = "7.0"
    of_kind(log, "report.written")[0]["data"]["account"]["of a later version"] = 2**70
    assert verify(rehashed(log))[0] == 0


def test_another_sheet_with_every_hash_made_anew_fails_at_its_outcome(verify, log):
    edit(log, *EDITS["a sheet"])
    assert blamed(verify(rehashed(log))) == of_kind(log, "turn.reconciled")[0]["number"]


def test_another_seed_with_every_hash_made_anew_fails_at_the_first_outcome(verify, log):
    edit(log, "game.started", 0, "seed", "another")
    edit(log, "game.started", 0, "seed_hash", seed_hash("another"))
    assert blamed(verify(rehashed(log))) == of_kind(log, "turn.reconciled")[0]["number"]


def test_reworded_prose_with_every_hash_made_anew_passes(verify, log):
    edit(log, *EDITS["prose"])
    edit(log, "report.written", 2, "prose.op_ed.text", "A later editor's words.")
    status, told = verify(rehashed(log))
    assert status == 0 and "Not checked: the Reports' wording" in told


def test_chat_with_every_hash_made_anew_is_shown_only_by_the_last_hash(verify, log):
    assert f"The log has the hash {log[-1]['hash']}" in verify(log)[1]
    edit(log, *EDITS["chat text"])
    status, told = verify(rehashed(log))
    assert status == 0 and log[-1]["hash"] not in told
    assert "the chat's wording" in told.partition("Not checked: ")[2]


def test_any_two_neighbours_that_are_swapped_fail_at_the_first(verify, log):
    for at in range(len(log) - 2):
        assert blamed(verify([*log[:at], log[at + 1], log[at], *log[at + 2 :]])) == at + 1


def test_a_sheet_that_is_moved_past_its_deadline_fails_with_every_hash_made_anew(verify, log):
    sheet, closed = of_kind(log, "orders.submitted")[0], of_kind(log, "turn.closed")[0]
    log.remove(sheet)
    log.insert(log.index(closed) + 1, sheet)
    assert blamed(verify(rehashed(log))) == log.index(sheet) + 1


@pytest.mark.parametrize(
    "kind", ["orders.submitted", "message.sent", "turn.reconciled", "report.written", "game.ended"]
)
def test_an_event_that_is_dropped_or_doubled_fails_even_with_every_hash_made_anew(
    verify, log, kind
):
    at = log.index(of_kind(log, kind)[0])
    dropped, doubled = log[:at] + log[at + 1 :], log[: at + 1] + log[at:]
    assert blamed(verify(doubled)) == blamed(verify(rehashed(doubled))) == at + 2
    for status, told in (verify(dropped), verify(rehashed(dropped))):
        assert status == 1 and told.startswith("FAILED: ")


def test_the_end_of_another_game_cannot_be_spliced_on(verify, log):
    other = rehashed([line | {"subject": OTHER_GAME} for line in log])
    assert verify(other)[0] == 0
    spliced = log[:40] + other[40:]
    assert blamed(verify(spliced)) == blamed(verify(rehashed(spliced))) == 41


def test_the_end_of_a_spectators_log_cannot_be_spliced_on_a_players(verify, log):
    players = rehashed(log)
    at = log.index(of_kind(log, "message.sent")[1]) + 1
    log[at - 1] = log[at - 1] | {"data": log[at - 1]["data"] | {"text": None}}
    assert blamed(verify(players[:at] + rehashed(log)[at:])) == at + 1


@pytest.mark.parametrize(("key", "value"), [("count", 3), ("hash", "0" * 64), ("subject", "x")])
def test_an_edited_trailer_fails(verify, log, key, value):
    log[-1][key] = value
    status, told = verify(log)
    place = f"the trailer of game {log[0]['subject']} on line {len(log)}"
    assert status == 1 and told.startswith(f"FAILED: {place}: ")


def test_an_unknown_revision_of_the_rules_is_named(verify, log):
    line = edit(log, "turn.reconciled", 1, "outcome.revision", 99)
    verdict = verify(rehashed(log))
    assert blamed(verdict) == line["number"]
    assert "revision 99 of the rules, which this version does not have" in verdict[1]


def test_an_unknown_type_of_event_is_named_and_cannot_drive_the_terminal(verify, log):
    log[5]["type"] = "gothi.omen.v7\x1b[2J\nOK"
    verdict = verify(rehashed(log))
    assert blamed(verdict) == 6
    assert r"does not know events of the type 'gothi.omen.v7\x1b[2J\nOK'" in verdict[1]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("terms.phases.open_comms", 1e300),
        ("terms.hour", 10**30),
    ],
)
def test_terms_that_no_game_can_have_get_no_traceback(verify, log, path, value):
    edit(log, "game.started", 0, path, value)
    assert blamed(verify(rehashed(log))) == 2


@pytest.mark.parametrize(("kind", "key"), [("game.started", "seed"), ("message.sent", "text")])
def test_half_a_character_gets_no_traceback(verify, log, kind, key):
    line = edit(log, kind, 0, key, "\ud800")
    assert blamed(verify(json.dumps(rehashed(log)).encode())) == line["number"]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b'{"orders": {}}', "it is not a line of an exported log"),
        (b"null", "it is not a line of an exported log"),
        (b"<!doctype html>", "it is not JSON"),
        (
            b'{"status": 409, "code": "not_ended", "detail": "A log opens when the game ends."}',
            "it is the server's refusal, not a log: A log opens when the game ends.\n",
        ),
    ],
)
def test_a_file_that_is_no_log_is_told_so(verify, saved, cause):
    verdict = verify(saved)
    assert blamed(verdict) == 1 and cause in verdict[1]
