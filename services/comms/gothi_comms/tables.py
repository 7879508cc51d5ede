from gothi_events.api import Message
from gothi_runtime.tables import Journal

LINES = Journal("comms_lines", Message)
"""A list for each Comm, with a chapter for each turn.

Lines are numbered within their turn, so a cursor tells a tapper nothing of the turns he missed.
"""
