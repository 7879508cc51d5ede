"""What the seventeen Skald orders have in common."""

from typing import ClassVar, Self

from gothi_rules.position import Tree
from gothi_rules.seat import Choices, Horizon, Seat
from gothi_rules.turn import Turn
from gothi_rules.values import Name, Written


class Skald(Written):
    """A row of the Skald table: what it needs, what it earns and what it does."""

    tree: ClassVar[Tree]
    points: ClassVar[int] = 0
    needs_rank: ClassVar[bool] = False
    after_gifts: ClassVar[bool] = False
    picks: ClassVar[dict[str, str]] = {}
    """The blanks that take other than one choice."""

    order: str

    @classmethod
    def choices(cls, seat: Horizon) -> Choices:
        """The blanks that this seat may fill in, and with what."""
        return {}

    def checked(self, seat: Seat) -> Self:
        """The order with its names as the game spells them, or a `Refusal`."""
        return self

    def resolve(self, turn: Turn, gothi: str) -> bool:
        """R9: take effect, and say whether it succeeded.

        An order that acts in battle has done so by now, in the stage that bears its name.
        """
        return gothi in turn.succeeded


class AgainstComm(Skald):
    """An order aimed at the Comm between two others."""

    picks = {"between": "two"}
    between: tuple[Name, Name]

    @classmethod
    def choices(cls, seat: Horizon) -> Choices:
        return {"between": seat.others}

    def checked(self, seat: Seat) -> Self:
        return self.spelled(between=seat.two_others(self.between, self.order))


class AgainstGothi(Skald):
    """An order aimed at another Gothi."""

    gothi: Name

    @classmethod
    def choices(cls, seat: Horizon) -> Choices:
        return {"gothi": seat.others}

    def checked(self, seat: Seat) -> Self:
        return self.spelled(gothi=seat.other(self.gothi, self.order))
