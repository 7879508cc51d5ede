"""One run: a crowd and perhaps a cheat, at one queue and one ledger, a day at a time."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from heapq import heappop, heappush
from itertools import count, cycle

from gothi_cli.economy import assumptions as assumed
from gothi_cli.economy.assumptions import Premises
from gothi_cli.economy.cheats import Cheat
from gothi_cli.economy.court import Hearing
from gothi_cli.economy.crowd import Crowd
from gothi_cli.economy.hall import Hall, Match
from gothi_cli.economy.pool import Kind, Pool
from gothi_cli.economy.treasury import Treasury
from gothi_events.ledger import player_account
from gothi_events.requests import Identity
from gothi_events.setting_types import DAY
from gothi_rules.values import MILLIONTHS

_DAWN = datetime(2000, 1, 1, tzinfo=UTC)


class World:
    """With a cheat in it no case is brought, so that what he earns is the defenses' doing alone."""

    def __init__(self, premises: Premises, run: int, pool: Pool, cheat: Cheat | None = None):
        self._settings, self._cheat = premises.settings, cheat
        self._accounts = {it.player: it for it in cheat.identities()} if cheat else {}
        self._decks = {kind: cycle(games) for kind, games in pool.items()}
        self._seating, self._quarrels = (premises.chance(run, it) for it in ("seats", "cases"))
        self._agenda: list[tuple[datetime, int, bool, Identity]] = []
        self._order = count()
        self.now = _DAWN
        self.crowd = Crowd(premises.chance(run, "crowd"))
        self.hall = Hall(premises.settings, premises.chance(run, "draws"))
        self.treasury = Treasury(premises.settings)
        self.seats = Counter[str]()
        self.tables = Counter[int]()
        """By how many of the cheat's accounts sat there."""
        self.cases = 0

    def live_a_day(self, active: int) -> None:
        dawn, hall = self.now, self.hall
        dusk, patience = dawn + timedelta(days=1), timedelta(seconds=assumed.PATIENCE_SECONDS)
        self.crowd.turn_over(active)
        for second, who in self.crowd.joins():
            self._plan(dawn + timedelta(seconds=second), who, joins=True)
        for second in range(0, DAY, assumed.CHEATS_JOIN_EVERY_SECONDS):
            for who in self._accounts.values():
                self._plan(dawn + timedelta(seconds=second), who, joins=True)
        while self._agenda and self._agenda[0][0] < dusk:
            at, _, joins, who = heappop(self._agenda)
            self._wait(at)
            if not joins:
                if hall.waiting.get(who.player) == at - patience:
                    hall.leave(who.player, at)
            elif hall.join(who, at) and who.player not in self._accounts:
                self._plan(at + patience, who, joins=False)
        self._wait(dusk)

    def coins_of(self, player: str) -> float:
        return self.treasury.balances[player_account(player)] / MILLIONTHS

    def is_honest(self, player: str) -> bool:
        return player not in self._accounts

    def _plan(self, at: datetime, who: Identity, *, joins: bool) -> None:
        heappush(self._agenda, (at, next(self._order), joins, who))

    def _wait(self, until: datetime) -> None:
        for match in self.hall.matches(self.now, until):
            self._play(match)
        self.now = until

    def _play(self, match: Match) -> None:
        players = self._seating.sample(match.players, len(match.players))
        players.sort(key=self.is_honest)
        mates = len(self._accounts.keys() & players)
        kind = Kind.of(mates, bool(self._cheat and self._cheat.sheds_blood))
        if not kind.mates:
            self._seating.shuffle(players)
        self.treasury.settle(match.request, players, next(self._decks[kind]))
        self.seats.update(players)
        self.tables[mates] += 1
        if not self._cheat and self._quarrels.random() < assumed.CASES_A_GAME:
            self.cases += 1
            key, now = f"case-{self.cases}", match.request.time
            hearing = Hearing(key, players, now, self._settings, self.treasury, self._quarrels)
            hearing.hold(self.crowd.verified()[: self._settings.max_jury_pool])
