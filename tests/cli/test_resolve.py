"""`gothi resolve`. The many forms of a file go straight to the function behind the command."""

import gzip
import json
import subprocess
import unicodedata
from pathlib import Path

import pytest

from gothi_cli.failure import Failure
from gothi_cli.resolve import resolve_file
from tests.cli.saved import SAVED
from tests.harness.processes import COMMAND, complaint, gothi
from tests.harness.table import assault, conquest, skald, support
from tests.rules.casebook import cases, matches

FIGHT = {"seed": "Njáls saga \u2028 🐉", "orders": conquest("Thord", "Njal", "Aud", "Egil")}
TALK = {"seed": "þögn", "orders": {name: skald("contact") for name in ("Aud", "Egil", "Njal")}}


def as_lines(*values):
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values)


def answers_in(printed):
    return [json.loads(line) for line in printed.splitlines()]


@pytest.fixture
def resolve(tmp_path, capsys):
    def run(saved):
        file = tmp_path / "positions.json"
        file.write_bytes(saved.encode() if isinstance(saved, str) else saved)
        return resolve_file(str(file)), answers_in(capsys.readouterr().out)

    return run


def test_the_whole_casebook_holds_through_the_command(tmp_path):
    book = cases()
    (tmp_path / "book.jsonl").write_bytes(as_lines(*(case["position"] for case in book)).encode())
    done = gothi("resolve", "book.jsonl", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (1, "")
    for case, answer in zip(book, answers_in(done.stdout), strict=True):
        if case.get("refused"):
            assert list(answer) == ["error"], case["case"]
            assert answer["error"].keys() == {"code", "detail"}, case["case"]
        else:
            assert "error" not in answer and matches(case["expect"], answer), case["case"]


def test_it_reads_standard_input_in_any_locale_and_exits_0_if_nothing_is_refused():
    names = ["Þórðr", "Auðr", "Egill", "Guðríðr", "Gunnarr", "Hallgerðr", "Njáll"]
    saved = SAVED["by PowerShell"](as_lines({"gothi": names}, FIGHT))
    done = gothi("resolve", "-", stdin=saved, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    renamed, fight = answers_in(done.stdout)
    assert renamed["longhouses"].keys() == set(names)
    assert fight["vanquished"] == ["Thord"]


@pytest.mark.parametrize("way", SAVED)
def test_a_file_gives_the_same_outcomes_however_it_was_saved(resolve, way):
    text = as_lines(FIGHT, TALK)
    status, clean = resolve(text)
    assert (status, [it["vanquished"] for it in clean]) == (0, [["Thord"], []])
    assert resolve(SAVED[way](text)) == (0, clean)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_names_and_order_words_may_be_typed_in_any_case_with_accents_and_spaces(resolve, form):
    orders = {
        "NJÁL": {"Kinsmen": {" njál ": {"ORDER": " Assault", "longhouse": "Thórd"}}},
        "aud ": {"kinsmen": {"AUD": support("Njál", "THORD", "ASSAULT")}},
        "Égil": {"kinsmen": {"egil": support("njal", "thord") | {"order": "Support"}}},
    }
    typed = unicodedata.normalize(form, as_lines({"Orders": orders}))
    clean = resolve(as_lines({"orders": FIGHT["orders"]}))
    assert clean[0] == 0 and resolve(typed) == clean


def test_an_amount_that_is_a_json_number_is_exact(resolve):
    peace = skald("sue_for_peace", allocation={"Aud": 0.1, "Egil": 0.2})
    names = resolve("{}")[1][0]["longhouses"]
    _, (outcome,) = resolve(as_lines({"pot": 0.3, "orders": dict.fromkeys(names, peace)}))
    assert outcome["ending"]["payout"] == {"Aud": "0.1", "Egil": "0.2"}


def test_a_count_may_be_written_with_a_point(resolve):
    status, (outcome,) = resolve('{"turn": 2.0}')
    assert (status, outcome["turn"]) == (0, 2)


def test_a_log_gets_one_error_that_says_how_to_get_a_position(capsys):
    assert resolve_file(str(Path(__file__).parent / "logs" / "peace.jsonl")) == 1
    (line,) = capsys.readouterr().out.splitlines()
    assert "--position" in line


def test_a_bad_line_gets_an_error_in_its_place_and_the_rest_go_on(resolve):
    illegal = {"orders": {"Aud": {"kinsmen": {"Egil": assault("Njal")}}}}
    status, answers = resolve(f'{{}}\n\n{{"turn": 2\n[oops\n{as_lines(illegal, {"turn": 5})}')
    first, unclosed, junk, refused, last = answers
    assert (status, first["turn"], last["turn"]) == (1, 1, 5)
    assert unclosed["error"]["code"] == junk["error"]["code"] == "bad_json"
    assert "on line 3" in unclosed["error"]["detail"] and "on line 4" in junk["error"]["detail"]
    assert "Egil" in refused["error"]["detail"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{'turn': 2}", "double quotes at line 1, column 2"),
        ("{“turn”: 2}", "double quotes at line 1, column 2"),
        ('{\n  "turn": 2\n  "pot": 7\n}', "',' delimiter at line 3, column 3"),
        ('[\n{"turn": 2},\n{"turn": 3}\n{"turn": 4}\n]', "',' delimiter at line 4, column 1"),
        ('{"turn": 2, "orders": {', "it is cut short"),
        ('{"seed": "sa', "it is cut short"),
        ('{"seed": "þ'.encode()[:-1], "it is cut short"),
        ('{"seed": "sa'.encode("utf-16")[:-1], "it is cut short"),
        ("turn: 2\norders: {}\n", "it is not JSON: expecting value at line 1, column 1"),
        ('{"turn": 2,\n}', "trailing comma"),
        ('{\n  // the second\n  "turn": 2\n}', "there is a comment at line 2, column 3"),
        ("```json\n", "there is a Markdown fence at line 1, column 1"),
        ('{"turn": 2.5}', "turn: "),
        ('{"turn": 2, "turn": 3}', "the key 'turn' is there twice"),
        pytest.param("[" * 200_000, "it is nested too deeply", id="nested"),
        pytest.param(f'{{"turn": {"9" * 5000}}}', "a number in it is too large", id="digits"),
        ('{"pot": 1e99999999999999999999}', "a number in it is too large"),
        ('{"pot": NaN}', "pot: "),
        ('{"seed": "\\ud800"}', "seed: "),
        ('{"\\ud800": 1}', "unicode"),
        ('{"trun": 2}', "trun: there is no such key"),
        ('{"orders": {"Snorri": {}}}', "Snorri"),
        ('"saga"', "must be a JSON object"),
        ("[[{}]]", "must be a JSON object"),
    ],
)
def test_a_bad_position_gets_one_error_that_names_the_cause(resolve, text, cause):
    status, (answer,) = resolve(text)
    assert status == 1 and cause in answer["error"]["detail"]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"", "is empty"),
        ("\ufeff \r\n".encode("utf-16-le"), "is empty"),
        ("\ufeff\n".encode("utf-8-sig"), "is empty"),
        ('{}\r{"seed": "Njál"}'.encode("cp1252"), "Line 2 of .* is not UTF-8 text"),
        (gzip.compress(b"{}", mtime=0)[:-1], "the gzip data is cut short"),
        (gzip.compress(b"{}", mtime=0) + b"{}", "the gzip data is damaged"),
        (b"PK\x03\x04", "is compressed with zip"),
        (b"\x89PNG\r\n\x1a\n", "Line 1 of .* is not UTF-8 text"),
    ],
)
def test_a_file_that_holds_no_text_is_refused_whole(resolve, saved, cause):
    with pytest.raises(Failure, match=cause):
        resolve(saved)


@pytest.mark.parametrize("command", ["resolve", "verify"])
def test_a_path_that_cannot_be_read_gets_one_line(tmp_path, command):
    told = complaint(gothi(command, "no\nsuch.json", cwd=tmp_path))
    assert told == r"Cannot read no\nsuch.json: No such file or directory."
    assert complaint(gothi(command, tmp_path)) == f"Cannot read {tmp_path}: Is a directory."
    assert "Download it" in complaint(gothi(command, "http://127.0.0.1/log"))


def test_a_reader_that_leaves_early_causes_no_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "resolve", "-"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(b"{}")
        process.stdin.close()
        assert process.stderr.read() == b""
    assert process.returncode == 1
