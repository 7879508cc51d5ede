from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Float, Index, Text

from gothi_runtime.tables import table

NEVER = 1e18
UNCOUNTED = 2**62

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
    Column("seq", BigInteger, nullable=False),
    Column("vests_at", Float, nullable=False),
    Column("locked_until", Float, nullable=False, index=True),
    Column("freed_in", BigInteger, nullable=False),
    Column("held_by", Text),
    Column("forfeited", Boolean, nullable=False),
    Index("ix_ledger_lots_account", "account", "locked_until"),
    Index("ix_ledger_lots_uncounted", "freed_in", "seq"),
    Index("ix_ledger_lots_own_uncounted", "account", "freed_in", "seq"),
)
"""Winnings, by their entry's id. `locked_until` is `NEVER` under a case, and 0 once forfeited.

`freed_in` is the sequence of the last event that it waited for, or `UNCOUNTED` until its game's.
"""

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

MINTS = table(
    "ledger_mints",
    Column("game", Text, primary_key=True),
    Column("seq", BigInteger, nullable=False),
    Column("ripe_at", Float, nullable=False),
    Column("number", BigInteger, nullable=False),
    Index("ix_ledger_mints_ripe", "number", "ripe_at"),
)
"""Each minting game that was paid out, and when it can count. `number` is 0 until it does."""

CHAINS = table(
    "ledger_chains",
    Column("chain_id", BigInteger, primary_key=True),
    Column("contract", Text, nullable=False),
    Column("seq", BigInteger, nullable=False),
    Column("frozen", Boolean, nullable=False),
)
"""No row, or one."""


def _totals() -> list[Column[Any]]:
    sums = "deposited", "withdrawn", "spent", "signed"
    return [*(Column(it, BigInteger, nullable=False) for it in sums), Column("signature", Text)]


LINKS = table(
    "ledger_links",
    Column("address", Text, primary_key=True),
    Column("player", Text, index=True),
    *_totals(),
)
"""Each wallet as it is now."""

PURSES = table(
    "ledger_purses",
    Column("address", Text, primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    Column("account", Text, nullable=False),
    Column("actor", Text),
    Column("time", Float, nullable=False),
    Column("request", BigInteger, nullable=False, index=True),
    Column("block", BigInteger, nullable=False),
    *_totals(),
    Index("ix_ledger_purses_actor", "actor", "time"),
)
"""Each wallet after each of its events. `actor` is the player, if it was his own command."""
