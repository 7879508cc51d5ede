"""The tables of a read model. Rows are only ever put, so folding an event again changes nothing."""

import re
from collections import defaultdict
from collections.abc import Collection
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel
from sqlalchemy import (
    BigInteger,
    Column,
    LargeBinary,
    MetaData,
    Select,
    Table,
    Text,
    select,
    tuple_,
)
from sqlalchemy.schema import SchemaItem

from gothi_runtime.paging import bad_cursor

Item = TypeVar("Item", bound=BaseModel)

PAGE_ITEMS = 500
PAGE_BYTES = 500_000
"""Half of what a message on the bus may hold."""


def table(name: str, *items: SchemaItem) -> Table:
    """A table of a read model. Each row also names its stream, so that one can be rebuilt alone."""
    return Table(name, MetaData(), Column("stream", Text, nullable=False), *items)


class Place(NamedTuple):
    """Where an item is in its list. As text it is a cursor."""

    chapter: int
    number: int

    def __str__(self) -> str:
        return f"{self.chapter}.{self.number}"

    @classmethod
    def parse(cls, cursor: str | None) -> "Place | None":
        if cursor is None:
            return None
        if found := re.fullmatch(r"([0-9]{1,9})\.([0-9]{1,9})", cursor):
            return cls(int(found[1]), int(found[2]))
        raise bad_cursor()


class Slice(NamedTuple, Generic[Item]):
    """Part of a journal's list. `next` is the cursor of its last item, if there is more."""

    entries: list[tuple[Place, Item]]
    next: str | None

    @property
    def items(self) -> tuple[Item, ...]:
        return tuple(item for _, item in self.entries)


class Journal(Generic[Item]):
    """Named lists that only grow, for each key: what would make a state grow with the log."""

    def __init__(self, name: str, model: type[Item]) -> None:
        self.model = model
        self.table = table(
            name,
            Column("key", Text, primary_key=True),
            Column("list", Text, primary_key=True),
            Column("chapter", BigInteger, primary_key=True),
            Column("number", BigInteger, primary_key=True),
            Column("item", LargeBinary, nullable=False),
        )

    def query(
        self, key: str, name: str, chapters: Collection[int] | None, after: Place | None
    ) -> Select[int, int, bytes]:
        c = self.table.c
        query = select(c.chapter, c.number, c.item).where(c.key == key, c.list == name)
        if chapters is not None:
            query = query.where(c.chapter.in_(list(chapters)))
        if after:
            query = query.where(tuple_(c.chapter, c.number) > tuple(after))
        return query.order_by(c.chapter, c.number)

    def slice(self, rows: list[Any], limit: int, most_bytes: int) -> Slice[Item]:
        """As many of the rows as fit in a reply."""
        entries: list[tuple[Place, Item]] = []
        size = 0
        for chapter, number, item in rows:
            size += len(item)
            if entries and (len(entries) == limit or size > most_bytes):
                return Slice(entries, str(entries[-1][0]))
            entries.append((Place(chapter, number), self.model.model_validate_json(item)))
        return Slice(entries, None)


Values = dict[Table, list[tuple[Any, ...]]]
"""Rows for each table, in the order of its columns."""


class Rows:
    """What `evolve` writes besides its state."""

    def __init__(self, stream: str) -> None:
        self._stream = stream
        self._values: Values = defaultdict(list)
        self.key = ""
        self.seq = 0
        """Of the event that is being folded. It must never reach a client."""
        self.announcements: list[tuple[str, bytes]] = []

    def __len__(self) -> int:
        return sum(map(len, self._values.values()))

    def has(self, table: Table) -> bool:
        return bool(self._values.get(table))

    def put(self, table: Table, **columns: Any) -> None:
        """Insert a row, or replace the one with its primary key."""
        self.put_values(table, *(columns[name] for name in table.c.keys()[1:]))

    def put_values(self, table: Table, *values: Any) -> None:
        self._values[table].append((self._stream, *values))

    def add(
        self, journal: Journal[Item], name: str, place: tuple[int, int], item: Item | bytes
    ) -> None:
        """Put an item, or its JSON, in one of this key's lists."""
        if not isinstance(item, bytes):
            item = item.__pydantic_serializer__.to_json(item)
        self._values[journal.table].append((self._stream, self.key, name, *place, item))

    def announce(self, subject: str, line: bytes) -> None:
        """Publish, outside the log, once this batch is folded."""
        self.announcements.append((subject, line))

    def take(self) -> Values:
        taken, self._values = self._values, defaultdict(list)
        return taken

    def give_back(self, values: Values) -> None:
        for table, rows in values.items():
            self._values[table][:0] = rows
