"""The one reader of games, and the hash that it shares with the writer."""

import gzip
import io
import json
import tarfile

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gothi_cli import text
from gothi_cli.failure import Failure
from gothi_cli.logs import stream
from gothi_cli.logs.reading import games_in
from gothi_events.envelope import FACTS
from gothi_events.game_log import WITHOUT_FRACTIONS, encoded, link
from gothi_events.rpc import digest
from tests.cli.logbook import KEPT, PEACE, parsed
from tests.cli.saved import SAVED
from tests.rules.strategies import seeded

LOG = gzip.decompress((KEPT / "cancelled.jsonl.gz").read_bytes()).decode()
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(st.characters(exclude_categories=())),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "games").write_bytes(content.encode() if isinstance(content, str) else content)
        return str(tmp_path / "games")

    return save


@pytest.mark.parametrize("way", SAVED)
def test_a_block_may_end_anywhere(saved, monkeypatch, way):
    clean = list(games_in(saved(LOG)))
    monkeypatch.setattr(text, "BLOCK", 7)
    assert list(games_in(saved(SAVED[way](LOG * 2)))) == clean * 2


@pytest.mark.parametrize("way", ["CR", "gzip in several members", "an array", "pretty-printed"])
def test_the_first_game_is_given_before_much_is_read(saved, monkeypatch, way):
    monkeypatch.setattr(text, "BLOCK", 1024)
    content, read = SAVED[way]("".join([LOG, PEACE.read_text("utf-8")] * 10)), []
    next(games_in(saved(content), read.append))
    assert 0 < sum(read) < len(content) / 5


@pytest.mark.parametrize("block", [7, text.BLOCK])
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"text":', b'"text":"I lied.","text":', "the key 'text' is there twice"),
        (b'"text":', b'"text" ', "expecting ':' delimiter at line {line}, column {column}"),
        (b'"text":', b'"pot":NaN,"text":', "NaN or Infinity, or a number that is too large"),
        (b'"text":', b'"pot":1e999,"text":', "NaN or Infinity, or a number that is too large"),
        (b'"text":"', b'"text":"\xe1 ', "it is not UTF-8 text. Save it as UTF-8"),
        (b'"text":"', b'"text":"\\ud83d', "it holds half a character"),
        (b'"text":', b'"deep":%b,"text":' % (b"[" * 5000 + b"]" * 5000), "nested too deeply"),
    ],
    ids=["twice", "colon", "nan", "infinite", "latin", "half", "deep"],
)
def test_a_fault_in_the_text_is_placed(saved, monkeypatch, block, old, new, cause):
    monkeypatch.setattr(text, "BLOCK", block)
    lines, log = LOG.encode().split(b"\n"), parsed(LOG)
    at = next(at for at, it in enumerate(log) if "message.sent" in it["type"])
    column = lines[at].index(old) + len(old) + 1
    lines[at] = lines[at].replace(old, new)
    with pytest.raises(Failure) as caught:
        list(games_in(saved(b"\n" + b"\n".join(lines))))
    told = str(caught.value)
    assert told.startswith(f"event {at + 1} of game {log[0]['subject']} on line {at + 2}: ")
    assert cause.format(line=at + 2, column=column) in told


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"[]", "it has no events"),
        (json.dumps(parsed(LOG))[:-1], "it is cut short"),
        (json.dumps(parsed(LOG)).replace('}, {"number": 2,', '} {"number": 2,'), "lacks a comma"),
        (LOG.replace('"number":2,', '"number":2.0,'), r"2\.0 is not how its number is written"),
        (gzip.compress(b""), "is empty"),
        (gzip.compress(LOG.encode())[:-8] + bytes(8), r"damaged \(incorrect data check\)"),
        (gzip.compress(LOG.encode()) + LOG.encode(), "the gzip data is damaged"),
        (gzip.compress(gzip.compress(LOG.encode())), "compressed with gzip twice"),
        (b"PAR1\x15\x04", "run `gothi export` without --parquet"),
        (b'{"type":"gothi.export.start.v2","hash":""}', "A later Gothi may"),
    ],
    ids=range(10),
)
def test_a_file_of_another_kind_is_told_what_it_is(saved, content, cause):
    with pytest.raises(Failure, match=cause):
        list(games_in(saved(content)))


def test_a_tar_archive_is_told_to_be_unpacked(saved):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
        archive.add(PEACE, "peace.jsonl")
    with pytest.raises(Failure, match=r"is a tar archive\. Unpack it first"):
        list(games_in(saved(packed.getvalue())))


def test_a_value_with_no_end_is_not_read_to_its_end(saved, monkeypatch):
    monkeypatch.setattr(stream, "_LONGEST", text.BLOCK)
    read = []
    with pytest.raises(Failure, match="far too long"):
        list(games_in(saved('{"text":"' + "a" * 20 * text.BLOCK), read.append))
    assert len(read) < 10


@seeded(100)
@given(JSON)
@example({"\uffff": "\x7f\x1f\b/", "🐉": "\u2028þ", "a": 2**64})
def test_the_quick_hash_is_the_documented_one(data):
    line = {"type": min(WITHOUT_FRACTIONS), "data": data}
    assert link("ab", line | {"hash": "cd"}) == digest(["ab", line])


@pytest.mark.parametrize("kind", sorted(WITHOUT_FRACTIONS))
def test_an_event_that_gets_the_quick_hash_can_hold_no_fraction(kind):
    assert '"number"' not in json.dumps(FACTS[kind].model_json_schema(mode="serialization"))


def test_a_written_line_is_one_line_to_any_reader():
    line = {"text": "a\n\r\x0b\x1c\x85\u2028\u2029þ"}
    (written,) = encoded(line).decode().splitlines()
    assert json.loads(written) == line
