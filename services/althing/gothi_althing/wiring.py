from gothi_althing.desk.wiring import desk
from gothi_althing.players.accounts import Accounts
from gothi_althing.players.wiring import players
from gothi_althing.queue.wiring import queue
from gothi_althing.tables.wiring import tables
from gothi_althing.vigil import Vigil
from gothi_events.settings import Settings
from gothi_runtime.bus import Bus
from gothi_runtime.personal import Personal
from gothi_runtime.projection import Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    accounts, vigil = await Accounts.open(bus, settings), Vigil(bus, settings.outage_seconds)
    return [
        players(accounts, settings),
        desk(await Personal.open(bus)),
        *tables(accounts, vigil, settings),
        *queue(vigil, settings),
    ]
