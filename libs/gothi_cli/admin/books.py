"""The ledger's rules, held against its log. It shares no arithmetic with the ledger service."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from typing import NamedTuple

from gothi_cli.admin.locks import Locks
from gothi_cli.admin.owing import MINTED, GameBook
from gothi_events.envelope import Event
from gothi_events.game import GameEnded, GameStarted, SeatReassigned
from gothi_events.ledger import (
    BURN,
    DEVELOPERS,
    MINT,
    CoinsPaid,
    EscrowHeld,
    EscrowSettled,
    LedgerStamped,
    PaymentRefused,
    Transfer,
    WinningsForfeited,
    WinningsHeld,
    WinningsReleased,
    escrow_account,
    holder_of,
)
from gothi_events.parking import HandlerParked, HandlerResumed
from gothi_events.terms import KINDS_WITH_COINS
from gothi_rules.values import MILLIONTHS, to_millionths

TIME_TO_PAY = timedelta(minutes=1)


class Finding(NamedTuple):
    """A fault, and the record or the account that shows it."""

    place: str
    fault: str


def coins(millionths: int) -> str:
    whole, part = divmod(abs(millionths), MILLIONTHS)
    return f"{'-' if millionths < 0 else ''}{whole}.{part:06}".rstrip("0").rstrip(".")


class Books:
    """Tell it of the requests and the games first, and then of the ledger's events in order."""

    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.balances = Counter[str]()
        self.games: dict[str, GameBook] = {}
        self.locks = Locks()
        self._stakes = defaultdict[str, Counter[str]](Counter)
        self._transfers: set[str] = set()
        self._steps: set[tuple[str, str]] = set()

    def requested(self, key: str) -> None:
        self.games.setdefault(key, GameBook()).requested = True

    def played(self, place: str, event: Event) -> None:
        game = self.games.get(event.subject)
        match fact := event.data:
            case GameStarted():
                if game and fact.kind != "standard":
                    self.note(place, f"an escrow was requested for a {fact.kind} game")
                elif fact.kind in KINDS_WITH_COINS:
                    game = self.games.setdefault(event.subject, GameBook())
                    game.started_in = place
                    game.pot = to_millionths(fact.pot) if fact.kind == "staked" else None
                    game.players = {gothi: seat.player for gothi, seat in fact.seats.items()}
                    game.founders = tuple(game.players.values())
            case SeatReassigned() if game:
                game.players[fact.gothi] = fact.occupant.player
            case GameEnded() if game and game.started_in:
                game.ended_in, game.ended_at, game.ending = place, event.time, fact.ending

    def post(self, place: str, event: Event) -> None:
        key, now = event.subject, event.time
        match fact := event.data:
            case EscrowHeld():
                self._mint(place, key, fact)
            case EscrowSettled():
                self._settle(place, key, fact)
            case CoinsPaid() | PaymentRefused():
                if (key, fact.step) in self._steps:
                    self.note(place, f"the step {fact.step} is answered for the second time")
                self._steps.add((key, fact.step))
                for transfer in fact.transfers if isinstance(fact, CoinsPaid) else ():
                    self._pay(place, key, transfer, now)
            case WinningsHeld():
                self.note(place, self.locks.held(key, fact, now))
            case WinningsReleased():
                self.note(place, self.locks.released(place, fact, now))
            case WinningsForfeited():
                for transfer in fact.transfers:
                    self._move(place, key, transfer)
                    self.note(place, self.locks.forfeited(fact.case, transfer))
            case LedgerStamped() | HandlerParked() | HandlerResumed():
                pass
            case _:
                self.note(place, "it is no event of the ledger's")

    def close(self, now: datetime) -> None:
        for key, game in self.games.items():
            if not game.started_in:
                continue
            if game.pot is None and not game.held:
                self.note(game.started_in, "a standard game started with no escrow")
            if game.pot and not game.settled and self.balances[escrow_account(key)] < game.pot:
                self.note(game.started_in, "a staked game has less than its pot in escrow")
            unpaid = game.ended_at and not game.settled and now - game.ended_at > TIME_TO_PAY
            if unpaid and game.ended_in:
                self.note(game.ended_in, f"it ended at {game.ended_at:%F %T} UTC, and is not paid")
        for place in sorted(self.locks.left_to_forfeit(now - TIME_TO_PAY)):
            self.note(place, "the winnings that it forfeits are not taken")

    def note(self, place: str, fault: str | None) -> None:
        if fault:
            self.findings.append(Finding(place, fault))

    def _mint(self, place: str, key: str, held: EscrowHeld) -> None:
        game, paid = self.games.setdefault(key, GameBook()), self._draw(place, key, held, MINT)
        if game.held:
            self.note(place, "the escrow is held for the second time")
        if not game.requested:
            self.note(place, "nobody requested this escrow")
        self._compare(place, paid, Counter({escrow_account(key): MINTED}))
        game.held = True

    def _settle(self, place: str, key: str, settled: EscrowSettled) -> None:
        game, escrow = self.games.setdefault(key, GameBook()), escrow_account(key)
        if game.held and any(it.destination != BURN for it in settled.transfers):
            self.locks.paying_mint(key)
        paid = self._draw(place, key, settled, escrow)
        if game.settled:
            self.note(place, "the escrow is settled for the second time")
        elif not game.ended_at:
            self.note(place, "it settles a game that has not ended")
        else:
            self._compare(place, paid, game.owed(self._stakes.pop(key, Counter())))
            for it in settled.transfers:
                if it.purpose == "winnings" and not (it.vests_at and it.vests_at >= game.ended_at):
                    self.note(place, f"the winnings of {it.destination} do not wait to vest")
        if self.balances[escrow] > 0:
            self.note(place, f"it leaves {coins(self.balances[escrow])} in the escrow")
        game.settled, game.players, game.founders = True, {}, ()

    def _draw(
        self, place: str, key: str, entry: EscrowHeld | EscrowSettled, source: str
    ) -> Counter[str]:
        """What each account gets of an event that may take from only one."""
        paid = Counter[str]()
        for transfer in entry.transfers:
            self._move(place, key, transfer)
            paid[transfer.destination] += transfer.millionths
        if strange := {it.source for it in entry.transfers} - {source}:
            self.note(place, f"it takes coins from {min(strange)}, and not from {source}")
        return paid

    def _pay(self, place: str, key: str, transfer: Transfer, now: datetime) -> None:
        source, destination, game = transfer.source, transfer.destination, self.games.get(key)
        own = None if game and (game.held or game.settled) else escrow_account(key)
        for account in source, destination:
            if account not in (own, DEVELOPERS) and holder_of(account) != "player":
                self.note(place, f"a payment cannot touch {account}")
        self._move(place, key, transfer)
        if 0 <= self.balances[source] < self.locks.unvested(source, now):
            self.note(place, f"it spends coins of {source} that have not vested")
        if game and destination == own:
            self._stakes[key][source] += transfer.millionths
        elif game and source == own:
            self._stakes[key][destination] -= transfer.millionths

    def _move(self, place: str, key: str, transfer: Transfer) -> None:
        """Double entry: what one account gives, another gets."""
        if transfer.id in self._transfers:
            self.note(place, f"the transfer {transfer.id} is made for the second time")
        self._transfers.add(transfer.id)
        self.balances[transfer.source] -= transfer.millionths
        self.balances[transfer.destination] += transfer.millionths
        if transfer.source != MINT and (left := self.balances[transfer.source]) < 0:
            self.note(place, f"it overdraws {transfer.source} to {coins(left)}")
        self.locks.moved(key, transfer)

    def _compare(self, place: str, paid: Counter[str], owed: Counter[str]) -> None:
        for account in sorted({*paid, *owed}):
            if paid[account] != (due := owed[account]):
                self.note(place, f"{account} gets {coins(paid[account])}, and is due {coins(due)}")
