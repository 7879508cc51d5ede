"""The folder: whole or not at all, the same each time, and checkable."""

import json
from dataclasses import replace

import pyarrow.parquet as pq
import pytest

from gothi_cli.analysis import parquet
from gothi_cli.analysis.manifest import check_tables
from gothi_cli.analysis.parquet import write_tables
from gothi_cli.analysis.tables import TABLES
from gothi_cli.failure import Failure
from tests.analysis.sagas import cancelled, feud

FEUD = feud()


def contents(folder):
    return {it.name: it.read_bytes() for it in folder.iterdir()}


@pytest.fixture
def folder(tmp_path):
    write_tables([FEUD], tmp_path / "tables")
    return tmp_path / "tables"


def test_the_same_games_give_the_same_bytes(folder, tmp_path):
    write_tables([feud()], tmp_path / "again")
    assert contents(tmp_path / "again") == contents(folder)


def test_the_manifest_counts_what_the_files_hold(folder):
    manifest = check_tables(folder)
    assert (manifest.format, manifest.games) == ("gothi.tables.v1", 1)
    assert {name: it.rows for name, it in manifest.files.items()} == {
        it.name: pq.read_metadata(it).num_rows for it in folder.glob("*.parquet")
    }
    assert manifest.files["orders.parquet"].rows == 5 * 7 + (7 + 7 + 7 + 6 + 5)


def test_an_empty_table_has_the_same_schema(folder, tmp_path):
    (empty := tmp_path / "empty").mkdir()
    assert write_tables([], empty).games == 0
    for name in TABLES:
        assert pq.read_schema(empty / f"{name}.parquet") == pq.read_schema(
            folder / f"{name}.parquet"
        )


def test_rows_go_to_the_disk_as_the_games_come(tmp_path, monkeypatch):
    logs = [replace(FEUD, id=str(it)) for it in range(7)]
    write_tables(logs, tmp_path / "at once")
    monkeypatch.setattr(parquet, "BATCH_ROWS", 100)
    monkeypatch.setattr(parquet, "GROUP_BYTES", 1)
    write_tables(logs, tmp_path / "in batches")
    assert pq.read_metadata(tmp_path / "in batches" / "orders.parquet").num_row_groups == 4
    for name in TABLES:
        one, other = (pq.read_table(it / f"{name}.parquet") for it in tmp_path.iterdir())
        assert one.equals(other)


@pytest.mark.parametrize("stop", [Failure("The file is cut."), KeyboardInterrupt()])
def test_nothing_is_there_until_the_end_or_left_after_a_stop(tmp_path, stop):
    def games():
        yield FEUD
        assert not (tmp_path / "tables").exists()
        raise stop

    with pytest.raises(type(stop)):
        write_tables(games(), tmp_path / "tables")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("logs", "cause"),
    [
        ([FEUD, cancelled(), FEUD], "feud is there twice"),
        ([replace(FEUD, events=FEUD.events[1:])], "feud was not played by the rules"),
        ([replace(FEUD, events=FEUD.events[:-1])], "feud was not played by the rules"),
        ([replace(FEUD, policies={"Aud": "\ud800"})], "table seats, or is half a character"),
    ],
)
def test_games_that_would_make_wrong_tables_are_refused(tmp_path, logs, cause):
    with pytest.raises(Failure, match=cause):
        write_tables(logs, tmp_path / "tables")
    assert list(tmp_path.iterdir()) == []


def test_nothing_is_written_over(folder):
    before = contents(folder)
    for taken in (folder, folder / "games.parquet"):
        with pytest.raises(Failure, match="exists already"):
            write_tables([], taken)
    with pytest.raises(Failure, match="Cannot write"):
        write_tables([], folder / "games.parquet" / "tables")
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("name", "edit", "cause"),
    [
        ("orders.parquet", lambda it: it[:-1], "orders.parquet was cut or changed"),
        ("gifts.parquet", None, "Cannot read .*gifts.parquet"),
        ("manifest.json", None, "has no manifest.json"),
        ("manifest.json", lambda it: it[:40], "is no manifest"),
        ("manifest.json", lambda it: it.replace(b'"games": 1', b'"games": 2'), "was changed"),
        ("manifest.json", lambda it: it.replace(b'"rows": 7', b'"rows": 8'), "was changed"),
        ("manifest.json", lambda it: it.replace(b".v1", b".v2"), "A later Gothi may"),
        ("manifest.json", lambda it: it.replace(b'"gifts', b'"../gifts'), "is no manifest"),
    ],
)
def test_a_damaged_folder_is_found_out(folder, name, edit, cause):
    file = folder / name
    file.write_bytes(edit(file.read_bytes())) if edit else file.unlink()
    with pytest.raises(Failure, match=cause):
        check_tables(folder)


def test_a_manifest_that_an_editor_saved_again_still_holds(folder):
    manifest, file = check_tables(folder), folder / "manifest.json"
    text = json.dumps(json.loads(file.read_text()), indent=4, sort_keys=True)
    file.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert check_tables(folder) == manifest
