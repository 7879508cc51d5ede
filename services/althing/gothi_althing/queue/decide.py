from collections.abc import Sequence
from datetime import datetime
from heapq import nsmallest
from random import Random

from gothi_althing import roll_call
from gothi_althing.queue import draw
from gothi_althing.queue.state import TERMS, QueueCall, Queues, Ticket
from gothi_althing.roll_call import Keyed
from gothi_events.althing import EscrowRequested, QueueLeft, QueueMatched, TableOpened
from gothi_events.lobby.events import QUEUE, QueueAnswered, QueueCalled
from gothi_events.lobby.requests import Seating
from gothi_events.requests import LeaveQueue
from gothi_events.settings import Settings
from gothi_rules import Ruleset
from gothi_rules.position import SEATS

TABLES_AT_ONCE = 10
"""In one draw or one match, so that its events fit in one atomic append."""


def leave(queues: Queues, request: LeaveQueue) -> QueueLeft | None:
    names = tuple(
        name
        for name in queues.joined_by(request.player)
        if request.format in (None, TERMS[name].format) and request.hour in (None, TERMS[name].hour)
    )
    return QueueLeft(player=request.player, queues=names) if names else None


def answer(queues: Queues, player: str) -> QueueAnswered | None:
    if not (call := queues.call_of(player)):
        raise roll_call.none_open()
    return None if player in call.present else QueueAnswered(player=player)


def draws(queues: Queues) -> dict[str, datetime]:
    """When each queue that can fill a table is drawn. Its batch gathers from the seventh on."""
    free = {name: queues.free(name) for name, it in queues.tickets.items() if len(it) >= SEATS}
    return {
        name: nsmallest(SEATS, (it.draw_at for it in tickets.values()))[-1]
        for name, tickets in free.items()
        if len(tickets) >= SEATS
    }


def due(queues: Queues) -> datetime | None:
    return min([*(call.due for call in queues.calls), *draws(queues).values()], default=None)


def batch(queues: Queues, name: str) -> dict[str, Ticket]:
    return dict(
        sorted(queues.free(name).items(), key=lambda it: it[1].rank)[: TABLES_AT_ONCE * SEATS]
    )


def call(
    name: str,
    tickets: dict[str, Ticket],
    seatings: Sequence[Seating],
    now: datetime,
    chance: Random,
    settings: Settings,
) -> list[Keyed]:
    if settings.queue_mixing:
        tables = draw.deal(tickets, draw.meetings(seatings), chance)
    else:
        tables = [tuple(tickets)[:SEATS]]
    lasting = roll_call.length(TERMS[name], settings)
    facts: list[Keyed] = []
    for players in tables:
        answers = {player: tickets[player].answered_at for player in players}
        facts += _called(name, players, roll_call.still_there(answers, now, lasting), now + lasting)
    return facts


def _called(
    name: str, players: tuple[str, ...], present: tuple[str, ...], ends_at: datetime
) -> list[Keyed]:
    called = QueueCalled(queue=name, players=players, present=present, ends_at=ends_at)
    absent = (player for player in players if player not in present)
    return [(QUEUE, called), *roll_call.summons(absent, name, ends_at)]


def lapse(call: QueueCall, up_since: datetime, now: datetime, settings: Settings) -> list[Keyed]:
    if ends_at := call.anew(up_since, now, roll_call.length(TERMS[call.queue], settings)):
        return _called(call.queue, call.players, tuple(call.present), ends_at)
    left = (QueueLeft(player=it, queues=(call.queue,), reason="no_show") for it in call.absent)
    return [*((QUEUE, it) for it in left), *roll_call.missed(call.absent, call.queue)]


def turn_out(queues: Queues, players: Sequence[str]) -> list[Keyed]:
    return [
        (QUEUE, QueueLeft(player=it, queues=tuple(queues.joined_by(it)), reason="ineligible"))
        for it in players
    ]


def match(call: QueueCall, game: str, ruleset: Ruleset) -> list[Keyed]:
    opened = TableOpened(
        kind="standard",
        terms=TERMS[call.queue],
        ruleset=ruleset,
        creator=None,
        players=call.players,
        bots=0,
        invite=None,
    )
    matched = QueueMatched(game=game, players=call.players)
    return [(QUEUE, matched), (game, opened), (game, EscrowRequested())]
