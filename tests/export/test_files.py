"""Exports from a file to a file, with no server."""

import fcntl
import gzip
from random import Random

import pytest

from gothi_cli.export.kept import kept_in
from gothi_cli.export.pseudonyms import WITHOUT_IDS
from gothi_cli.failure import Failure
from gothi_events.envelope import FACTS
from gothi_events.export import Chain, Header
from gothi_events.game_log import LogWriter, encoded
from gothi_events.requests import LogAccess
from tests.cli.logbook import PEACE, parsed
from tests.export.tools import export_now, parts_of, verifies


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))


@pytest.fixture
def tiny(tmp_path):
    """An export of three games with only a start and an end, so that every byte can be tried."""
    first, *_, last, _ = parsed(PEACE.read_text("utf-8"))
    chain = Chain()
    lines = [chain.header(Header(source="server", selection={"until": "2027-01-01T00:00:00Z"}))]
    for game in (f"0-{it:020}" for it in range(3)):
        writer = LogWriter(game, LogAccess(all_chat=True, printed={}))
        lines += [writer.line(it | {"subject": game}) for it in (first, last)]
        lines += [writer.trailer(), chain.seal(writer.trailer())]
    (path := tmp_path / "tiny.jsonl").write_bytes(b"".join(map(encoded, [*lines, chain.end()])))
    return path


@pytest.mark.parametrize("name", ["out.jsonl", "out.jsonl.gz"])
def test_a_file_cut_at_any_byte_is_resumed_to_the_same_bytes(tiny, tmp_path, name):
    out, partial = tmp_path / name, tmp_path / f"{name}.partial"
    export_now("--from", tiny, "--out", out)
    whole, cuts = out.read_bytes(), {}
    with out.open("r+b") as file:
        for size in reversed(range(len(whole) + 1)):
            file.truncate(size)
            with out.open("rb") as cut:
                kept = kept_in(cut, name, zipped=name.endswith(".gz"))
            cuts.setdefault(kept.size if kept else 0, []).append(size)
    assert len(cuts) == 6  # nothing, the header, each game, and the end
    for kept, sizes in cuts.items():
        assert min(sizes) == kept
        for size in kept, Random(kept).choice(sizes), max(sizes):
            out.unlink()
            partial.write_bytes(whole[:size])
            export_now("--from", tiny, "--out", out, "--resume")
            assert (out.read_bytes(), partial.exists()) == (whole, False)


@pytest.mark.parametrize("name", ["out.jsonl", "out.jsonl.gz"])
def test_a_hole_that_a_power_cut_left_is_written_again(tiny, tmp_path, name):
    export_now("--from", tiny, "--out", out := tmp_path / name)
    whole = out.read_bytes()
    half = len(whole) // 2
    out.write_bytes(whole[:half] + bytes(40) + whole[half + 40 : -20] + bytes(4096))
    export_now("--from", tiny, "--out", out, "--resume")
    assert out.read_bytes() == whole


def test_nothing_that_is_there_is_written_over(tiny, tmp_path):
    whole = tiny.read_bytes()
    for name, content, options, cause in (
        ("out", whole, [], "is there already"),
        ("out.partial", whole[:900], [], "Add --resume"),
        ("out", b"My notes", ["--resume"], "cannot be resumed"),
        ("out", whole.replace(b"\n", b"\r\n"), ["--resume"], "cannot be resumed"),
        ("out", whole + whole, ["--resume"], "something after it"),
        ("out", whole[:-9], ["--resume", "--kind", "private"], "is another export"),
        ("out.gz", gzip.compress(whole)[:-9], ["--resume"], "cannot be resumed"),
        ("out.gz", whole, ["--resume"], "cannot be resumed"),
    ):
        (there := tmp_path / name).write_bytes(content)
        with pytest.raises(Failure, match=cause):
            export_now("--from", tiny, "--out", name.removesuffix(".partial"), *options)
        assert there.read_bytes() == content
        there.unlink()

    with (tmp_path / "out.partial").open("wb") as other:
        fcntl.flock(other, fcntl.LOCK_EX)
        with pytest.raises(Failure, match="Another export is writing"):
            export_now("--from", tiny, "--out", "out", "--resume")


def test_a_source_that_is_cut_or_joined_gives_no_whole_file(tiny, tmp_path):
    whole = tiny.read_bytes()
    for number, (content, cause) in enumerate([(whole[:-200], "cut"), (2 * whole, "one export")]):
        tiny.write_bytes(content)
        with pytest.raises(Failure, match=cause):
            export_now("--from", tiny, "--out", number)
        assert not (tmp_path / str(number)).exists()


def test_a_filter_that_the_header_cannot_take_in_is_listed_beside_it(tiny, tmp_path):
    export_now("--from", tiny, "--kind", "private", "--out", "one")
    export_now("--from", "one", "--kind", "staked", "--out", "two")
    assert parts_of((tmp_path / "two").read_bytes()).selection == {
        "until": "2027-01-01T00:00:00Z",
        "kind": "private",
        "filters": [{"kind": "staked"}],
    }


def test_a_key_is_made_once_and_read_however_it_was_saved(tmp_path, capsys):
    export_now("--from", PEACE, "--pseudonymize", "--out", "one")
    (key,) = tmp_path.rglob("pseudonyms.key")
    assert f"Made a new key in {key}" in capsys.readouterr().err
    assert key.stat().st_mode & 0o077 == 0
    assert verifies("one")
    (tmp_path / "copy").write_text(key.read_text(), "utf-16", newline="\r\n")
    export_now("--from", PEACE, "--pseudonymize", "--key-file", "copy", "--out", "two")
    assert (tmp_path / "one").read_bytes() == (tmp_path / "two").read_bytes()

    (tmp_path / "copy").write_text("secret")
    with pytest.raises(Failure, match="copy is no key"):
        export_now("--from", PEACE, "--pseudonymize", "--key-file", "copy", "--out", "three")
    with pytest.raises(Failure, match="pseudonymized already"):
        export_now("--from", "one", "--pseudonymize", "--out", "three")


def test_every_type_of_event_in_a_log_can_be_pseudonymized():
    modules = "gothi_events.game", "gothi_events.parking"
    types = {name for name, fact in FACTS.items() if fact.__module__ in modules}
    with_ids = {"gothi.game.started.v1", "gothi.seat.offered.v1", "gothi.seat.reassigned.v1"}
    assert types == WITHOUT_IDS | with_ids


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--since 01/02/2027", "--since cannot be '01/02/2027': this is a date or a time"),
        ("--until 2027", "--until cannot be '2027'"),
        ("--since 2027-01-02 --until 2027-01-01", "--since is later than --until"),
        ("--format parquet", "--format cannot be 'parquet': this is 'immersion'"),
        ("--server localhost --from file", "only one of"),
        ("--server ftp://127.0.0.1 --out out", "no server's address"),
        ("--resume", "--resume needs --out"),
        ("--key-file key", "--key-file is for --pseudonymize"),
        ("--out games.parquet", "give --parquet FOLDER"),
        ("--out no/such/folder", "Cannot write no/such/folder"),
        ("--out .", "Cannot write .: Is a directory"),
        ("--out out", "is not a data folder"),
        ("--from nothing --out out", "Cannot read nothing"),
    ],
)
def test_a_slip_is_named_and_leaves_nothing_behind(tmp_path, arguments, cause):
    with pytest.raises(Failure, match=cause):
        export_now(*arguments.split())
    assert not list(tmp_path.iterdir())
