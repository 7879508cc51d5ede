from datetime import datetime
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from gothi_althing.roll_call import Call
from gothi_events.althing import SeatTaken, TableCancelled, TableClosed, TableFunded, TableOpened
from gothi_events.envelope import Event
from gothi_events.lobby.events import (
    SeatLeft,
    StakeHeld,
    StakeOffered,
    StakeRefused,
    StakeReturned,
    TableAnnulled,
    TableAnswered,
    TableCalled,
    TableCleared,
    TableConfirmed,
    TableReseated,
)
from gothi_events.terms import POT
from gothi_rules.position import SEATS

TOPICS = frozenset(
    {
        TableOpened.TOPIC,
        TableFunded.TOPIC,
        TableClosed.TOPIC,
        TableReseated.TOPIC,
        TableAnnulled.TOPIC,
    }
)


class Seat(BaseModel):
    since: datetime
    stake: str | None = None
    answered_at: datetime | None = None


class Table(BaseModel):
    """A stake is in `offered`, then in a seat, and in `owed` if that is given up."""

    opened: TableOpened
    opened_at: datetime
    seats: dict[str, Seat]
    status: Literal["open", "ended", "cancelled"] = "open"
    begun_at: datetime | None = None
    """From then on the game is sure to be played, and nobody comes or goes but by substitution."""
    funded: bool = False
    reseated: bool = False
    annulled: bool = False
    call: Call | None = None
    offered: dict[str, str] = {}
    owed: dict[str, str] = {}
    turned_away: dict[str, Literal["short", "cancelled"]] = {}
    cancelled_because: str | None = None
    cleared: bool = False

    @property
    def players(self) -> list[str]:
        return list(self.seats)

    @property
    def seats_taken(self) -> int:
        return SEATS if self.begun_at else len(self.seats) + self.opened.bots

    @property
    def full(self) -> bool:
        return self.seats_taken == SEATS

    @property
    def pot(self) -> Decimal:
        return SEATS * self.opened.stake if self.opened.stake else POT


def begin(event: Event) -> Table | None:
    opened = event.data
    if not isinstance(opened, TableOpened):
        return None
    return Table(
        opened=opened,
        opened_at=event.time,
        seats={player: Seat(since=event.time) for player in opened.players},
        offered={event.id: opened.creator} if opened.stake and opened.creator else {},
    )


def evolve(table: Table, event: Event) -> None:
    match event.data:
        case SeatTaken(player=player):
            table.seats[player] = Seat(since=event.time)
        case SeatLeft(player=player):
            table.call = None
            if stake := table.seats.pop(player).stake:
                table.owed[stake] = player
        case StakeOffered() | StakeHeld() | StakeRefused() | StakeReturned():
            _move_stake(table, event)
        case TableCalled(present=present, ends_at=ends_at):
            table.call = Call(
                players=tuple(table.seats),
                present=list(present),
                opened_at=event.time,
                ends_at=ends_at,
            )
        case TableAnswered(player=player) if table.call:
            table.call.hear(player)
            table.seats[player].answered_at = event.time
        case TableConfirmed():
            table.call, table.begun_at = None, event.time
        case TableFunded():
            table.funded = True
        case TableReseated(players=players):
            table.seats = {it: table.seats.get(it) or Seat(since=event.time) for it in players}
            table.reseated = True
        case TableCancelled(reason=reason):
            table.status, table.cancelled_because, table.call = "cancelled", reason, None
            table.owed |= {seat.stake: it for it, seat in table.seats.items() if seat.stake}
        case TableAnnulled():
            table.annulled = True
        case TableCleared():
            table.cleared = True
        case TableClosed():
            table.status = "ended"
    if table.full and not table.begun_at and not table.opened.stake:
        table.begun_at = event.time


def _move_stake(table: Table, event: Event) -> None:
    match event.data:
        case StakeOffered(player=player):
            table.offered[event.id] = player
        case StakeHeld(stake=stake) if table.status == "cancelled":
            table.owed[stake], table.turned_away[stake] = table.offered.pop(stake), "cancelled"
        case StakeHeld(stake=stake):
            table.seats[table.offered.pop(stake)] = Seat(since=event.time, stake=stake)
        case StakeRefused(stake=stake):
            del table.offered[stake]
            table.turned_away[stake] = "short"
        case StakeReturned(stake=stake):
            del table.owed[stake]
