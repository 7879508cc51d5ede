"""Balances. An owner remembers each long sum, and adds only the entries that have come since."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy import Column, ColumnElement, ScalarSelect, func, select

from gothi_ledger.state import Matter
from gothi_ledger.tables import CHAINS, ENTRIES, LOTS, NEVER, UNCOUNTED
from gothi_runtime.owner import Owner

_WORTH_REMEMBERING = 100
"""Entries since the last remembered sum. Most accounts never have so many."""


class _Carried(NamedTuple):
    through: int = 0
    millionths: int = 0


_carried = WeakKeyDictionary[Owner[Matter], dict[tuple[str, str], _Carried]]()


class Holdings(NamedTuple):
    """In millionths."""

    vested: int
    unvested: int


async def holdings(owner: Owner[Matter], account: str, now: datetime) -> Holdings:
    own = locked(now, LOTS.c.account == account)
    whole, unvested = await totals(owner, ENTRIES.c.account, [account], own)
    unvested = min(unvested, whole)  # by another owner's clock, they had vested and were spent
    return Holdings(whole - unvested, unvested)


AWAITS_COUNT = (LOTS.c.freed_in == UNCOUNTED) & (
    LOTS.c.seq > select(CHAINS.c.seq).scalar_subquery()
)
"""True of no lot without a chain, and of none from before it."""


def locked(now: datetime, *among: ColumnElement[bool]) -> ColumnElement[Any]:
    query = select(func.coalesce(func.sum(LOTS.c.millionths), 0)).where(*among)
    vesting = query.where(LOTS.c.locked_until > now.timestamp())
    uncounted = query.where(LOTS.c.locked_until <= now.timestamp(), AWAITS_COUNT)
    return vesting.scalar_subquery() + uncounted.scalar_subquery()


def under_cases(*among: ColumnElement[bool]) -> ScalarSelect[Any]:
    query = select(func.sum(LOTS.c.millionths))
    return query.where(LOTS.c.locked_until == NEVER, *among).scalar_subquery()


async def totals(
    owner: Owner[Matter], column: Column[Any], names: Sequence[str], *more: ColumnElement[Any]
) -> list[int]:
    """The sum of the entries with each name in a column, and then `more`, all of one instant."""
    c, follower, known = ENTRIES.c, owner.follower, _carried.setdefault(owner, {})
    # A parked key's entries come late, so nothing is carried past them.
    through = 0 if follower.memory.faulty else follower.position
    before = [known.get((column.name, name), _Carried()) for name in names]
    parts = [
        select(measure).where(column == name, c.seq > carried.through, *bound).scalar_subquery()
        for name, carried in zip(names, before, strict=True)
        for measure, bound in (
            (func.sum(c.millionths), [c.seq <= through]),
            (func.count(), [c.seq <= through]),
            (func.sum(c.millionths), [c.seq > through]),
        )
    ]
    (row,) = await owner.select(select(*parts, *more))
    figures, sums = (int(it or 0) for it in row), []
    for name, carried in zip(names, before, strict=True):
        older, count, newer = next(figures), next(figures), next(figures)
        if count >= _WORTH_REMEMBERING:
            known[column.name, name] = _Carried(through, carried.millionths + older)
        sums.append(carried.millionths + older + newer)
    return [*sums, *figures]
