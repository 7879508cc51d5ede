from gothi_events.api import Message
from gothi_events.game import ReportWritten
from gothi_runtime.tables import Journal

LINES = Journal("reporter_lines", Message)
"""A list for each Comm, with a chapter for each turn."""

REPORTS = Journal("reporter_reports", ReportWritten)
"""One list, with a chapter for each turn."""

ISSUES = "issues"
