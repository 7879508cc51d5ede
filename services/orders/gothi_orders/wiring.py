from functools import partial

from gothi_events.requests import GetOptions, SubmitOrders
from gothi_events.settings import Settings
from gothi_events.subjects import GAMES
from gothi_orders import handlers
from gothi_orders.state import TOPICS, Desk, evolve
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projection, Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    return [
        Projection(
            name="orders",
            family=GAMES,
            topics=TOPICS,
            state=Desk,
            begin=Desk.begin,
            evolve=evolve,
            finished=Desk.has_ended,
            handlers={
                SubmitOrders: partial(handlers.submit, settings),
                GetOptions: handlers.options,
            },
        )
    ]
