"""The whole truth about one turn."""

from gothi_rules.kinsmen import KinsmenOrder
from gothi_rules.position import Position
from gothi_rules.results import Battle, Ending, Gift, Grant, Publication
from gothi_rules.sheet import Sheet
from gothi_rules.values import Pair, Value


class March(Value):
    """What a company was ordered to do (O2 included), by whom, and whether it succeeded."""

    gothi: str | None
    order: KinsmenOrder
    succeeded: bool


class Outcome(Value):
    """What came of a turn, with nothing hidden. `position` is the start of the next turn."""

    revision: int
    turn: int
    sheets: dict[str, Sheet]
    battles: dict[str, Battle]
    vanquished: tuple[str, ...]
    kinsmen: dict[str, March]
    skalds: dict[str, bool]
    gifts: tuple[Gift, ...]
    disrupted: tuple[Pair, ...]
    published: tuple[Publication, ...]
    grants: dict[str, Grant]
    ending: Ending | None
    position: Position
