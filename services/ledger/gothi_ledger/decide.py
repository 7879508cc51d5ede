"""Payments and forfeits. Pure."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime

from gothi_events.coins.requests import Leg, Pay
from gothi_events.ledger import (
    DEVELOPERS,
    CoinsPaid,
    PaymentRefused,
    Transfer,
    WinningsForfeited,
    escrow_account,
    holder_of,
)
from gothi_events.rpc import Refused
from gothi_ledger.state import FORFEIT, Matter
from gothi_runtime.tasks import AT_ONCE

_THE_LEDGERS_OWN = ("mint", "winnings", "developers", "burn", "deposit", "withdrawal", "link")
_MOST_MILLIONTHS = 10**18


def check(request: Pay) -> None:
    """A request that fails this is a bug in its sender."""
    if not request.legs:
        raise _unsound("it has no legs")
    for leg in request.legs:
        for account in leg.source, leg.destination:
            ours = account in (DEVELOPERS, escrow_account(request.matter))
            if not ours and holder_of(account) != "player":
                raise _unsound(f"it cannot touch {account}")
        if leg.purpose in _THE_LEDGERS_OWN:
            raise _unsound(f"only the ledger pays for the purpose {leg.purpose}")
        if leg.source == leg.destination:
            raise _unsound(f"{leg.source} would pay itself")
        if leg.vests and holder_of(leg.destination) != "player":
            raise _unsound("only a player's coins vest")
        if leg.millionths > _MOST_MILLIONTHS:
            raise _unsound("the amount is too large")


def _unsound(why: str) -> Refused:
    return Refused(422, "bad_payment", f"This payment is not allowed: {why}.")


def pay(
    request: Pay, matter: Matter, vested: Mapping[str, int], vests_at: datetime
) -> CoinsPaid | PaymentRefused:
    """`vested` has what each source of a leg can spend."""
    escrow = escrow_account(request.matter)
    for leg in request.legs:
        if (matter.minted or matter.settled) and escrow in (leg.source, leg.destination):
            return PaymentRefused(step=request.step, short=leg.source)
    if short := _short(request.legs, vested):
        return PaymentRefused(step=request.step, short=short)
    transfers = tuple(
        Transfer(
            id=f"{request.matter}/pay/{request.step}/{number}",
            vests_at=vests_at if leg.vests else None,
            **leg.model_dump(exclude={"vests"}),
        )
        for number, leg in enumerate(request.legs, 1)
    )
    return CoinsPaid(step=request.step, transfers=transfers)


def _short(legs: Sequence[Leg], vested: Mapping[str, int]) -> str | None:
    left = Counter(vested)
    for leg in legs:
        left[leg.source] -= leg.millionths
        if left[leg.source] < 0:
            return leg.source
        if not leg.vests:
            left[leg.destination] += leg.millionths
    return None


def forfeit(matter: Matter) -> WinningsForfeited | None:
    """The next case's part of the winnings that are condemned."""
    lots = {name: it for name, it in matter.lots.items() if it.condemned and not it.forfeited}
    if not (case := next((it.condemned for it in lots.values()), None)):
        return None
    transfers = tuple(
        Transfer(
            id=name + FORFEIT,
            purpose="forfeit",
            source=lot.account,
            destination=DEVELOPERS,
            millionths=lot.millionths,
        )
        for name, lot in lots.items()
        if lot.condemned == case
    )
    return WinningsForfeited(case=case, transfers=transfers)


def due(matter: Matter) -> datetime | None:
    return AT_ONCE if matter.holds and forfeit(matter) else None
