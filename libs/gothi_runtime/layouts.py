"""Which tables each read model has in a database, and making those that it lacks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Column, Connection, MetaData, Table, Text, delete, inspect, select
from sqlalchemy.schema import CreateIndex, CreateTable

_READ_MODELS = Table(
    "read_models",
    MetaData(),
    Column("name", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("tables", Text, nullable=False),
)


class Layout(NamedTuple):
    name: str
    fingerprint: str
    tables: Sequence[Table]


@lru_cache(1024)
def definition(table: Table) -> tuple[str, ...]:
    """The statement that makes a table, and then those that make its indexes."""
    return str(CreateTable(table)), *(str(CreateIndex(it)) for it in table.indexes)


def lay_out(connection: Connection, layouts: Sequence[Layout]) -> None:
    """The caller holds the lock on the schema."""
    present = set(inspect(connection).get_table_names())
    if _READ_MODELS.name not in present:
        _READ_MODELS.create(connection)
    known = {row.name: row for row in connection.execute(select(_READ_MODELS))}
    made: dict[str, dict[str, str]] = {}
    for name, fingerprint, tables in layouts:
        old, names = known.get(name), [table.name for table in tables]
        if old and old.fingerprint == fingerprint and present.issuperset(names):
            continue
        for stale in present.intersection([*names, *(old.tables.split() if old else ())]):
            Table(stale, MetaData()).drop(connection)
            present.remove(stale)
        for table in tables:
            table.create(connection)
        made[name] = {"name": name, "fingerprint": fingerprint, "tables": " ".join(names)}
    if made:
        connection.execute(delete(_READ_MODELS).where(_READ_MODELS.c.name.in_(made)))
        connection.execute(_READ_MODELS.insert(), list(made.values()))
