"""The wallets as they were at a cut. The answers never change, so a tree can be built again."""

from typing import Any

from sqlalchemy import ScalarSelect, func, or_, select

from gothi_events.chain.requests import GetWithdrawn, Holding, Holdings, ListHoldings, Withdrawn
from gothi_events.rpc import Refused
from gothi_ledger.state import CutPlace, Matter
from gothi_ledger.tables import ENTRIES, LINKS, LOTS, PURSES
from gothi_runtime.owner import Owner
from gothi_runtime.paging import page_of

_A_PAGE = 2000
"""At most 600 kB."""


async def holdings_at(owner: Owner[Matter], request: ListHoldings) -> Holdings:
    cut, c, lot = await _place(owner, request.cut), PURSES.c, LOTS.c
    whole = select(func.sum(ENTRIES.c.millionths))
    whole = whole.where(ENTRIES.c.account == c.account, ENTRIES.c.seq <= cut.seq)
    # A lot that is held now was locked then too: a case holds nothing that has once been free.
    locked = select(func.sum(lot.millionths)).where(
        lot.account == c.account,
        lot.seq <= cut.seq,
        or_(lot.locked_until > cut.time, lot.freed_in > cut.seq),
    )
    query = select(
        LINKS.c.address,
        whole.scalar_subquery(),
        locked.scalar_subquery(),
        c.withdrawn,
        await _withdrawn_at(owner, request.since),
        c.request,
        c.deposited,
        c.spent,
        c.signed,
        c.signature,
    ).join_from(LINKS, PURSES, (c.address == LINKS.c.address) & (c.seq == _last("seq", cut.seq)))
    page = await page_of(owner.select, query, [LINKS.c.address], request.after, limit=_A_PAGE)
    items = tuple(
        Holding(address, int(coins or 0) - int(unvested or 0), ever - (before or 0), *rest)
        for address, coins, unvested, ever, before, *rest in page.rows
    )
    return Holdings(items=items, next=page.next)


async def withdrawn_since(owner: Owner[Matter], request: GetWithdrawn) -> Withdrawn:
    query = select(LINKS.c.withdrawn, await _withdrawn_at(owner, request.since))
    rows = await owner.select(query.where(LINKS.c.address == request.address))
    return Withdrawn(millionths=sum(ever - (before or 0) for ever, before in rows))


async def _withdrawn_at(owner: Owner[Matter], cut: str | None) -> ScalarSelect[Any]:
    return _last("withdrawn", (await _place(owner, cut)).seq if cut else 0)


def _last(column: str, seq: int) -> ScalarSelect[Any]:
    """Of the last row that a wallet had by a sequence."""
    c = PURSES.alias().c
    query = select(c[column]).where(c.address == LINKS.c.address, c.seq <= seq)
    return query.order_by(c.seq.desc()).limit(1).correlate(LINKS).scalar_subquery()


async def _place(owner: Owner[Matter], cut: str) -> CutPlace:
    if not (matter := await owner.state(cut)) or not matter.cut:
        raise Refused(409, "bad_payment", "The ledger has no such cut.")
    return matter.cut
