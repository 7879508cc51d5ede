from gothi_events.requests import GetReport, ListPrintedLines
from gothi_events.settings import Settings
from gothi_events.subjects import GAMES
from gothi_reporter import decide, handlers
from gothi_reporter.state import TOPICS, Newsroom, evolve
from gothi_reporter.tables import LINES, REPORTS
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projection, Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    return [
        Projection(
            name="reporter",
            family=GAMES,
            topics=TOPICS,
            state=Newsroom,
            begin=Newsroom.begin,
            evolve=evolve,
            finished=Newsroom.has_ended,
            tables=[LINES, REPORTS],
            due=decide.due,
            act=lambda moment: moment.emit(decide.written(moment.state)),
            handlers={GetReport: handlers.report, ListPrintedLines: handlers.printed_lines},
        )
    ]
