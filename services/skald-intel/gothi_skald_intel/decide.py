from collections.abc import Iterable
from datetime import datetime

from gothi_events.api import IntelLine, Message
from gothi_events.game import Citation, Finding, IntelGathered
from gothi_events.progress import Progress
from gothi_rules import redact
from gothi_rules.redaction import blanked_lines
from gothi_runtime.tasks import AT_ONCE
from gothi_skald_intel.state import Bureau
from gothi_skald_intel.tables import Filed


def due(bureau: Bureau) -> datetime | None:
    return AT_ONCE if bureau.pending and bureau.gathered < bureau.pending.turn else None


def gathered(bureau: Progress) -> IntelGathered:
    outcome = bureau.pending
    assert outcome
    findings, citations = {}, {}
    for gothi, grant in outcome.grants.items():
        count = 0
        if grant.transcript:
            (between,) = grant.comms
            count = bureau.lines_in(between)
            lost = blanked_lines(bureau.start.seed, outcome.turn, gothi, count)
            citations[gothi] = Citation(between=between, blanked=lost if grant.redacted else ())
        findings[gothi] = Finding(
            turn=outcome.turn,
            order=grant.order,
            comms=() if grant.redacted else grant.comms,
            target=grant.target,
            shares=grant.shares,
            redacted=grant.redacted,
            line_count=count,
        )
    return IntelGathered(turn=outcome.turn, findings=findings, citations=citations)


def as_stolen(filed: Filed, number: int, line: Message, names: Iterable[str]) -> IntelLine:
    """K2."""
    if not filed.finding.redacted:
        return IntelLine(**line.model_dump(exclude={"turn"}))
    if filed.citation and number not in filed.citation.blanked:
        return IntelLine(text=redact(line.text, names))
    return IntelLine()
