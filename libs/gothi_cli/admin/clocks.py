"""What a game's `clock` subject says of it, with no service's help."""

from contextlib import aclosing

from gothi_cli.admin.scanning import fact_of
from gothi_events.envelope import Fact
from gothi_events.game import GameEnded, GamePaused, GameResumed, PhaseExtended, PhaseStarted
from gothi_events.holds import OPERATOR, Holds, holds_after
from gothi_events.subjects import stream_of
from gothi_runtime.bus import Bus
from gothi_runtime.reader import Record


async def facts_through(bus: Bus, last: Record | None) -> list[Fact]:
    """All that is on the subject of a record, as far as that record."""
    if last is None:
        return []
    history = bus.log.history(stream_of(last.key), last.key, last.seq, last.topic)
    async with aclosing(history) as records:
        return [fact async for record in records if (fact := fact_of(record))]


async def operator_holds(bus: Bus, last: Record | None) -> bool:
    """Whether the operator's pause holds. The last event nearly always settles that."""
    match fact := fact_of(last):
        case PhaseStarted() | PhaseExtended() | GameEnded():
            return False
        case GamePaused(reason=reason) | GameResumed(reason=reason) if reason == OPERATOR:
            return isinstance(fact, GamePaused)
    holds: Holds = ()
    for earlier in await facts_through(bus, last):
        holds = holds_after(holds, earlier)
    return OPERATOR in holds
