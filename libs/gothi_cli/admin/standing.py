"""Which games are being played, paused or parked, from the log alone."""

from dataclasses import dataclass, field

from gothi_cli.admin.clocks import operator_holds
from gothi_cli.admin.inventory import inventory
from gothi_cli.admin.scanning import fact_of, records
from gothi_events.game import GameEnded, GamePaused, GameStarted
from gothi_events.parking import HandlerParked
from gothi_runtime.bus import Bus

_TOPICS = GameStarted.TOPIC, GamePaused.TOPIC, HandlerParked.TOPIC


@dataclass
class Standing:
    unfinished: set[str] = field(default_factory=set)
    paused: set[str] = field(default_factory=set)
    """By the operator."""
    parked: dict[str, HandlerParked] = field(default_factory=dict)
    """Games, and also tables and queues."""


async def standing(bus: Bus) -> Standing:
    found = Standing()
    for stream in (await inventory(bus)).streams:
        parked: dict[str, HandlerParked] = {}
        async for it in records(bus, stream, *_TOPICS, newest=True):
            if it.topic == GameStarted.TOPIC:
                found.unfinished.add(it.key)
            elif it.topic == GamePaused.TOPIC:
                found.paused.discard(it.key)
                if isinstance(fact_of(it), GameEnded):
                    found.unfinished.discard(it.key)
                elif await operator_holds(bus, it):
                    found.paused.add(it.key)
            elif isinstance(notice := fact_of(it), HandlerParked):
                parked[it.key] = notice
            else:
                parked.pop(it.key, None)
        found.parked |= parked
    return found
