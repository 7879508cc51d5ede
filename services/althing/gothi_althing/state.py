from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from gothi_althing.tables import SEATS, STANDARD_GAMES
from gothi_events.althing import (
    QueueJoined,
    QueueLeft,
    QueueMatched,
    SeatTaken,
    TableCancelled,
    TableClosed,
    TableFunded,
    TableOpened,
)
from gothi_events.envelope import Event
from gothi_events.game import GameEnded, GameStarted
from gothi_events.terms import KINDS_WITH_COINS, Terms
from gothi_rules.position import SEATS as SEATS_AT_A_TABLE
from gothi_runtime.tables import Rows

TABLE_TOPICS = frozenset({TableOpened.TOPIC, TableFunded.TOPIC, TableClosed.TOPIC})
QUEUE_TOPICS = frozenset({QueueJoined.TOPIC, QueueMatched.TOPIC})
GAME_TOPICS = frozenset({GameStarted.TOPIC, GameEnded.TOPIC})


class Table(BaseModel):
    opened: TableOpened
    opened_at: datetime
    players: list[str]
    status: Literal["open", "ended", "cancelled"] = "open"
    funded: bool = False

    @property
    def seats_taken(self) -> int:
        return len(self.players) + self.opened.bots

    @property
    def full(self) -> bool:
        return self.seats_taken == SEATS_AT_A_TABLE


def begin_table(event: Event) -> Table | None:
    opened = event.data
    if not isinstance(opened, TableOpened):
        return None
    return Table(opened=opened, opened_at=event.time, players=list(opened.players))


def evolve_table(table: Table, event: Event, rows: Rows) -> None:
    match event.data:
        case SeatTaken(player=player):
            table.players.append(player)
        case TableFunded():
            table.funded = True
        case TableCancelled():
            table.status = "cancelled"
        case TableClosed():
            table.status = "ended"
    row = {"game": event.subject, "status": table.status, "opened_at": table.opened_at.timestamp()}
    if table.opened.kind != "private" and table.full:
        rows.put(STANDARD_GAMES, format=table.opened.terms.format, **row)
    for player in table.players:
        rows.put(SEATS, player=player, created_it=player == table.opened.creator, **row)


class Queue(BaseModel):
    terms: Terms
    waiting: list[str] = []


def begin_queue(event: Event) -> Queue | None:
    return Queue(terms=event.data.terms) if isinstance(event.data, QueueJoined) else None


def evolve_queue(queue: Queue, event: Event, _: Rows) -> None:
    match event.data:
        case QueueJoined(player=player) if player not in queue.waiting:
            queue.waiting.append(player)
        case QueueLeft(player=player) if player in queue.waiting:
            queue.waiting.remove(player)
        case QueueMatched(players=players):
            queue.waiting = [player for player in queue.waiting if player not in players]


class PrivateGame(BaseModel):
    """A game with no coins, whose table closes as soon as it ends."""

    ended: bool = False


def begin_game(event: Event) -> PrivateGame | None:
    private = isinstance(event.data, GameStarted) and event.data.kind not in KINDS_WITH_COINS
    return PrivateGame() if private else None


def evolve_game(game: PrivateGame, event: Event, _: Rows) -> None:
    game.ended = game.ended or isinstance(event.data, GameEnded)
