"""A game as one viewer is shown it. The terminal and the page both draw from this alone."""

from gothi_events import api
from gothi_events.feed import GameEnded
from gothi_rules import Outcome
from gothi_rules.position import Longhouse
from gothi_rules.values import Pair, Value

SPECTATOR = "spectator"


class Line(api.Message):
    """`text` is empty where the log withholds it. Only the truth knows an `author`."""

    author: str | None = None


class Talk(Value):
    """Lines of one Comm. `note` says who else read them, or how the viewer came to."""

    between: Pair
    note: str
    lines: tuple[Line, ...]


class Order(Value):
    """`gothi` is None for the company of a vacant Longhouse."""

    gothi: str | None
    unit: str
    words: str
    succeeded: bool | None = None


class Chapter(Value):
    """A turn. One that a cancellation cut short has no `report`. `outcome` is the truth's alone."""

    turn: int
    before: dict[str, Longhouse]
    after: dict[str, Longhouse]
    talk: tuple[Talk, ...]
    orders: tuple[Order, ...]
    news: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    intel: dict[str, api.Intel] = {}
    report: api.Report | None = None
    outcome: Outcome | None = None


class Story(Value):
    """`viewer` is a Gothi, `SPECTATOR`, or None for the truth."""

    game: str
    gothi: tuple[str, ...]
    viewer: str | None
    chapters: tuple[Chapter, ...]
    ending: GameEnded | None

    @property
    def title(self) -> str:
        if self.viewer is None:
            return "The truth"
        return f"As {'a spectator' if self.viewer == SPECTATOR else self.viewer} saw it"
