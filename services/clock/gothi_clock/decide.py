from collections.abc import Iterable
from datetime import datetime, timedelta

from gothi_clock import pauses, seats
from gothi_clock.schedule import given_back, phase_end
from gothi_clock.state import Clock, Gap
from gothi_events.envelope import Fact
from gothi_events.game import GameEnded, PhaseExtended, PhaseStarted, ReadinessDeclared, TurnClosed
from gothi_events.requests import DeclareReady
from gothi_events.rpc import Refused
from gothi_events.terms import Phase
from gothi_runtime.tasks import AT_ONCE


def declare_ready(clock: Clock, request: DeclareReady) -> ReadinessDeclared | None:
    """A Gothi can also say it ahead, of a phase that is still to come in this turn."""
    gothi = clock.playing(request.player, request.turn)
    if clock.is_over(request.phase) or (request.phase == clock.phase and clock.closed):
        raise Refused(409, "phase_over", f"{request.phase} of turn {clock.turn} is over.")
    if gothi in clock.ready.get(request.phase, ()):
        return None
    return ReadinessDeclared(turn=clock.turn, gothi=gothi, phase=request.phase)


def due(clock: Clock) -> datetime | None:
    if clock.votes and pauses.is_carried(clock):
        return AT_ONCE
    if clock.holds:
        return min(clock.pause_ends.values(), default=None)
    return AT_ONCE if clock.missed and seats.deserted(clock) else _tick_due(clock)


def before_the_tick(clock: Clock, now: datetime) -> Fact | None:
    """A pause that begins or ends, or a seat that is handed on."""
    return pauses.step(clock, now) or (None if clock.holds else seats.hand_on(clock))


def _tick_due(clock: Clock) -> datetime | None:
    if clock.ending or clock.holds:
        return None
    if clock.closed:
        return AT_ONCE if clock.pending and clock.intel_in and clock.report_in else None
    if clock.ends_at is None or _all_ready(clock) or _extended(clock, clock.pauses):
        return AT_ONCE
    return clock.ends_at


def tick(clock: Clock, now: datetime, outages: Iterable[Gap]) -> Fact | None:
    """What the clock does now, if anything."""
    if _tick_due(clock) is None:
        return None
    if clock.phase is None or clock.ends_at is None:
        return _start(clock, 1, "open_comms", now)
    if clock.pending:
        if ending := clock.pending.ending:
            return GameEnded(turn=clock.turn, ending=ending)
        return _start(clock, clock.turn, "solitary_analysis", now)
    if not _all_ready(clock):
        if ends_at := _extended(clock, [*clock.pauses, *outages]):
            return PhaseExtended(
                turn=clock.turn,
                phase=clock.phase,
                ends_at=ends_at,
                reason="pause" if clock.pauses else "outage",
            )
        if now < clock.ends_at:
            return None
    match clock.phase:
        case "open_comms" if clock.start.terms.phases.order_entry:
            return _start(clock, clock.turn, "order_entry", now)
        case "open_comms" | "order_entry":
            return _start(clock, clock.turn, "reconciliation", now)
        case "reconciliation":
            return TurnClosed(turn=clock.turn)
        case "solitary_analysis":
            return _start(clock, clock.turn + 1, "open_comms", now)


def _start(clock: Clock, turn: int, phase: Phase, now: datetime) -> PhaseStarted:
    ends_at = phase_end(clock.start.terms, phase, now, clock.ends_at)
    return PhaseStarted(turn=turn, phase=phase, ends_at=ends_at)


def _all_ready(clock: Clock) -> bool:
    """T3. A puppet is not living, so he is not waited for."""
    ready = clock.ready.get(clock.phase) if clock.phase else None
    return bool(clock.start.terms.early_advance and ready and ready >= {*clock.position.living()})


def _extended(clock: Clock, gaps: Iterable[Gap]) -> datetime | None:
    """The phase's later end, if these gaps call for one. In `reconciliation` nobody loses time."""
    if clock.phase is None or clock.phase == "reconciliation" or clock.ends_at is None:
        return None
    length = timedelta(seconds=clock.start.terms.phases.length(clock.phase))
    ends_at = given_back(clock.ends_at, length, clock.set_at, gaps)
    return ends_at if ends_at > clock.ends_at else None
