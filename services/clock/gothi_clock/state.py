from datetime import datetime
from typing import NamedTuple

from gothi_clock.tables import VACANCIES
from gothi_events.envelope import Event
from gothi_events.game import (
    GamePaused,
    GameResumed,
    IntelGathered,
    OrdersSubmitted,
    PhaseExtended,
    PhaseStarted,
    ReadinessDeclared,
    ReportWritten,
    SeatOffered,
    SeatReassigned,
    TurnClosed,
    VoteCast,
)
from gothi_events.holds import VOTE, Holds, holds_after
from gothi_events.parking import HandlerParked, HandlerResumed
from gothi_events.progress import Progress
from gothi_events.seats.api import Vacancy
from gothi_events.seats.attendance import Attendance
from gothi_events.terms import Phase
from gothi_runtime.tables import Rows
from gothi_runtime.tasks import AT_ONCE

TOPICS = Progress.TOPICS | {
    fact.TOPIC
    for fact in (ReadinessDeclared, OrdersSubmitted, IntelGathered, ReportWritten, HandlerParked)
}


class Gap(NamedTuple):
    """A time in which nobody could play."""

    start: datetime
    end: datetime


class Clock(Attendance):
    ready: dict[Phase, set[str]] = {}
    closed: bool = False
    intel_in: bool = False
    report_in: bool = False
    set_at: datetime = AT_ONCE
    """When `ends_at` was set. Time lost before that is accounted for."""
    holds: Holds = ()
    held_since: datetime | None = None
    pauses: list[Gap] = []
    votes_cast: dict[str, int] = {}
    """How often each Gothi has voted this turn."""
    paused_seconds: float = 0
    """What the players' own pauses have taken, the present one counted in full."""


def evolve(clock: Clock, event: Event, rows: Rows) -> None:
    offered = [*clock.offers.values()] if clock.offers else ()
    cap = clock.pause_ends.get(VOTE)
    clock.advance(event)
    for vacancy in offered:
        if vacancy not in clock.offers.values():
            _list(clock, event, rows, vacancy)
    match event.data:
        case OrdersSubmitted(gothi=gothi, ready=ready):
            if ready:
                clock.ready.setdefault(ready, set()).add(gothi)
        case PhaseStarted(phase=phase):
            clock.closed = clock.intel_in = clock.report_in = False
            clock.set_at, clock.pauses = event.time, []
            if phase == "open_comms":
                clock.ready, clock.votes_cast = {}, {}
        case PhaseExtended():
            clock.set_at, clock.pauses = event.time, []
        case ReadinessDeclared(gothi=gothi, phase=phase):
            clock.ready.setdefault(phase, set()).add(gothi)
        case TurnClosed():
            clock.closed = True
        case IntelGathered():
            clock.intel_in = True
        case ReportWritten():
            clock.report_in = True
        case HandlerParked() | HandlerResumed() | GamePaused() | GameResumed():
            clock.holds = holds_after(clock.holds, event.data)
            if clock.holds:
                clock.held_since = clock.held_since or event.time
            elif clock.held_since:
                clock.pauses.append(Gap(clock.held_since, event.time))
                clock.held_since = None
            if cap != (ends := clock.pause_ends.get(VOTE)):
                clock.paused_seconds += _left(ends, event.time) - _left(cap, event.time)
        case VoteCast(gothi=gothi):
            clock.votes_cast[gothi] = clock.votes_cast.get(gothi, 0) + 1
        case SeatOffered(vacancy=vacancy):
            _list(clock, event, rows, vacancy)
        case SeatReassigned(gothi=gothi):
            clock.votes_cast.pop(gothi, None)
            for names in clock.ready.values():
                names.discard(gothi)


def _left(end: datetime | None, now: datetime) -> float:
    return max((end - now).total_seconds(), 0) if end else 0


def _list(clock: Clock, event: Event, rows: Rows, vacancy: str) -> None:
    """Note what an event has made of a vacancy."""
    fact, terms = event.data, clock.start.terms
    listing = Vacancy(
        id=vacancy, kind=clock.start.kind, format=terms.format, phases=terms.phases, hour=terms.hour
    )
    rows.put(
        VACANCIES,
        id=vacancy,
        game=event.subject,
        listing=listing.model_dump_json(),
        open=isinstance(fact, SeatOffered),
        taker=fact.occupant.player if isinstance(fact, SeatReassigned) else None,
        changed_at=event.time.timestamp(),
    )
