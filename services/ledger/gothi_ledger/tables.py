from sqlalchemy import BigInteger, Boolean, Column, Float, Index, Text

from gothi_runtime.tables import table

NEVER = 1e18

ENTRIES = table(
    "ledger_entries",
    Column("account", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("seq", BigInteger, nullable=False),
    Column("time", Float, nullable=False),
    Column("millionths", BigInteger, nullable=False),
    Column("purpose", Text, nullable=False),
    Column("other", Text, nullable=False),
    Column("matter", Text, nullable=False),
    Column("about", Text),
    Column("ending", Text),
    Column("case", Text),
    Column("memo", Text),
    Column("note", Text),
    Index("ix_ledger_entries_sum", "account", "seq", "millionths"),
    Index("ix_ledger_entries_supply", "holder", "seq", "millionths"),
    Index("ix_ledger_entries_page", "account", "time", "id"),
)
"""Two rows a transfer, which add up to 0. `holder` is its line in the supply, such as `player`."""

LOTS = table(
    "ledger_lots",
    Column("id", Text, primary_key=True),
    Column("account", Text, nullable=False),
    Column("millionths", BigInteger, nullable=False),
    Column("vests_at", Float, nullable=False),
    Column("locked_until", Float, nullable=False, index=True),
    Column("held_by", Text),
    Column("forfeited", Boolean, nullable=False),
    Index("ix_ledger_lots_account", "account", "locked_until"),
)
"""Winnings, by their entry's id. `locked_until` is `NEVER` under a case, and 0 once forfeited."""

STAKES = table(
    "ledger_stakes",
    Column("account", Text, primary_key=True),
    Column("matter", Text, primary_key=True),
    Column("about", Text),
    Column("millionths", BigInteger, nullable=False),
)
"""What each player has put into an escrow that is still open."""

HOLDS = table(
    "ledger_holds",
    Column("case", Text, primary_key=True),
    Column("matter", Text, nullable=False),
)
"""Under which key each case's hold is."""
