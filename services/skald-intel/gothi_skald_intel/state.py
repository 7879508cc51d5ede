from gothi_events.envelope import Event
from gothi_events.game import IntelGathered, MessageSent
from gothi_events.progress import Progress, as_message
from gothi_runtime.tables import Rows
from gothi_skald_intel.tables import DOSSIERS, LINES, Filed

TOPICS = Progress.TOPICS | {MessageSent.TOPIC, IntelGathered.TOPIC}


class Bureau(Progress):
    gathered: int = 0
    """The last turn whose Intel is in the log."""


def evolve(bureau: Bureau, event: Event, rows: Rows) -> None:
    bureau.advance(event)
    match event.data:
        case MessageSent() as line:
            rows.add(LINES, *bureau.place_of(line), as_message(event))
        case IntelGathered() as intel:
            bureau.gathered = intel.turn
            for gothi, finding in intel.findings.items():
                filed = Filed(finding=finding, citation=intel.citations.get(gothi))
                rows.add(DOSSIERS, gothi, (intel.turn, 0), filed)
