from functools import partial

from gothi_comms import handlers
from gothi_comms.state import TOPICS, Comms, evolve
from gothi_comms.tables import LINES
from gothi_events.requests import ListMessages, SendMessage, SetMute
from gothi_events.settings import Settings
from gothi_events.subjects import GAMES
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projection, Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    return [
        Projection(
            name="comms",
            family=GAMES,
            topics=TOPICS,
            state=Comms,
            begin=Comms.begin,
            evolve=evolve,
            finished=Comms.has_ended,
            tables=[LINES],
            handlers={
                SendMessage: partial(handlers.send, settings),
                ListMessages: handlers.messages,
                SetMute: partial(handlers.set_mute, settings),
            },
        )
    ]
