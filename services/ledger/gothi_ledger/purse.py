"""A wallet's events, folded under its address."""

from pydantic import BaseModel

from gothi_events.chain.events import (
    CoinsWithdrawn,
    DepositCredited,
    ExitHonored,
    SpendingSigned,
    WalletDebited,
    WalletLinked,
    WalletUnlinked,
)
from gothi_events.envelope import Event
from gothi_events.ledger import player_account, wallet_account
from gothi_ledger.tables import LINKS, PURSES
from gothi_runtime.tables import Rows


class Purse(BaseModel):
    """The sums are lifetime totals, and stay with the address whoever links it."""

    player: str | None = None
    deposited: int = 0
    withdrawn: int = 0
    spent: int = 0
    signed: int = 0
    signature: str | None = None
    request: int = 0
    """Its last, which was made in `block`."""
    block: int = 0

    def account(self, address: str) -> str:
        """The account whose vested coins are its leaf."""
        return player_account(self.player) if self.player else wallet_account(address)


def evolve(purse: Purse, event: Event, rows: Rows) -> None:
    actor = purse.player
    match fact := event.data:
        case WalletLinked():
            actor = purse.player = fact.player
        case WalletUnlinked():
            purse.player = None
        case SpendingSigned() if fact.total > purse.signed:
            purse.signed, purse.signature = fact.total, fact.signature
        case WalletDebited():
            actor, purse.spent = None, fact.spent
        case DepositCredited():
            purse.deposited += sum(it.millionths for it in fact.transfers)
        case CoinsWithdrawn() | ExitHonored():
            purse.withdrawn += sum(it.millionths for it in fact.transfers)
    if isinstance(fact, DepositCredited | ExitHonored):
        actor, purse.request, purse.block = None, fact.request, fact.block
    address = rows.key
    rows.put(LINKS, address=address, **dict(purse))
    rows.put(
        PURSES,
        address=address,
        seq=rows.seq,
        account=purse.account(address),
        actor=actor,
        time=event.time.timestamp(),
        **dict(purse),
    )
