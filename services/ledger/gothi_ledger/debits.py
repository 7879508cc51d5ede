"""A linked player spends only what his wallet has signed for, and the log shows the signature."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select

from gothi_events.chain.api import Link
from gothi_events.chain.events import WalletDebited
from gothi_events.envelope import Fact
from gothi_events.ledger import CoinsPaid, holder_of
from gothi_events.requests import Balance
from gothi_ledger.state import Matter
from gothi_ledger.sums import holdings
from gothi_ledger.tables import CHAINS, LINKS
from gothi_rules.values import from_millionths
from gothi_runtime.owner import Owner


class Linked(NamedTuple):
    address: str
    spent: int
    signed: int
    signature: str | None
    deposited: int
    frozen: bool

    def shown(self) -> Link:
        spent, signed, deposited = map(from_millionths, (self.spent, self.signed, self.deposited))
        return Link(address=self.address, spent=spent, signed=signed, deposited=deposited)


async def link_of(owner: Owner[Matter], account: str) -> Linked | None:
    if holder_of(account) != "player":
        return None
    c, frozen = LINKS.c, select(CHAINS.c.frozen).scalar_subquery()
    query = select(c.address, c.spent, c.signed, c.signature, c.deposited, frozen)
    rows = await owner.select(query.where(c.player == account.partition(":")[2]))
    return Linked(*rows[0]) if rows else None


async def balance_of(owner: Owner[Matter], account: str, now: datetime) -> Balance:
    vested, unvested = map(from_millionths, await holdings(owner, account, now))
    if not (link := await link_of(owner, account)):
        return Balance(vested=vested, unvested=unvested)
    signed_for = from_millionths(0 if link.frozen else link.signed - link.spent)
    return Balance(vested=vested, unvested=unvested, signed_for=signed_for, frozen=link.frozen)


async def debits(owner: Owner[Matter], paid: CoinsPaid) -> tuple[tuple[str, Fact], ...]:
    """What goes along with a payment, for each leaf that it leaves the poorer."""
    loss = Counter[str]()
    for it in paid.transfers:
        loss[it.source] += it.millionths
        loss[it.destination] -= 0 if it.vests_at else it.millionths
    along = []
    for account, millionths in (+loss).items():
        if link := await link_of(owner, account):
            spent = link.spent + millionths
            if spent > link.signed or not link.signature:  # in a checkpoint, it would end the chain
                raise ValueError("a payment takes more from a wallet than it signed for")
            debited = WalletDebited(
                millionths=millionths, spent=spent, signed=link.signed, signature=link.signature
            )
            along.append((link.address, debited))
    return tuple(along)
