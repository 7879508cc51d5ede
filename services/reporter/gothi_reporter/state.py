from pydantic import Field

from gothi_events.envelope import Event
from gothi_events.game import MessageSent, ReportWritten
from gothi_events.progress import Progress, as_message
from gothi_reporter.memory import Memory
from gothi_reporter.tables import ISSUES, LINES, REPORTS
from gothi_runtime.tables import Rows

TOPICS = Progress.TOPICS | {MessageSent.TOPIC, ReportWritten.TOPIC}


class Newsroom(Progress):
    written: int = 0
    """The last turn whose Report is in the log."""
    memory: Memory = Field(default_factory=Memory)


def evolve(newsroom: Newsroom, event: Event, rows: Rows) -> None:
    newsroom.advance(event)
    match event.data:
        case MessageSent() as line:
            rows.add(LINES, *newsroom.place_of(line), as_message(event))
        case ReportWritten() as report:
            newsroom.written = report.account.turn
            newsroom.memory = newsroom.memory.after(report)
            rows.add(REPORTS, ISSUES, (report.account.turn, 0), report)
