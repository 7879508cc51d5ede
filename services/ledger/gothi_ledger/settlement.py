"""What a game's start and end do to coins. Pure."""

from datetime import timedelta

from gothi_events.althing import EscrowRequested
from gothi_events.envelope import Event
from gothi_events.ledger import (
    BURN,
    DEVELOPERS,
    MINT,
    EscrowHeld,
    EscrowSettled,
    Purpose,
    Transfer,
    escrow_account,
    player_account,
)
from gothi_events.terms import POT
from gothi_ledger.claims import Claim
from gothi_rules.values import MILLIONTHS, to_millionths

DEVELOPERS_PART = MILLIONTHS
MINTED = to_millionths(POT) + DEVELOPERS_PART
BURNING = ("void", "cancelled", "bloodless_peace")


def mint(event: Event, *, burn_bloodless_peace: bool = False) -> EscrowHeld | None:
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
    return EscrowHeld(transfers=(minted,), burns_bloodless_peace=burn_bloodless_peace)


def of_minted(
    game: str, claim: Claim, held: EscrowHeld, window: timedelta, *, bloodless: bool = False
) -> EscrowSettled:
    """Empty a standard game's escrow, to the last millionth."""
    whole, ending = sum(it.millionths for it in held.transfers), _ending(claim)
    if ending == "peace" and bloodless and held.burns_bloodless_peace:
        ending = "bloodless_peace"
    if ending in BURNING:
        transfers = [_out_of(game, "burn", BURN, whole)]
    else:
        fee = _out_of(game, "developers", DEVELOPERS, DEVELOPERS_PART)
        transfers = [*_winnings(game, claim, window), fee]
    return _emptying(whole, transfers, ending)


def of_stakes(
    game: str, claim: Claim, whole: int, stakes: dict[str, int], window: timedelta
) -> EscrowSettled:
    """Empty a staked game's escrow. What is in it beyond the pot goes back to whose it is."""
    if (ending := _ending(claim)) in ("void", "cancelled"):
        transfers, back = [], stakes
    else:
        transfers = _winnings(game, claim, window)
        founders, stake = set(map(player_account, claim.founders)), claim.pot // len(claim.founders)
        back = {account: it - stake * (account in founders) for account, it in stakes.items()}
    transfers += [
        _out_of(game, "refund", account, amount, account)
        for account, amount in back.items()
        if amount > 0
    ]
    return _emptying(whole, transfers, ending)


def _ending(claim: Claim) -> str:
    assert claim.ending
    return "cancelled" if claim.cancelled else claim.ending.kind


def _winnings(game: str, claim: Claim, window: timedelta) -> list[Transfer]:
    assert claim.ending and claim.ended_at
    vesting = {"vests_at": claim.ended_at + window}
    return [
        _out_of(
            game, "winnings", player_account(claim.seats[gothi]), to_millionths(part), gothi
        ).model_copy(update=vesting)
        for gothi, part in claim.ending.payout.items()
    ]


def _out_of(game: str, purpose: Purpose, destination: str, amount: int, *whose: str) -> Transfer:
    return Transfer(
        id="/".join((game, purpose, *whose)),
        purpose=purpose,
        source=escrow_account(game),
        destination=destination,
        millionths=amount,
    )


def _emptying(whole: int, transfers: list[Transfer], ending: str) -> EscrowSettled:
    if sum(it.millionths for it in transfers) != whole:
        raise ValueError("the payout is not what the escrow holds")
    return EscrowSettled(transfers=tuple(transfers), ending=ending)
