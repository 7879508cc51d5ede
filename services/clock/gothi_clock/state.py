from datetime import datetime
from typing import NamedTuple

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
    TurnClosed,
)
from gothi_events.holds import Holds, holds_after
from gothi_events.parking import Parked, Resumed
from gothi_events.progress import Progress
from gothi_events.terms import Phase
from gothi_runtime.tables import Rows
from gothi_runtime.tasks import AT_ONCE

TOPICS = Progress.TOPICS | {
    fact.TOPIC
    for fact in (ReadinessDeclared, OrdersSubmitted, IntelGathered, ReportWritten, Parked)
}


class Gap(NamedTuple):
    """A time in which nobody could play."""

    start: datetime
    end: datetime


class Clock(Progress):
    ready: dict[Phase, set[str]] = {}
    closed: bool = False
    intel_in: bool = False
    report_in: bool = False
    set_at: datetime = AT_ONCE
    """When `ends_at` was set. Time lost before that is accounted for."""
    holds: Holds = ()
    held_since: datetime | None = None
    pauses: list[Gap] = []


def evolve(clock: Clock, event: Event, _: Rows) -> None:
    clock.advance(event)
    match event.data:
        case PhaseStarted(phase=phase):
            clock.closed = clock.intel_in = clock.report_in = False
            clock.set_at, clock.pauses = event.time, []
            if phase == "open_comms":
                clock.ready = {}
        case PhaseExtended():
            clock.set_at, clock.pauses = event.time, []
        case ReadinessDeclared(gothi=gothi, phase=phase):
            clock.ready.setdefault(phase, set()).add(gothi)
        case OrdersSubmitted(gothi=gothi, ready=ready) if ready:
            clock.ready.setdefault(ready, set()).add(gothi)
        case TurnClosed():
            clock.closed = True
        case IntelGathered():
            clock.intel_in = True
        case ReportWritten():
            clock.report_in = True
        case Parked() | Resumed() | GamePaused() | GameResumed():
            clock.holds = holds_after(clock.holds, event.data)
            if clock.holds:
                clock.held_since = clock.held_since or event.time
            elif clock.held_since:
                clock.pauses.append(Gap(clock.held_since, event.time))
                clock.held_since = None
