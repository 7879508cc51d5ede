from sqlalchemy import Boolean, Column, Float, Index, Text

from gothi_runtime.tables import table

TOURNAMENTS = table(
    "tournaments_list",
    Column("id", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("director", Text, nullable=False),
    Column("listed_at", Float, nullable=False),
    Column("item", Text, nullable=False),
    Index("ix_tournaments_by_status", "status", "listed_at", "id"),
    Index("ix_tournaments_by_director", "director", "status"),
)
"""`item` is what a stranger sees of it, without any name."""

PARTS = table(
    "tournaments_parts",
    Column("player", Text, primary_key=True),
    Column("tournament", Text, primary_key=True),
    Column("has_part", Boolean, nullable=False),
    Column("announced_at", Float, nullable=False),
    Index("ix_tournaments_parts_by_time", "player", "announced_at", "tournament"),
)
"""The tournaments that a player directs or has entered."""
