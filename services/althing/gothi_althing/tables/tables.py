from sqlalchemy import Boolean, Column, Float, Index, Text

from gothi_runtime.tables import table

SEATS = table(
    "althing_seats",
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("called", Boolean, nullable=False),
    Column("kind", Text, nullable=False),
    Column("format", Text, nullable=False),
    Column("pot", Text, nullable=False),
    Column("seated_at", Float, nullable=False),
    Index("ix_althing_seats_by_status", "player", "status", "seated_at"),
    Index("ix_althing_seats_by_time", "player", "seated_at", "game"),
)
"""Each player's tables. `status` is `open`, `ended`, `cancelled`, or `left` if he has."""

TABLES = table(
    "althing_tables",
    Column("game", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("creator", Text, nullable=False),
    Column("list", Text, nullable=False),
    Column("listed_at", Float, nullable=False),
    Column("item", Text, nullable=False),
    Index("ix_althing_tables_by_list", "list", "listed_at", "game"),
    Index("ix_althing_tables_by_creator", "creator", "status"),
)
"""`list` is where strangers find a table, `lobby` or `watch`, and `item` what they see there."""
