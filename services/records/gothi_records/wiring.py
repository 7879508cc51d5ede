from gothi_events.settings import Settings
from gothi_events.subjects import GAMES
from gothi_records import recorder
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projection, Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    return [
        Projection(
            name="records-recorder",
            family=GAMES,
            topics=recorder.TOPICS,
            state=recorder.Minutes,
            begin=recorder.begin,
            evolve=recorder.evolve,
            finished=lambda minutes: minutes.record is not None,
            due=recorder.due,
            act=recorder.tell,
        )
    ]
