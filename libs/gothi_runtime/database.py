"""A service's database: SQLite or PostgreSQL, behind the same few calls."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from functools import lru_cache
from itertools import chain
from typing import Any, Self

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Executable,
    Table,
    Text,
    any_,
    literal,
    make_url,
    select,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from gothi_runtime.engines import DRIVERS, Reader, ThreadedReader, engine_of
from gothi_runtime.errors import CannotStart
from gothi_runtime.layouts import Layout, lay_out
from gothi_runtime.tasks import in_background

_SCHEMA_LOCK = 0x60741

# The session's time-out frees a frozen worker's row lock between statements. PostgreSQL has none
# for a client that stops in the middle of one.
_END_SLEEPERS = text("""
    WITH ours AS MATERIALIZED (
        SELECT * FROM pg_stat_activity WHERE application_name = 'gothi' AND usename = session_user
    )
    SELECT pg_terminate_backend(pid) FROM ours
    WHERE wait_event_type = 'Client' AND state_change < now() - interval '5 seconds'
        AND pid IN (SELECT unnest(pg_blocking_pids(pid)) FROM ours WHERE wait_event_type = 'Lock')
""")


class Database:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self.dialect = engine.dialect.name
        self._reader: Reader | ThreadedReader
        self._writer: AbstractAsyncContextManager[object] = nullcontext()
        if self.dialect == "sqlite":
            # It has one writer at a time, and waiting here is cheaper than waiting in its threads.
            self._writer = asyncio.Lock()
            self._reader = ThreadedReader(engine.url)
        else:
            self._reader = Reader(engine)

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str) -> AsyncIterator[Self]:
        database = cls(engine := engine_of(url))
        try:
            try:
                await database.select(select(1))
            except Exception as error:  # asyncpg's own errors come through unwrapped
                cause = error.orig if isinstance(error, DBAPIError) else error
                place = engine.url.set(drivername=database.dialect).render_as_string()
                raise CannotStart(
                    f"Cannot open the database {place}: {cause or 'no answer'}."
                ) from None
            yield database
        finally:
            try:
                await database._reader.close()
            finally:
                await engine.dispose()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        watch = in_background(self._end_sleepers()) if self.dialect != "sqlite" else nullcontext()
        async with watch, self._writer, self._engine.begin() as connection:
            yield connection

    async def _end_sleepers(self) -> None:
        """While a transaction is slow, see that it does not wait for a worker that is frozen."""
        while True:
            await asyncio.sleep(1)
            with suppress(Exception):  # the transaction will say what is wrong with the database
                await self.select(_END_SLEEPERS)

    async def select(self, query: Executable) -> list[Any]:
        return await self._reader.select(query)

    def among(self, column: ColumnElement[str], values: Iterable[str]) -> ColumnElement[bool]:
        """PostgreSQL would prepare `IN` anew for each number of values."""
        if self.dialect == "sqlite":
            return column.in_(list(values))
        return column == any_(literal(list(values), ARRAY(Text)))

    async def put(self, on: AsyncConnection, table: Table, rows: list[tuple[Any, ...]]) -> None:
        """Straight to the driver: preparing each row's values costs more than storing them."""
        upsert, first = _upsert(self.dialect, table), 0
        # SQLite's thread has to win the interpreter back after each statement, so few and long.
        for size in (512, 64, 8, 1) if self.dialect == "sqlite" else (1,):
            starts = range(first, len(rows) - size + 1, size)
            if groups := [tuple(chain.from_iterable(rows[it : it + size])) for it in starts]:
                await on.exec_driver_sql(_widened(upsert, size), groups)
            first += size * len(groups)

    async def prepare(self, layouts: Sequence[Layout]) -> None:
        """Make read models' tables. One with another fingerprint is dropped, to be rebuilt."""
        async with self.transaction() as connection:
            if self.dialect == "sqlite":
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                await connection.execute(text(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})"))
            await connection.run_sync(lay_out, layouts)


@lru_cache(256)
def _widened(upsert: str, rows: int) -> str:
    return re.sub(r"\(\?[?, ]*\)", lambda row: ", ".join([row[0]] * rows), upsert)


@lru_cache(256)
def _upsert(dialect: str, table: Table) -> str:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    values = {c.name: insert.excluded[c.name] for c in table.c if not c.primary_key}
    upsert = insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)
    return str(upsert.compile(dialect=make_url(f"{DRIVERS[dialect]}://").get_dialect()()))
