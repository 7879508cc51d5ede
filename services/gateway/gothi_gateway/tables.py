from gothi_events.feed import FeedItem
from gothi_runtime.tables import Journal

FEEDS = Journal("gateway_feeds", FeedItem)
"""A list for each audience. Each counts its own items, so a cursor tells nothing of the others'."""

SPECTATORS = "spectators"


def one_line(json: bytes) -> bytes:
    """Some readers split lines at these characters too, and JSON lets them stand unescaped."""
    if not json.isascii():
        for separator in "\x85\u2028\u2029":
            json = json.replace(separator.encode(), b"\\u%04x" % ord(separator))
    return json
