"""docs/analysis.md says what the tables are, and its queries give the right answers."""

import re
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from gothi_cli.analysis.parquet import write_tables
from tests.analysis.sagas import feud
from tests.analysis.test_tables import KEYS
from tests.docs.pages import PAGES, blocks

PAGE = "docs/analysis.md"
TABLES = dict(re.findall(r"^### `(\w+)`\n(.*?)(?=^#)", PAGES[PAGE], re.MULTILINE | re.DOTALL))
TYPES = {
    pa.string(): "text",
    pa.int32(): "int",
    pa.bool_(): "bool",
    pa.timestamp("us", "UTC"): "time",
    pa.decimal128(19, 6): "coins",
}


def named(kind):
    if pa.types.is_list(kind):
        return named(kind.value_type) + "[]"
    if pa.types.is_struct(kind):
        return "{" + ", ".join(" ".join(column(it)) for it in kind) + "}"
    return TYPES[kind]


def column(field):
    return field.name, named(field.type) + "?" * field.nullable


def test_every_table_and_column_is_listed_with_its_type_and_key(tmp_path):
    write_tables([], tmp_path / "tables")
    assert {
        table: [
            (name, kind)
            for names, kind in re.findall(r"^\| (`.*?`) \| (.*?) \|", text, re.MULTILINE)
            for name in re.findall(r"\w+", names)
        ]
        for table, text in TABLES.items()
    } == {it.stem: list(map(column, pq.read_schema(it))) for it in tmp_path.glob("*/*.parquet")}
    assert {table: re.search(r"key is\s`(.*?)`", it)[1] for table, it in TABLES.items()} == KEYS


def test_the_queries_give_what_the_game_was(tabled):
    db = tabled(feud())
    skalds, pot, traitors, pairs, parties, coins = (
        db.execute(it).fetchall() for it in blocks(PAGE, "sql")
    )
    assert skalds[:2] == [("sue_for_peace", 5, 1), ("leak", 2, 1)]
    assert pot[1] == ("aud", 1, 1, pytest.approx(2.5 / 7))
    assert traitors == [("feud", 3, "Njal", "Thord", "Hail.")]
    assert pairs[:2] == [("aud", "egil", 7, 1), ("njal", "thord", 3, 1)]
    assert parties == [(2, 1, 1), (3, 1, 1)]
    assert coins == [("mint", Decimal(7)), ("winnings", Decimal(7))]


def test_no_name_needs_quotes_in_sql(tabled):
    db = tabled()
    clashes = db.execute("""
        SELECT column_name FROM duckdb_columns() JOIN duckdb_keywords()
            ON keyword_name IN (column_name, table_name)
        WHERE NOT internal AND keyword_category IN ('reserved', 'type_function')
    """)
    assert clashes.fetchall() == []
