from typing import get_args

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    LargeBinary,
    Text,
    text,
)

from gothi_events.records.api import Book
from gothi_runtime.tables import table

BOOKS: tuple[Book, ...] = get_args(Book)

RESULTS = table(
    "records_results",
    Column("player", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("private", Boolean, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("item", LargeBinary, nullable=False),
)

LINES = table(
    "records_lines",
    Column("season", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", BigInteger, nullable=False),
    Column("turns", BigInteger, nullable=False),
    *(Column(book, BigInteger) for book in BOOKS),
    *(
        Index(
            f"ix_records_lines_{book}",
            *("season", book, "player"),
            sqlite_where=text(f"{book} IS NOT NULL"),
            postgresql_where=text(f"{book} IS NOT NULL"),
        )
        for book in BOOKS
    ),
)
"""A player's score in each book of a season, or null where he has no place."""

SEASON_LIST = table(
    "records_seasons",
    Column("id", Text, primary_key=True),
    Column("item", LargeBinary, nullable=False),
)
