"""Whether a seal's ledger entries are those that the game's kind and ending call for."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import timedelta

from gothi_cli.logs.faults import Differs, expect
from gothi_cli.logs.referee import Replay
from gothi_events.export import Entry
from gothi_events.ledger import (
    BURN,
    MINT,
    EscrowHeld,
    Transfer,
    escrow_account,
    holder_of,
    player_account,
)
from gothi_events.terms import POT
from gothi_ledger import claims, settlement
from gothi_rules.position import SEATS
from gothi_rules.values import amount_text, from_millionths
from gothi_runtime.tables import Rows


def check_ledger(replay: Replay, entries: Sequence[Entry]) -> None:
    claim = claims.begin(replay.first)
    if claim is None:
        expect(not entries, f"it has ledger entries, and a {replay.start.kind} game moves no coins")
        return
    claim.seats = {gothi: it.player for gothi, it in replay.clock.start.seats.items()}
    claims.evolve(claim, replay.last, Rows(""))
    game = replay.first.subject
    if claim.staked:
        _check_staked(game, claim, entries)
    else:
        expect(replay.start.pot == POT, f"a standard game is played for {POT} coins")
        _check_minted(game, claim, entries, len(replay.clock.position.living()) == SEATS)
    held = 0
    for entry in entries:
        held += entry.millionths if entry.destination == escrow_account(game) else -entry.millionths
        expect(held >= 0, f"the escrow did not yet hold the coins for {_worded(_move(entry))}")


def is_burned(entries: Sequence[Entry]) -> bool:
    return any(it.destination == BURN for it in entries)


def _check_minted(game: str, claim: claims.Claim, entries: Sequence[Entry], all_live: bool) -> None:
    """Whether a bloodless peace burns is the server's setting, so either is right."""
    minted = Transfer(
        id="",
        purpose="mint",
        source=MINT,
        destination=escrow_account(game),
        millionths=settlement.MINTED,
    )
    held = EscrowHeld(transfers=(minted,), burns_bloodless_peace=is_burned(entries))
    settled = settlement.of_minted(game, claim, held, timedelta(0), bloodless=all_live)
    _same_moves(entries, [minted, *settled.transfers])


def _check_staked(game: str, claim: claims.Claim, entries: Sequence[Entry]) -> None:
    """Anyone may have staked and been refunded before the start. The founders' stakes stay."""
    escrow, stake = escrow_account(game), claim.pot // SEATS
    expect(stake > 0 and stake * SEATS == claim.pot, "its pot is not seven equal stakes")
    founders = [player_account(it) for it in claim.founders]
    staked: Counter[str] = Counter()
    winnings = []
    for it in entries:
        if it.purpose == "stake" and it.destination == escrow and holder_of(it.source) == "player":
            expect(it.millionths == stake, f"{_worded(_move(it))} is not a seventh of the pot")
            staked[it.source] += stake
        elif it.purpose == "refund" and it.source == escrow:
            staked[it.destination] -= it.millionths
            expect(staked[it.destination] >= 0, f"{_worded(_move(it))} is more than was staked")
        else:
            winnings.append(it)
    for account in founders:
        expect(account in staked, f"the ledger lacks the stake of {account:.80}")
    stakes = dict.fromkeys(founders, stake)
    due = settlement.of_stakes(game, claim, claim.pot, stakes, timedelta(0)).transfers
    _same_moves(winnings, [it for it in due if it.purpose != "refund"])
    refunded = {it.destination for it in due if it.purpose == "refund"}
    for account, left in staked.items():
        stays = 0 if account in refunded else stakes.get(account, 0)
        if left != stays:
            raise Differs(
                f"the escrow kept {_coins(left)} of the coins of {account:.80}, "
                f"and should have kept {_coins(stays)}"
            )


_Move = tuple[str, str, str, int]


def _move(it: Entry | Transfer) -> _Move:
    return it.purpose, it.source, it.destination, it.millionths


def _same_moves(entries: Iterable[Entry], transfers: Iterable[Transfer]) -> None:
    found, due = Counter(map(_move, entries)), Counter(map(_move, transfers))
    faults = [
        f"{verb} {_worded(next(iter(moves)))}"
        for verb, moves in (("has", found - due), ("lacks", due - found))
        if moves
    ]
    expect(not faults, f"the ledger does not fit the ending: it {', and '.join(faults)}")


def _worded(move: _Move) -> str:
    purpose, source, destination, millionths = move
    return f"{purpose:.40} of {_coins(millionths)} from {source:.80} to {destination:.80}"


def _coins(millionths: int) -> str:
    return amount_text(from_millionths(millionths))
