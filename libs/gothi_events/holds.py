"""What holds a game's clock still: a parking, a pause, or both at once."""

from gothi_events.envelope import Fact
from gothi_events.game import GamePaused, GameResumed
from gothi_events.parking import HandlerParked, HandlerResumed

FAULT = "fault"
OPERATOR = "operator"
VOTE = "vote"

Holds = tuple[str, ...]
"""The reasons why a game stands still, the oldest first."""


def holds_after(holds: Holds, fact: Fact) -> Holds:
    match fact:
        case HandlerParked() | GamePaused():
            reason = fact.reason if isinstance(fact, GamePaused) else FAULT
            return holds if reason in holds else (*holds, reason)
        case HandlerResumed() | GameResumed():
            reason = fact.reason if isinstance(fact, GameResumed) else FAULT
            return tuple(it for it in holds if it != reason)
    return holds
