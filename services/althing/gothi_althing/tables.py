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
