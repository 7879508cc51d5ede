"""Which games are being played, paused or parked, from the log alone."""

from dataclasses import dataclass, field

from gothi_cli.admin.inventory import inventory
from gothi_cli.admin.scanning import fact_of, records
from gothi_events.game import GameEnded, GamePaused, GameStarted
from gothi_events.parking import Parked
from gothi_runtime.bus import Bus

_TOPICS = GameStarted.TOPIC, GamePaused.TOPIC, Parked.TOPIC


@dataclass
class Standing:
    unfinished: set[str] = field(default_factory=set)
    paused: set[str] = field(default_factory=set)
    parked: dict[str, Parked] = field(default_factory=dict)
    """Games, and also tables and queues."""


async def standing(bus: Bus) -> Standing:
    found = Standing()
    for stream in (await inventory(bus)).streams:
        parked: dict[str, Parked] = {}
        async for it in records(bus, stream, *_TOPICS, newest=True):
            if it.topic == GameStarted.TOPIC:
                found.unfinished.add(it.key)
            elif it.topic == GamePaused.TOPIC:
                found.paused.discard(it.key)
                match fact_of(it):
                    case GamePaused():
                        found.paused.add(it.key)
                    case GameEnded():
                        found.unfinished.discard(it.key)
            elif isinstance(notice := fact_of(it), Parked):
                parked[it.key] = notice
            else:
                parked.pop(it.key, None)
        found.parked |= parked
    return found
