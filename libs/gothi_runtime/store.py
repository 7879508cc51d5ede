"""A projection's read model in its database: checkpoints, states, receipts and its own tables."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache, cached_property, lru_cache
from hashlib import blake2b
from typing import Any, Generic, NamedTuple
from zlib import crc32

from pydantic_core import from_json, to_json
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Float,
    Index,
    LargeBinary,
    Table,
    Text,
    delete,
    select,
    text,
    update,
)
from sqlalchemy.exc import IntegrityError

from gothi_events.envelope import Stream
from gothi_events.rpc import digest
from gothi_events.shapes import shape
from gothi_runtime.database import Database
from gothi_runtime.errors import Superseded
from gothi_runtime.layouts import Layout, definition
from gothi_runtime.packing import Packing
from gothi_runtime.projection import Projection, State
from gothi_runtime.reader import Record
from gothi_runtime.tables import Journal, Values, table

_REVISION = 2
"""Change it to have every read model rebuilt, when a column of ours changes its meaning."""
_MARKS = ("seq", "fences", "cause", "correlation", "fault", "parked")


@dataclass(slots=True)
class Entry(Generic[State]):
    """One key's state, and the runtime's notes on it."""

    key: str
    state: State | None = None
    seq: int = 0
    fences: dict[str, int] = field(default_factory=dict)
    """The last sequence on each topic."""
    due: datetime | None = None
    cause: str | None = None
    correlation: str | None = None
    fault: str | None = None
    """Set while a failure keeps the key from being folded. `parked` once the log says so."""
    parked: bool = False
    receipts: int = 0
    """A Bloom filter of its commands' idempotency keys, which spares most of them a query."""

    def note_receipt(self, key: str) -> None:
        self.receipts |= _bits_of(key)

    def may_have_receipt(self, key: str) -> bool:
        bits = _bits_of(key)
        return self.receipts & bits == bits


@lru_cache(1024)  # a key is looked for, and then noted
def _bits_of(key: str) -> int:
    """Three of 8,192. After 800 commands, 2% of new keys are looked up in vain."""
    one = crc32(encoded := key.encode())
    return 1 << one % 8192 | 1 << one // 8192 % 8192 | 1 << crc32(encoded[::-1]) % 8192


class Checkpoint(NamedTuple):
    """The last record folded. Its `mark` shows whether the log still has that record there."""

    seq: int = 0
    mark: str = ""

    @classmethod
    def at(cls, record: Record | None) -> "Checkpoint":
        if record is None:
            return cls()
        return cls(record.seq, blake2b(record.data, digest_size=12).hexdigest())


@cache
def _tables_of(name: str) -> tuple[Table, Table, Table]:
    prefix = name.replace("-", "_")
    checkpoints = table(
        f"{prefix}_checkpoints",
        Column("key", Text, primary_key=True),
        Column("seq", BigInteger, nullable=False),
        Column("mark", Text, nullable=False),
    )
    states = table(
        f"{prefix}_states",
        Column("key", Text, primary_key=True),
        Column("due", Float, index=True),
        Column("faulty", Boolean, nullable=False),
        Column("marks", LargeBinary, nullable=False),
        Column("receipts", LargeBinary, nullable=False),
        Column("state", LargeBinary),
        Index(
            f"ix_{prefix}_states_faulty",
            "stream",
            sqlite_where=text("faulty = 1"),
            postgresql_where=text("faulty"),
        ),
    )
    receipts = table(
        f"{prefix}_receipts",
        Column("key", Text, primary_key=True),
        Column("seq", BigInteger, nullable=False),
    )
    return checkpoints, states, receipts


class Store(Generic[State]):
    def __init__(self, database: Database, projection: Projection[State], bound: int) -> None:
        self.bound = bound
        """How many entries to keep in memory, in equal parts for the streams that are open."""
        self.open_streams = 0
        self._packing = Packing(projection.state)
        self.database = database
        self.projection = projection
        self._checkpoints, self._states, self.receipts = _tables_of(projection.name)
        own = [it.table if isinstance(it, Journal) else it for it in projection.tables]
        self._tables: list[Table] = [self._checkpoints, self._states, self.receipts, *own]

    async def prepare(self) -> None:
        await self.database.prepare([self.layout])

    @cached_property
    def layout(self) -> Layout:
        projection = self.projection
        models: list[type] = [
            projection.state,
            *(it.model for it in projection.tables if isinstance(it, Journal)),
        ]
        fingerprint = digest(
            [
                _REVISION,
                projection.revision,
                sorted(projection.topics),
                [shape(model) for model in models],
                [definition(it)[0] for it in self._tables],
                sorted(index for it in self._tables for index in definition(it)[1:]),
            ]
        )
        return Layout(projection.name, fingerprint, self._tables)

    async def checkpoint(self, stream: Stream) -> Checkpoint:
        c = self._checkpoints.c
        rows = await self.database.select(select(c.seq, c.mark).where(c.key == stream.name))
        return Checkpoint(*rows[0]) if rows else Checkpoint()

    async def agenda(self, stream: Stream) -> dict[str, datetime]:
        """Every key that has something due, and when."""
        c = self._states.c
        query = select(c.key, c.due).where(c.due >= 0, c.stream == stream.name)
        return {
            key: datetime.fromtimestamp(due, UTC) for key, due in await self.database.select(query)
        }

    async def faulty(self, stream: Stream) -> set[str]:
        c = self._states.c
        query = select(c.key).where(c.faulty, c.stream == stream.name)
        return {key for (key,) in await self.database.select(query)}

    async def load(self, keys: Collection[str]) -> list[Entry[State]]:
        c = self._states.c
        wanted = self.database.among(c.key, keys)
        query = select(c.key, c.due, c.marks, c.receipts, c.state).where(wanted)
        return [
            Entry(
                key,
                state=state and self._packing.unpack(state),
                due=None if due is None else datetime.fromtimestamp(due, UTC),
                receipts=int.from_bytes(receipts),
                **from_json(marks),
            )
            for key, due, marks, receipts, state in await self.database.select(query)
        ]

    def row(self, stream: Stream, entry: Entry[State]) -> tuple[Any, ...]:
        state = entry.state
        return (
            stream.name,
            entry.key,
            entry.due.timestamp() if entry.due else None,
            entry.fault is not None,
            to_json({name: getattr(entry, name) for name in _MARKS}),
            entry.receipts.to_bytes((entry.receipts.bit_length() + 7) // 8),
            None if state is None else self._packing.pack(state),
        )

    async def receipt(self, key: str) -> int | None:
        c = self.receipts.c
        rows = await self.database.select(select(c.seq).where(c.key == key))
        return rows[0].seq if rows else None

    async def commit(
        self,
        stream: Stream,
        old: Checkpoint,
        new: Checkpoint,
        states: list[tuple[Any, ...]],
        rows: Values,
    ) -> None:
        """Save rows and move the checkpoint, or do neither if another worker has moved it."""
        checkpoints, c = self._checkpoints, self._checkpoints.c
        async with self.database.transaction() as connection:
            moved = update(checkpoints).where(c.key == stream.name, c.seq == old.seq)
            if not (await connection.execute(moved.values(new._asdict()))).rowcount:
                if old.seq:
                    raise Superseded
                first = {"stream": stream.name, "key": stream.name, **new._asdict()}
                try:
                    await connection.execute(checkpoints.insert().values(first))
                except IntegrityError:
                    raise Superseded from None
            for target, values in (*rows.items(), (self._states, states)):
                if values:
                    await self.database.put(connection, target, values)

    async def forget(self, stream: Stream) -> None:
        """Delete all that was folded from one stream."""
        async with self.database.transaction() as connection:
            for target in self._tables:
                await connection.execute(delete(target).where(target.c.stream == stream.name))
