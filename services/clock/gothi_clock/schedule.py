"""When a phase ends. Everything is in UTC, so no change of the clocks can move a deadline."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from gothi_clock.state import Gap
from gothi_events.terms import PHASES, Phase, Terms

DAY = timedelta(days=1)
HOUR = timedelta(hours=1)
NIGHT_BREAK = timedelta(hours=10)
_PUNCTUAL = timedelta(seconds=5)


def phase_end(terms: Terms, phase: Phase, now: datetime, last_end: datetime | None) -> datetime:
    """The end of a phase that starts now, after one that was to end at `last_end`."""
    length = timedelta(seconds=terms.phases.length(phase))
    start = now
    if terms.format in ("serial", "immersion") and last_end:
        # A tick is a little late. Counting from when it was due keeps the hours round.
        start = last_end if timedelta(0) <= now - last_end < _PUNCTUAL else now
    if terms.hour is not None:
        return _serial_end(terms, terms.hour, phase, start, length)
    if terms.break_hour is not None and phase == "solitary_analysis":
        return _after_night(terms.break_hour, start + length)
    return start + length


def _serial_end(
    terms: Terms, hour: int, phase: Phase, start: datetime, length: timedelta
) -> datetime:
    """However a Serial game was delayed or hurried, the long phases bring it back to its hour."""
    so_far = sum(terms.phases.length(it) for it in PHASES[: PHASES.index(phase) + 1])
    usual = timedelta(hours=hour, seconds=so_far)
    match phase:
        case "open_comms":
            return _next(usual, start + length - HOUR)
        case "order_entry":
            return start + length
        case "reconciliation":
            return _next(usual, start)
        case "solitary_analysis":
            return min(_next(usual, start), start + length)


def _after_night(break_hour: int, turn_start: datetime) -> datetime:
    """A turn that would start in the break starts at the same minute of the hour after it."""
    into_the_night = _since(timedelta(hours=break_hour), turn_start)
    if into_the_night >= NIGHT_BREAK:
        return turn_start
    return turn_start + NIGHT_BREAK - HOUR * (into_the_night // HOUR)


def given_back(
    ends_at: datetime, length: timedelta, since: datetime, gaps: Iterable[Gap]
) -> datetime:
    """The end of a phase once the gaps after `since` are made good.

    Time that two gaps share counts once. The cap: a gap never leaves more than the phase's whole
    length to go.
    """
    for gap in sorted(gaps):
        start = max(gap.start, since)
        if start < gap.end and start < ends_at:
            ends_at = max(ends_at, min(ends_at + (gap.end - start), gap.end + length))
            since = gap.end
    return ends_at


def _since(time_of_day: timedelta, moment: datetime) -> timedelta:
    return (moment - datetime.fromtimestamp(0, UTC) - time_of_day) % DAY


def _next(time_of_day: timedelta, earliest: datetime) -> datetime:
    return earliest + -_since(time_of_day, earliest) % DAY
