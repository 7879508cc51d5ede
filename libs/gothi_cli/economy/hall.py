"""The Althing's queue on a clock of our own. It stands where the service's handlers and bus do."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from gothi_althing import admission
from gothi_althing.queue import decide, state
from gothi_althing.roll_call import Keyed
from gothi_events.althing import QueueJoined
from gothi_events.envelope import Event, Fact
from gothi_events.lobby.events import QUEUE
from gothi_events.lobby.requests import Seating
from gothi_events.requests import Identity, LeaveQueue
from gothi_events.settings import Settings
from gothi_events.terms import USUAL_TERMS
from gothi_runtime.tables import Rows

_TERMS = USUAL_TERMS["immersion"]
_NAME = state.name_of(_TERMS)


def event(key: str, fact: Fact, now: datetime) -> Event:
    return Event(id=key, source="economy", type=fact.TYPE, subject=key, time=now, data=fact)


class Match(NamedTuple):
    """`request` asks the ledger for the game's escrow."""

    players: tuple[str, ...]
    request: Event


class Hall:
    def __init__(self, settings: Settings, chance: Random) -> None:
        self._settings, self._chance, self._ruleset = settings, chance, settings.ruleset
        self._memory = timedelta(seconds=settings.queue_memory_seconds)
        self._gathering = timedelta(seconds=settings.queue_batch_seconds * settings.queue_mixing)
        self._queues, self._rows = state.Queues(), Rows("")
        self._seatings = defaultdict[str, deque[Seating]](deque)
        self.games = 0
        self.waiting: dict[str, datetime] = {}
        """Since when."""
        self.waited = timedelta()
        """By all who got a seat."""

    def join(self, identity: Identity, now: datetime) -> bool:
        """Whether he has a ticket that he did not have."""
        player = identity.player
        seatings = self._seatings[player]
        while seatings and seatings[0].at < now - max(self._memory, admission.DAY):
            seatings.popleft()
        # Nothing can bar him while he waits here, so the service's second look is left out.
        if player in self.waiting or admission.bar_to_minting(
            identity, seatings, now, self._settings
        ):
            return False
        joined = QueueJoined(player=player, terms=_TERMS, draw_at=now + self._gathering)
        self._fold([(QUEUE, joined)], now)
        self.waiting[player] = now
        return True

    def leave(self, player: str, now: datetime) -> None:
        if left := decide.leave(self._queues, LeaveQueue(player=player)):
            self._fold([(QUEUE, left)], now)
            del self.waiting[player]

    def matches(self, now: datetime, until: datetime) -> Iterator[Match]:
        """Every draw that falls due while nobody comes or goes."""
        while (due := decide.due(self._queues)) and due < until:
            now = max(now, due)
            batch, since = decide.batch(self._queues, _NAME), now - self._memory
            lately = [it for player in batch for it in self._seatings[player] if it.at > since]
            self._fold(decide.call(_NAME, batch, lately, now, self._chance, self._settings), now)
            for call in list(self._queues.calls):
                yield self._match(call, now)

    def _match(self, call: state.QueueCall, now: datetime) -> Match:
        """All answer the roll call at once."""
        self.games += 1
        game = f"game-{self.games}"
        facts = decide.match(call, game, self._ruleset)
        self._fold(facts, now)
        for player in call.players:
            self._seatings[player].append(Seating(player=player, game=game, at=now))
            self.waited += now - self.waiting.pop(player)
        return Match(call.players, event(*facts[-1], now))

    def _fold(self, facts: Iterable[Keyed], now: datetime) -> None:
        for key, fact in facts:
            if key == QUEUE:
                state.evolve(self._queues, event(key, fact, now), self._rows)
