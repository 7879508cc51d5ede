from datetime import datetime
from enum import IntEnum

from pydantic import BaseModel

from gothi_althing.roll_call import Call
from gothi_events.althing import QueueJoined, QueueLeft, QueueMatched
from gothi_events.envelope import Event
from gothi_events.lobby.events import QUEUE, QueueAnswered, QueueCalled
from gothi_events.terms import USUAL_TERMS, Terms
from gothi_runtime.tables import Rows

TOPICS = frozenset({QueueJoined.TOPIC, QueueMatched.TOPIC})


def name_of(terms: Terms) -> str:
    return terms.format if terms.hour is None else f"{terms.format}-{terms.hour}"


TERMS = {
    name_of(terms): terms
    for terms in (
        USUAL_TERMS["blitz"],
        USUAL_TERMS["immersion"],
        *(USUAL_TERMS["serial"].model_copy(update={"hour": hour}) for hour in range(24)),
    )
}
"""Every queue, by its name."""


class Rank(IntEnum):
    CALLED_IN_VAIN = 0
    PASSED_OVER = 1
    NEW = 2


class Ticket(BaseModel):
    draw_at: datetime
    rank: Rank = Rank.NEW
    answered_at: datetime | None = None


class QueueCall(Call):
    queue: str


class Queues(BaseModel):
    """A player keeps his ticket during a roll call. A queue's tickets are oldest first."""

    tickets: dict[str, dict[str, Ticket]] = {}
    calls: list[QueueCall] = []

    def call_of(self, player: str) -> QueueCall | None:
        return next((call for call in self.calls if player in call.players), None)

    def joined_by(self, player: str | None) -> list[str]:
        return [name for name, tickets in self.tickets.items() if player in tickets]

    def free(self, queue: str) -> dict[str, Ticket]:
        """Those whom no roll call holds, in this queue or another."""
        called = {player for call in self.calls for player in call.players}
        return {player: it for player, it in self.tickets[queue].items() if player not in called}


def begin(event: Event) -> Queues | None:
    return Queues() if event.subject == QUEUE else None


def evolve(queues: Queues, event: Event, _: Rows) -> None:
    match event.data:
        case QueueJoined(player=player, terms=terms, draw_at=draw_at):
            tickets = queues.tickets.setdefault(name_of(terms), {})
            tickets.setdefault(player, Ticket(draw_at=draw_at or event.time))
        case QueueLeft(player=player, queues=names):
            _remove(queues, player, names)
        case QueueCalled() as called:
            _call(queues, called, event.time)
        case QueueAnswered(player=player) if call := queues.call_of(player):
            call.hear(player)
            queues.tickets[call.queue][player].answered_at = event.time
        case QueueMatched(players=players) if call := queues.call_of(players[0]):
            # Whoever waits at several Serial hours wants one game, at any of them.
            alike = tuple(it for it in TERMS if TERMS[it].format == TERMS[call.queue].format)
            for player in players:
                _remove(queues, player, alike)


def _remove(queues: Queues, player: str, names: tuple[str, ...]) -> None:
    for name in names:
        queues.tickets.get(name, {}).pop(player, None)
    if (call := queues.call_of(player)) and call.queue in names:
        queues.calls.remove(call)


def _call(queues: Queues, called: QueueCalled, now: datetime) -> None:
    queues.calls = [call for call in queues.calls if call.players != called.players]
    queues.calls.append(QueueCall(**dict(called), opened_at=now))
    for player, ticket in queues.tickets[called.queue].items():
        rank = Rank.CALLED_IN_VAIN if player in called.players else Rank.PASSED_OVER
        ticket.rank = min(ticket.rank, rank)
