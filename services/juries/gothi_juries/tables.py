from sqlalchemy import Boolean, Column, Float, Index, Integer, Text

from gothi_runtime.tables import table

CASES = table(
    "juries_cases",
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False, index=True),
    Column("charge", Text, nullable=False),
    Column("against", Text, nullable=False),
    Column("accuser", Text),
    Column("accused", Text),
    Column("signal", Text),
    Column("stage", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("brought_at", Float, nullable=False),
    Column("changed_at", Float, nullable=False),
    Index("ix_juries_cases_by_accuser", "accuser", "brought_at"),
    Index("ix_juries_cases_by_accused", "accused", "brought_at"),
    Index("ix_juries_cases_by_stage", "stage", "brought_at", "id"),
    Index("ix_juries_cases_listed", "listed", "changed_at", "id"),
)
"""A case is `listed` in public once it was heard and is closed."""

ROLES = table(
    "juries_roles",
    Column("player", Text, primary_key=True),
    Column("case_id", Text, primary_key=True),
    Column("open", Boolean, nullable=False),
    Column("brought_at", Float, nullable=False),
    Index("ix_juries_roles_in_order", "player", "open", "brought_at", "case_id"),
)
"""The cases that each player knows as his: as a party, or as a juror."""

MEMBERS = table(
    "juries_members",
    Column("player", Text, primary_key=True),
    Column("juror", Boolean, nullable=False, index=True),
    Column("moderator", Boolean, nullable=False, index=True),
    Column("barred_until", Float, nullable=False),
)
"""Who may judge, from `barred_until` on."""

BOTS = table(
    "juries_bots", Column("bot", Text, primary_key=True), Column("owner", Text, nullable=False)
)

SITTINGS = table(
    "juries_sittings",
    Column("game", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("for_coins", Boolean, nullable=False),
    Column("split", Integer, nullable=False),
    Column("ended_at", Float, nullable=False),
    Index("ix_juries_sittings_by_player", "player", "ended_at"),
)
"""Who sat with whom. `split` is 1 if a peace paid him far above his land, and -1 far below."""

COIN_GAMES = table(
    "juries_coin_games",
    Column("game", Text, primary_key=True),
    Column("ended_at", Float, nullable=False, index=True),
)
"""The standard and staked games, whose number says how likely two are to meet by chance."""
