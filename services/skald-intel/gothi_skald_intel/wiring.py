from gothi_events.requests import ListFindings, ListIntelLines
from gothi_events.settings import Settings
from gothi_events.subjects import GAMES
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projection, Projections
from gothi_skald_intel import decide, handlers
from gothi_skald_intel.state import TOPICS, Bureau, evolve
from gothi_skald_intel.tables import DOSSIERS, LINES


async def wire(bus: Bus, settings: Settings) -> Projections:
    return [
        Projection(
            name="skald-intel",
            family=GAMES,
            topics=TOPICS,
            state=Bureau,
            begin=Bureau.begin,
            evolve=evolve,
            finished=Bureau.has_ended,
            tables=[LINES, DOSSIERS],
            due=decide.due,
            act=lambda moment: moment.emit(decide.gathered(moment.state)),
            handlers={ListFindings: handlers.findings, ListIntelLines: handlers.lines},
        )
    ]
