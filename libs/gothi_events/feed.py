"""The items of a viewer's feed. They are versioned with the API, not with the log."""

from typing import Any, ClassVar, Literal

from pydantic import AwareDatetime, ConfigDict, SerializeAsAny, model_validator

from gothi_events.api import AcceptedSheet, Message
from gothi_events.game import Finding
from gothi_events.seats.api import LostSeat, PauseVote
from gothi_events.terms import Phase
from gothi_rules import SeatView
from gothi_rules.position import Longhouse
from gothi_rules.results import Ending
from gothi_rules.values import Value
from gothi_rules.views import SheetResult

FEED_TYPES: dict[str, type["News"]] = {}


class News(Value):
    """The data of a feed item."""

    TYPE: ClassVar[str]

    def __init_subclass__(cls, *, type: str | None = None) -> None:
        super().__init_subclass__()
        if type:
            cls.TYPE = type
            FEED_TYPES[type] = cls


class GameStarted(News, type="game.started"):
    """The seven saga names, and which is the viewer's."""

    gothi: tuple[str, ...]
    you: str | None
    seed_hash: str


class PhaseStarted(News, type="phase.started"):
    turn: int
    phase: Phase | str
    ends_at: AwareDatetime


class PhaseExtended(News, type="phase.extended"):
    """The phase has a new end, because time was lost."""

    turn: int
    phase: Phase | str
    ends_at: AwareDatetime
    reason: Literal["outage", "pause"] | str


class OrdersAccepted(News, AcceptedSheet, type="orders.accepted"):
    """The viewer's own sheet is stored."""


class MessageDelivered(News, Message, type="message.delivered"):
    """A line in a Comm that the viewer reads: his own, one that he taps, or his puppet's."""


class MutesChanged(News, type="mutes.changed"):
    """The viewer muted or unmuted a Gothi. `muted` has all whom he does not hear now."""

    muted: tuple[str, ...]


class ReportPublished(News, type="report.published"):
    turn: int
    headline: str


class BoardUpdated(News, type="board.updated"):
    """The board after a turn, with the viewer's own seat and how his sheet fared."""

    turn: int
    longhouses: dict[str, Longhouse]
    you: SeatView | None
    result: SheetResult | None


class IntelDelivered(News, Finding, type="intel.delivered"):
    """The viewer's Skald brought something home. A transcript's lines are in his Intel list."""


class GamePaused(News, type="game.paused"):
    """The clock stands still, for this reason at most `until` a time."""

    reason: Literal["fault", "operator", "vote"] | str
    until: AwareDatetime | None = None


class GameResumed(News, type="game.resumed"):
    """The clock runs again. A `phase.extended` follows if the phase gets time back."""


class VoteChanged(News, PauseVote, type="vote.changed"):
    """A pause, or its end, was proposed or is so no more; or the viewer's own vote changed."""


class SeatOffered(News, type="seat.offered"):
    """The viewer's seat is open to substitutes. A sheet keeps it."""

    missed_turns: int


class SeatLost(News, LostSeat, type="seat.lost"):
    """The last item of a leaver's feed of his seat. The spectators' feed follows it."""


class SeatTakenOver(News, type="seat.taken_over"):
    """Here the seat passed to a substitute. What came before, a leaver was told."""

    turn: int


class GameEnded(News, type="game.ended"):
    """The last item of every feed."""

    turn: int
    ending: Ending
    seed: str
    cancelled: bool = False


class UnknownNews(News):
    """The data of a type that is newer than this version. Its keys are attributes."""

    model_config = ConfigDict(extra="allow")


class FeedItem(Value):
    """One thing that a viewer is told. Resume after it with its `cursor`."""

    cursor: str
    type: str
    data: SerializeAsAny[News]

    @model_validator(mode="before")
    @classmethod
    def _by_type(cls, item: Any) -> Any:
        if isinstance(item, dict) and isinstance(item.get("data"), dict):
            news = FEED_TYPES.get(item.get("type", ""), UnknownNews)
            return item | {"data": news.model_validate(item["data"])}
        return item


class FeedPage(Value):
    """Part of a feed. `next` is never null: a running game always has more to come."""

    items: tuple[FeedItem, ...]
    next: str
