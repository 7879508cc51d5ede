from gothi_events.api import Message
from gothi_events.game import Citation, Finding
from gothi_rules.values import Value
from gothi_runtime.tables import Journal


class Filed(Value):
    finding: Finding
    citation: Citation | None


LINES = Journal("skald_intel_lines", Message)
"""A list for each Comm, with a chapter for each turn."""

DOSSIERS = Journal("skald_intel_dossiers", Filed)
"""A list for each Gothi, with a chapter for each turn."""
