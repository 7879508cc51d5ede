from gothi_events.settings import Settings
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    return []
