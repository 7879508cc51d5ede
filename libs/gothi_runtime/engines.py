"""How SQLite and PostgreSQL are connected to, and the cheapest way to read each."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from sqlalchemy import URL, Executable, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from gothi_runtime.errors import CannotStart

DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg"}

# A frozen worker must lose its row lock, or nobody could take over its shard.
_SESSION = {"application_name": "gothi", "idle_in_transaction_session_timeout": "5000"}
_SQLITE_READERS = 3
_SQLITE: dict[str, Any] = {
    "hide_parameters": True,
    "pool_size": _SQLITE_READERS,
    "max_overflow": 0,
    "connect_args": {"timeout": 10},
}


def engine_of(text_url: str) -> AsyncEngine:
    try:
        url = make_url(text_url)
    except (ArgumentError, ValueError):
        url = make_url("unknown://")
    if url.get_backend_name() in ("postgresql", "postgres"):
        query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
        return create_async_engine(
            url.set(drivername=DRIVERS["postgresql"], query=query),
            hide_parameters=True,
            pool_size=15,
            max_overflow=0,  # an overflow's connection is a new server process for one query
            connect_args={"server_settings": _SESSION, "timeout": 5},
        )
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise CannotStart(
            "GOTHI_DATABASE_URL must be postgresql://USER@HOST/NAME or sqlite:///FILE."
        )
    engine = create_async_engine(url.set(drivername=DRIVERS["sqlite"]), **_SQLITE)
    event.listen(engine.sync_engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: Any, _: object) -> None:
    # No fsync is needed: whatever a crash takes from a read model is folded again.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute("PRAGMA temp_store = MEMORY")  # a statement of many rows has a journal
    connection.execute("PRAGMA journal_size_limit = 67108864")  # after a rebuild, it shrinks


class Reader:
    """For PostgreSQL, where a transaction around one query would make three round trips of it."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine.execution_options(isolation_level="AUTOCOMMIT")

    async def select(self, query: Executable) -> list[Any]:
        async with self._engine.connect() as connection:
            return list(await connection.execute(query))

    async def close(self) -> None:
        """Its connections are the engine's."""


class ThreadedReader:
    """For SQLite. It goes to a thread once for a query, where aiosqlite would go five times."""

    def __init__(self, url: URL) -> None:
        self._engine = create_engine(url.set(drivername="sqlite"), **_SQLITE)
        event.listen(self._engine, "connect", _configure_sqlite)
        self._threads = ThreadPoolExecutor(_SQLITE_READERS, "sqlite")

    async def select(self, query: Executable) -> list[Any]:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._select, query)

    def _select(self, query: Executable) -> list[Any]:
        with self._engine.connect() as connection:
            return list(connection.execute(query))

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
        self._engine.dispose()
