"""All that it takes from the log is where its bots sit, and when they may have news."""

from pydantic import BaseModel

from gothi_events.envelope import Event
from gothi_events.game import GameEnded, GameStarted, MessageSent, PhaseStarted, SeatReassigned
from gothi_runtime.tables import Rows

TOPICS = frozenset({GameStarted.TOPIC, PhaseStarted.TOPIC, MessageSent.TOPIC})


class Bench(BaseModel):
    bots: list[str]
    playing: bool = False


def begin(event: Event) -> Bench | None:
    if isinstance(event.data, SeatReassigned) and event.data.occupant.bot:
        return Bench(bots=[], playing=True)
    if not isinstance(event.data, GameStarted):
        return None
    bots = [occupant.player for occupant in event.data.seats.values() if occupant.bot]
    return Bench(bots=bots) if bots else None


def evolve(bench: Bench, event: Event, _: Rows) -> None:
    if isinstance(event.data, PhaseStarted | GameEnded):
        bench.playing = isinstance(event.data, PhaseStarted)
    elif isinstance(event.data, SeatReassigned) and event.data.occupant.bot:
        bench.bots.append(event.data.occupant.player)
