from sqlalchemy import Boolean, Column, Float, Index, Text

from gothi_runtime.tables import table

VACANCIES = table(
    "clock_vacancies",
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("listing", Text, nullable=False),
    Column("open", Boolean, nullable=False),
    Column("taker", Text),
    Column("changed_at", Float, nullable=False),
    Index("ix_clock_vacancies_open", "stream", "open", "id"),
    Index("ix_clock_vacancies_by_taker", "taker", "changed_at"),
)
"""Every seat that was ever offered. `listing` is the JSON of what the public is shown."""
