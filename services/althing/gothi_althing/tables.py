from sqlalchemy import Boolean, Column, Float, Index, Text

from gothi_runtime.tables import table

SEATS = table(
    "althing_seats",
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("created_it", Boolean, nullable=False),
    Column("opened_at", Float, nullable=False),
    Index("ix_althing_seats_by_status", "player", "status", "opened_at"),
)
"""Each player's tables. `status` is `open` until a table is `ended` or `cancelled`."""

STANDARD_GAMES = table(
    "althing_standard_games",
    Column("game", Text, primary_key=True),
    Column("format", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("opened_at", Float, nullable=False),
    Index("ix_althing_standard_games_by_status", "status", "opened_at", "game"),
)
"""The games that strangers may find. A private table is known only to those who get its link."""
