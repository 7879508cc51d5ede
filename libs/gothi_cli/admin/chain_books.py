"""The rules of a ledger with a chain, held against its log. It shares no code with a service."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime

from gothi_cli.admin.books import Books, coins
from gothi_cli.admin.checkpoints import Checkpoints, Totals
from gothi_events.chain import events
from gothi_events.envelope import Event, Fact
from gothi_events.ledger import ON_CHAIN, CoinsPaid, player_account, wallet_account

_ENDED_BY_A_FREEZE = (
    events.ChainFrozen,
    events.WalletLinked,
    events.SpendingSigned,
    events.WalletDebited,
    events.CoinsWithdrawn,
    events.DepositCredited,
    events.ExitHonored,
)


@dataclass(slots=True)
class _Wallet:
    player: str | None = None
    """His account."""
    spent: int = 0
    signed: int = 0
    signature: str | None = None


class ChainBooks(Books):
    def __init__(self) -> None:
        super().__init__()
        self.opened: events.ChainOpened | None = None
        self.frozen = False
        self.totals = Totals()
        self.checkpoints = Checkpoints()
        self._wallets = defaultdict[str, _Wallet](_Wallet)
        self._links: dict[str, str] = {}
        self._debits_due: dict[str, tuple[str, int]] = {}
        """By address: the last payment's place, and what it took."""

    def post(self, place: str, event: Event) -> None:
        key, fact, now = event.subject, event.data, event.time
        if not isinstance(fact, events.WalletDebited):
            self._miss_debits()
        if type(fact).__module__ != events.__name__:
            super().post(place, event)
            if isinstance(fact, CoinsPaid):
                self._expect_debits(place, fact)
            return
        if not self.opened and not isinstance(fact, events.ChainOpened):
            self.note(place, "the ledger has no chain yet")
        if self.frozen and isinstance(fact, _ENDED_BY_A_FREEZE):
            self.note(place, "the chain is frozen by then")
        match fact:
            case events.ChainOpened():
                if self.opened:
                    self.note(place, "the chain is opened for the second time")
                self.opened, self.locks.has_chain = self.opened or fact, True
            case events.ChainFrozen():
                self.frozen = True
            case events.GameCounted():
                self.note(place, self.locks.counted(key, now))
                self.note(place, _out_of_turn("game", fact.number, self.totals.games))
                self.totals.games = fact.number
            case events.LedgerCut():
                self.note(place, self.checkpoints.cut(key, fact, self.totals))
            case events.CheckpointBuilt():
                self.note(place, self.checkpoints.built(place, key, fact))
            case _:
                self._of_wallet(place, key, fact, now)

    def close(self, now: datetime) -> None:
        self._miss_debits()
        super().close(now)

    def _of_wallet(self, place: str, address: str, fact: Fact, now: datetime) -> None:
        wallet = self._wallets[address]
        leaf = wallet.player or wallet_account(address)
        if isinstance(fact, events.DepositCredited | events.ExitHonored):
            self.note(place, _out_of_turn("request", fact.request, self.totals.requests))
            self.totals.requests = fact.request
        elif not wallet.player and not isinstance(fact, events.WalletLinked):
            self.note(place, "the wallet is linked to nobody")
        match fact:
            case events.WalletLinked():
                if (account := player_account(fact.player)) in self._links:
                    self.note(place, f"{account} has a wallet already")
                self._carry(place, address, fact, (leaf, account), now, whole=True)
                self._links.pop(leaf, None)
                self._links[account], wallet.player = address, account
            case events.WalletUnlinked():
                self._carry(place, address, fact, (leaf, wallet_account(address)), now, whole=True)
                self._links.pop(leaf, None)
                wallet.player = None
            case events.DepositCredited():
                self.totals.deposited += self._carry(place, address, fact, (ON_CHAIN, leaf), now)
            case events.CoinsWithdrawn() | events.ExitHonored():
                ends, whole = (leaf, ON_CHAIN), isinstance(fact, events.ExitHonored)
                self.totals.withdrawn += self._carry(place, address, fact, ends, now, whole=whole)
            case events.SpendingSigned() if fact.total > wallet.signed:
                wallet.signed, wallet.signature = fact.total, fact.signature
            case events.WalletDebited():
                self._debit(place, address, fact)

    def _carry(
        self,
        place: str,
        address: str,
        fact: events.WalletPosting,
        ends: tuple[str, str],
        now: datetime,
        *,
        whole: bool = False,
    ) -> int:
        """Vested coins from one account to another, or with `whole` all of them."""
        source, destination = ends
        vested = max(self.balances[source] - self.locks.unvested(source, now), 0)
        for transfer in fact.transfers:
            if (transfer.source, transfer.destination) != ends or transfer.vests_at:
                self.note(place, f"it may only move vested coins from {source} to {destination}")
            self._move(place, address, transfer)
        moved = sum(it.millionths for it in fact.transfers)
        if moved > vested or (whole and moved < vested):
            self.note(place, f"it moves {coins(moved)}, and {source} has {coins(vested)} vested")
        return moved

    def _expect_debits(self, place: str, paid: CoinsPaid) -> None:
        given, got = Counter[str](), Counter[str]()
        for it in paid.transfers:
            given[it.source] += it.millionths
            got[it.destination] += 0 if it.vests_at else it.millionths
        for account, millionths in (given - got).items():
            if address := self._links.get(account):
                self._debits_due[address] = place, millionths

    def _debit(self, place: str, address: str, debit: events.WalletDebited) -> None:
        wallet, (_, taken) = self._wallets[address], self._debits_due.pop(address, ("", 0))
        if debit.millionths != taken:
            self.note(place, f"it debits {coins(debit.millionths)} for a payment of {coins(taken)}")
        if debit.spent != (spent := wallet.spent + debit.millionths):
            self.note(place, f"the wallet has spent {coins(spent)}, and not {coins(debit.spent)}")
        if (debit.signed, debit.signature) != (wallet.signed, wallet.signature):
            self.note(place, "it does not bear the wallet's highest signature")
        if spent > wallet.signed:
            self.note(place, f"it spends {coins(spent)} in all, of {coins(wallet.signed)} signed")
        wallet.spent = spent

    def _miss_debits(self) -> None:
        for address, (place, taken) in self._debits_due.items():
            self.note(place, f"it takes {coins(taken)} from the leaf of {address} with no debit")
        self._debits_due.clear()


def _out_of_turn(what: str, number: int, last: int) -> str | None:
    return None if number == last + 1 else f"it is {what} {number}, and the next is {last + 1}"
