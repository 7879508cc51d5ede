from sqlalchemy import Boolean, Column, Float, Index, Text

from gothi_runtime.tables import table

PENALTIES = table(
    "althing_penalties",
    Column("player", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("imposed_at", Float, nullable=False),
    Column("penalty", Text, nullable=False),
)

MODERATORS = table(
    "althing_moderators",
    Column("player", Text, primary_key=True),
    Column("sitting", Boolean, nullable=False),
)

ACTS = table(
    "althing_moderator_acts",
    Column("id", Text, primary_key=True),
    Column("at", Float, nullable=False),
    Column("type", Text, nullable=False),
    Column("moderator", Text),
    Column("about", Text, nullable=False),
    Column("about_a_player", Boolean, nullable=False),
    Column("penalty", Text),
    Index("ix_althing_moderator_acts_by_time", "at", "id"),
)
