"""An outcome's grants as Intel. It is apart from `decide`, so a simulation loads no database."""

from collections.abc import Callable

from gothi_events.game import Citation, Finding, IntelGathered
from gothi_rules import Outcome
from gothi_rules.redaction import blanked_lines
from gothi_rules.values import Pair


def gather(outcome: Outcome, seed: str, lines_in: Callable[[Pair], int]) -> IntelGathered:
    """`lines_in` counts a Comm's lines of that turn."""
    findings, citations = {}, {}
    for gothi, grant in outcome.grants.items():
        count = 0
        if grant.transcript:
            (between,) = grant.comms
            count = lines_in(between)
            lost = blanked_lines(seed, outcome.turn, gothi, count) if grant.redacted else ()
            citations[gothi] = Citation(between=between, blanked=lost)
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
