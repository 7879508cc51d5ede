from gothi_events.settings import Settings
from gothi_events.subjects import GAMES
from gothi_reconciler import decide, handlers
from gothi_reconciler.state import TOPICS, Tally, evolve
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projection, Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    return [
        Projection(
            name="reconciler",
            family=GAMES,
            topics=TOPICS,
            state=Tally,
            begin=Tally.begin,
            evolve=evolve,
            finished=Tally.has_ended,
            due=decide.due,
            act=handlers.reconcile,
        )
    ]
