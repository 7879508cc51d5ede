from datetime import datetime, timedelta

from gothi_events.althing import EscrowRequested
from gothi_events.envelope import Event
from gothi_events.ledger import (
    BURN,
    DEVELOPERS,
    MINT,
    EscrowHeld,
    EscrowSettled,
    Transfer,
    escrow_account,
    player_account,
)
from gothi_events.terms import POT
from gothi_ledger.state import Claim
from gothi_rules.values import MILLIONTHS, to_millionths
from gothi_runtime.tasks import AT_ONCE

DEVELOPERS_PART = MILLIONTHS
MINTED = to_millionths(POT) + DEVELOPERS_PART


def hold(event: Event) -> EscrowHeld | None:
    """The only way in which a coin comes to be."""
    if not isinstance(event.data, EscrowRequested):
        return None
    game = event.subject
    minted = Transfer(
        id=f"{game}/mint",
        purpose="mint",
        source=MINT,
        destination=escrow_account(game),
        millionths=MINTED,
    )
    return EscrowHeld(transfers=(minted,))


def due(claim: Claim) -> datetime | None:
    return AT_ONCE if claim.ending else None


def settle(game: str, claim: Claim, held: EscrowHeld, dispute_window: timedelta) -> EscrowSettled:
    """Empty a game's escrow, to the last millionth."""
    assert claim.ending and claim.ended_at
    escrow, whole = escrow_account(game), sum(it.millionths for it in held.transfers)
    if claim.ending.kind == "void":
        burned = Transfer(
            id=f"{game}/burn", purpose="burn", source=escrow, destination=BURN, millionths=whole
        )
        return EscrowSettled(transfers=(burned,))
    transfers = [
        Transfer(
            id=f"{game}/winnings/{gothi}",
            purpose="winnings",
            source=escrow,
            destination=player_account(claim.seats[gothi].player),
            millionths=to_millionths(part),
            vests_at=claim.ended_at + dispute_window,
        )
        for gothi, part in claim.ending.payout.items()
    ]
    transfers.append(
        Transfer(
            id=f"{game}/developers",
            purpose="developers",
            source=escrow,
            destination=DEVELOPERS,
            millionths=DEVELOPERS_PART,
        )
    )
    if sum(it.millionths for it in transfers) != whole:
        raise ValueError("the payout is not what the escrow holds")
    return EscrowSettled(transfers=tuple(transfers))
