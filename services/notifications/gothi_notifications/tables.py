"""Notifications are rows that the folds put. None of them is an event, and none needs a timer."""

from datetime import datetime
from functools import cache
from hashlib import blake2b
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import Column, Float, Index, Subquery, Table, Text, select, union_all

from gothi_events.notifications.api import Group
from gothi_runtime.tables import Rows, table


def _inbox(name: str) -> Table:
    """A row replaces the last one in its `slot`. It is out from `at`, and withdrawn with none."""
    return table(
        name,
        Column("player", Text, primary_key=True),
        Column("slot", Text, primary_key=True),
        Column("id", Text, nullable=False),
        Column("at", Float),
        Column("group", Text, nullable=False),
        Column("facts", Text, nullable=False),
        Index(f"ix_{name}_by_time", "at"),
    )


OF_GAMES = _inbox("notifications_of_games")
OF_THE_ALTHING = _inbox("notifications_of_the_althing")
OF_COINS = _inbox("notifications_of_coins")

REACHABLE = table("notifications_reachable", Column("player", Text, primary_key=True))
"""Whoever has ever opened a channel. The others' rows are not looked at for delivery."""


class Note(NamedTuple):
    """A notification before it is worded. `facts` has its `kind`, and whatever that needs."""

    player: str
    slot: str
    id: str
    at: float
    group: Group
    facts: dict[str, Any]

    @classmethod
    def of(cls, row: Any) -> "Note":
        player, slot, id, at, group, facts = row
        return cls(player, slot, id, at, group, from_json(facts))

    @property
    def is_of_a_game(self) -> bool:
        return "gothi" in self.facts


@cache
def inbox(*, games: bool = True) -> Subquery:
    tables = (OF_THE_ALTHING, OF_COINS, OF_GAMES) if games else (OF_THE_ALTHING, OF_COINS)
    return union_all(*(select(*(it.c[name] for name in Note._fields)) for it in tables)).subquery()


def tell(
    rows: Rows, into: Table, player: str, slot: str, at: datetime, group: Group, **facts: object
) -> None:
    """Its id comes of what its reader knows, and is the same after a rebuild."""
    seconds = at.timestamp()
    id = blake2b(f"{player} {slot} {seconds}".encode(), digest_size=12).hexdigest()
    rows.put_values(into, player, slot, id, seconds, group, to_json(facts).decode())


def withdraw(rows: Rows, into: Table, player: str, slot: str) -> None:
    rows.put_values(into, player, slot, "", None, "", "")
