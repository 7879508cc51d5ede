"""The little that is kept of a game, in order to tell its people of it."""

from datetime import datetime, timedelta
from typing import NamedTuple

from pydantic import BaseModel

from gothi_events.envelope import Event
from gothi_events.game import GameStarted
from gothi_events.holds import Holds
from gothi_events.terms import KINDS_WITH_COINS, PHASES

_LAST_PART = 4
"""A reminder comes no sooner than in the last quarter of the time for orders."""


class Timing(NamedTuple):
    """The settings that the fold goes by, in seconds."""

    reminder: float
    message_quiet: float
    notified_turn: float
    slow_turn: float


class Seat(BaseModel):
    """One that a person holds. `writers` are named in the notification of `written_at`."""

    player: str
    living: bool = True
    sheet: bool = False
    offered: bool = False
    remind_at: datetime | None = None
    written_at: datetime | None = None
    writers: list[str] = []


class Watch(BaseModel):
    game: str
    format: str
    coins: bool
    fast: bool
    fleeting: bool
    """Its turns are over before anyone could be told of them."""
    order_entry: timedelta
    lead: timedelta
    seats: dict[str, Seat]
    turn: int = 0
    deadline: datetime | None = None
    holds: Holds = ()
    muted: dict[str, set[str]] = {}
    puppets: dict[str, str] = {}
    fallen: tuple[str, ...] = ()
    """Of the turn whose Report is not out yet. No line is written until it is."""
    ended: bool = False


def begin(timing: Timing, event: Event) -> Watch | None:
    if not isinstance(started := event.data, GameStarted):
        return None
    seats = {name: Seat(player=it.player) for name, it in started.seats.items() if not it.bot}
    if not seats:
        return None
    phases = started.terms.phases
    turn, for_orders = sum(map(phases.length, PHASES)), phases.open_comms + phases.order_entry
    return Watch(
        game=event.subject,
        format=started.terms.format,
        coins=started.kind in KINDS_WITH_COINS,
        fast=turn < timing.slow_turn,
        fleeting=turn < timing.notified_turn,
        order_entry=timedelta(seconds=phases.order_entry),
        lead=timedelta(seconds=min(timing.reminder, for_orders / _LAST_PART)),
        seats=seats,
    )
