from functools import partial

from cachetools import LRUCache

from gothi_bots import NegotiatingPolicy
from gothi_bots_service import handlers
from gothi_bots_service.state import TOPICS, Bench, begin, evolve
from gothi_events.settings import Settings
from gothi_events.subjects import GAMES
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projection, Projections
from gothi_runtime.tasks import AT_ONCE


async def wire(bus: Bus, settings: Settings) -> Projections:
    benches: handlers.Benches = LRUCache(settings.games_in_memory)
    return [
        Projection(
            name="bots",
            family=GAMES,
            topics=TOPICS,
            state=Bench,
            begin=begin,
            evolve=evolve,
            finished=lambda bench: not bench.playing,
            due=lambda _: AT_ONCE,
            act=partial(handlers.play_seats, NegotiatingPolicy(), benches),
        )
    ]
