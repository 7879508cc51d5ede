from datetime import datetime
from typing import NamedTuple

from gothi_events.envelope import Event
from gothi_events.game import (
    IntelGathered,
    OrdersSubmitted,
    PhaseExtended,
    PhaseStarted,
    ReadinessDeclared,
    ReportWritten,
    TurnClosed,
)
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
    parked_at: datetime | None = None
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
        case Parked():
            clock.parked_at = clock.parked_at or event.time
        case Resumed() if clock.parked_at:
            clock.pauses.append(Gap(clock.parked_at, event.time))
            clock.parked_at = None
