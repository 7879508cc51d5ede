from gothi_events.feed import FeedItem
from gothi_runtime.tables import Journal

FEEDS = Journal("gateway_feeds", FeedItem)
"""A list for each audience. Each counts its own items, so a cursor tells nothing of the others'."""

SPECTATORS = "spectators"
