"""The ledger's rules, held against its log. It shares no arithmetic with the ledger service."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from gothi_events.game import GameEnded, GameStarted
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
from gothi_rules.values import MILLIONTHS, to_millionths

MINTED = 8 * MILLIONTHS
TIME_TO_PAY = timedelta(minutes=1)


class Finding(NamedTuple):
    """A fault, and the record or the account that shows it."""

    place: str
    fault: str


@dataclass(slots=True)
class _Game:
    """A game that has, or should have, to do with coins."""

    requested: bool = False
    started_in: str | None = None
    players: dict[str, str] | None = None
    ended_in: str | None = None
    ended_at: datetime | None = None
    owed: dict[str, int] | None = None
    held: bool = False
    settled: bool = False


def coins(millionths: int) -> str:
    whole, part = divmod(abs(millionths), MILLIONTHS)
    return f"{'-' if millionths < 0 else ''}{whole}.{part:06}".rstrip("0").rstrip(".")


class Books:
    """Tell it of the requests and the games first, and then of the ledger's events in order."""

    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.balances = Counter[str]()
        self._games: dict[str, _Game] = {}
        self._transfers: set[str] = set()

    def requested(self, key: str) -> None:
        self._games.setdefault(key, _Game()).requested = True

    def started(self, place: str, key: str, start: GameStarted) -> None:
        if start.kind == "standard":
            game = self._games.setdefault(key, _Game())
            game.started_in = place
            game.players = {gothi: seat.player for gothi, seat in start.seats.items()}
        elif key in self._games:
            self._note(place, f"an escrow was requested for a {start.kind} game")

    def ended(self, place: str, key: str, end: GameEnded, time: datetime) -> None:
        game = self._games.get(key)
        if not game or not game.players:
            return
        owed = Counter({BURN: MINTED} if end.ending.kind == "void" else {DEVELOPERS: MILLIONTHS})
        for gothi, part in end.ending.payout.items():
            owed[player_account(game.players.get(gothi, gothi))] += to_millionths(part)
        game.ended_in, game.ended_at, game.owed, game.players = place, time, +owed, None

    def post(self, place: str, key: str, entry: EscrowHeld | EscrowSettled) -> None:
        game, escrow = self._games.setdefault(key, _Game()), escrow_account(key)
        for transfer in entry.transfers:
            self._move(place, transfer)
        source = MINT if isinstance(entry, EscrowHeld) else escrow
        if strange := {it.source for it in entry.transfers} - {source}:
            self._note(place, f"it takes coins from {min(strange)}, and not from {source}")
        paid = Counter[str]()
        for transfer in entry.transfers:
            paid[transfer.destination] += transfer.millionths

        if isinstance(entry, EscrowHeld):
            if game.held:
                self._note(place, "the escrow is held for the second time")
            if not game.requested:
                self._note(place, "nobody requested this escrow")
            self._compare(place, paid, {escrow: MINTED})
            game.held = True
            return
        if game.settled:
            self._note(place, "the escrow is settled for the second time")
        elif game.owed is None:
            self._note(place, "it settles a game that has not ended")
        else:
            self._compare(place, paid, game.owed)
        if self.balances[escrow] > 0:
            self._note(place, f"it leaves {coins(self.balances[escrow])} in the escrow")
        game.settled = True

    def close(self, now: datetime) -> None:
        for game in self._games.values():
            if game.started_in and not game.held:
                self._note(game.started_in, "a standard game started with no escrow")
            unpaid = game.ended_at and not game.settled and now - game.ended_at > TIME_TO_PAY
            if unpaid and game.ended_in:
                self._note(game.ended_in, f"it ended at {game.ended_at:%F %T} UTC, and is not paid")

    def _move(self, place: str, transfer: Transfer) -> None:
        """Double entry: what one account gives, another gets."""
        if transfer.id in self._transfers:
            self._note(place, f"the transfer {transfer.id} is made for the second time")
        self._transfers.add(transfer.id)
        self.balances[transfer.source] -= transfer.millionths
        self.balances[transfer.destination] += transfer.millionths
        if transfer.source != MINT and (left := self.balances[transfer.source]) < 0:
            self._note(place, f"it overdraws {transfer.source} to {coins(left)}")

    def _compare(self, place: str, paid: Counter[str], owed: dict[str, int]) -> None:
        for account in sorted({*paid, *owed}):
            if paid[account] != (due := owed.get(account, 0)):
                self._note(place, f"{account} gets {coins(paid[account])}, and is due {coins(due)}")

    def _note(self, place: str, fault: str) -> None:
        self.findings.append(Finding(place, fault))
