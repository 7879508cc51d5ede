"""A leaver's feed: his seat's as far as it had come, one notice, and then the spectators'.

His cursors go on counting, so none that he holds can open the seat's feed or skip the notice.
"""

from gothi_events.feed import FeedItem, SeatLost
from gothi_events.seats.api import LostSeat
from gothi_rules.values import Value


class Departure(Value):
    seat: LostSeat
    cursor: int
    """That of his notice."""

    def notice(self) -> FeedItem:
        news = SeatLost(**dict(self.seat))
        return FeedItem(cursor=str(self.cursor), type=news.TYPE, data=news)

    def renumbered(self, item: FeedItem) -> FeedItem:
        return item.model_copy(update={"cursor": str(int(item.cursor) + self.cursor)})
