from collections.abc import Iterable
from datetime import datetime

from gothi_events.api import IntelLine, Message
from gothi_events.game import IntelGathered
from gothi_events.progress import Progress
from gothi_rules import redact
from gothi_runtime.tasks import AT_ONCE
from gothi_skald_intel.gathering import gather
from gothi_skald_intel.state import Bureau
from gothi_skald_intel.tables import Filed


def due(bureau: Bureau) -> datetime | None:
    return AT_ONCE if bureau.pending and bureau.gathered < bureau.pending.turn else None


def gathered(bureau: Progress) -> IntelGathered:
    assert bureau.pending
    return gather(bureau.pending, bureau.start.seed, bureau.lines_in)


def as_stolen(filed: Filed, number: int, line: Message, names: Iterable[str]) -> IntelLine:
    """K2."""
    if not filed.finding.redacted:
        return IntelLine(**line.model_dump(exclude={"turn"}))
    if filed.citation and number not in filed.citation.blanked:
        return IntelLine(text=redact(line.text, names))
    return IntelLine()
