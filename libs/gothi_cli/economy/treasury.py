"""The ledger's decisions, entered in the books of `gothi admin`'s audit, which checks each."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta

from gothi_cli.admin.books import Books
from gothi_cli.admin.owing import GameBook
from gothi_cli.economy.hall import event
from gothi_cli.economy.pool import Played
from gothi_cli.failure import Failure
from gothi_events.coins.requests import Leg, Pay
from gothi_events.envelope import Event, Fact
from gothi_events.ledger import (
    BURN,
    DEVELOPERS,
    MINT,
    CoinsPaid,
    Posting,
    WinningsHeld,
    WinningsReleased,
    player_account,
)
from gothi_events.settings import Settings
from gothi_events.terms import POT
from gothi_ledger import decide, settlement, state
from gothi_ledger.claims import Claim
from gothi_rules.values import to_millionths
from gothi_runtime.tables import Rows

OPERATOR = player_account("operator")
"""Who takes coins from the fund, and sells them for gas."""


class Treasury:
    """All amounts are in millionths."""

    def __init__(self, settings: Settings) -> None:
        self._burning = settings.burn_bloodless_peace
        self._window = timedelta(seconds=settings.dispute_window_seconds)
        self._books = Books()
        self._last_game: list[Event] = []
        self.balances = self._books.balances
        self.fund = Counter[str]()
        """What the developers' fund gained or lost, by purpose."""

    @property
    def supply(self) -> int:
        return -self.balances[MINT] - self.balances[BURN]

    def settle(self, request: Event, players: Sequence[str], played: Played) -> None:
        """Mint a game's coins and pay them out. `players` are in the order of its names."""
        game, now, ending = request.subject, request.time, played.ending
        seats = dict(zip(played.names, players, strict=True))
        held = settlement.mint(request, burn_bloodless_peace=self._burning)
        assert held
        claim = Claim(
            pot=to_millionths(POT),
            founders=tuple(players),
            seats=seats,
            ending=ending,
            ended_at=now,
        )
        settled = settlement.of_minted(game, claim, held, self._window, bloodless=played.bloodless)
        burns = self._burning and played.bloodless and ending.kind == "peace"
        self._books.games[game] = GameBook(
            requested=True, players=seats, ended_at=now, ending=ending, bloodless=burns
        )
        self._last_game = [self._post(game, it, now) for it in (held, settled)]

    def pay(self, matter: str, step: str, legs: tuple[Leg, ...], now: datetime) -> bool:
        decide.check(request := Pay(matter=matter, step=step, legs=legs))
        vested = {
            it: self.balances[it] - self._books.locks.unvested(it, now)
            for it in {leg.source for leg in legs}
        }
        answer = decide.pay(request, state.Matter(), vested, now + self._window)
        self._post(matter, answer, now)
        return isinstance(answer, CoinsPaid)

    def grant(self, step: str, most: int, now: datetime) -> int:
        """As much of it to the operator as the fund has."""
        if amount := min(most, self.balances[DEVELOPERS]):
            leg = Leg(purpose="grant", source=DEVELOPERS, destination=OPERATOR, millionths=amount)
            self.pay("gas", step, (leg,), now)
        return amount

    def forfeit(self, case: str, player: str) -> None:
        """What he won in the last game, if it has not vested."""
        game, now = self._last_game[0].subject, self._last_game[0].time
        verdict = WinningsHeld(case=case, player=player), WinningsReleased(case=case, forfeit=True)
        matter, rows = state.Matter(), Rows("")
        rows.key = game
        for it in [*self._last_game, *(self._post(game, fact, now) for fact in verdict)]:
            state.evolve(matter, it, rows)
        if forfeited := decide.forfeit(matter):
            self._post(game, forfeited, now)

    def _post(self, key: str, fact: Fact, now: datetime) -> Event:
        self._books.post(key, posted := event(key, fact, now))
        for place, fault in self._books.findings:
            raise Failure(f"The simulated ledger fails its audit at {place}: {fault}.")
        for it in fact.transfers if isinstance(fact, Posting) else ():
            if DEVELOPERS in (it.source, it.destination):
                self.fund[it.purpose] += (
                    -it.millionths if it.source == DEVELOPERS else it.millionths
                )
        return posted
