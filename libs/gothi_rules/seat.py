"""What a sheet is checked against: only what its sender can see, so no refusal tells a secret."""

from decimal import Decimal
from functools import lru_cache
from typing import Literal

from gothi_rules.names import identify, pair
from gothi_rules.position import Position, Tree
from gothi_rules.values import Pair, Refusal, Value


class Suborder(Value):
    """One blank of an order. `pick` says how many of `choices` fill it.

    `amounts` is a mapping from some of the choices to amounts that add up to the pot.
    """

    pick: Literal["one", "two", "any", "amounts"] | str = "one"
    choices: tuple[str, ...]


Choices = dict[str, tuple[str, ...]]
"""For each blank of an order, what it may be filled with."""


@lru_cache(maxsize=1024)
def blank(choices: tuple[str, ...], pick: str = "one") -> Suborder:
    return Suborder(pick=pick, choices=choices)


class Seat:
    """One Gothi's legal horizon. The position stays private to this class."""

    __slots__ = ("_nameable", "_others", "_position", "gothi", "held", "names")

    def __init__(self, position: Position, gothi: str) -> None:
        self._position = position
        self.gothi = gothi
        self.names = position.gothi
        self.held = position.holdings(gothi)
        self._nameable: tuple[str, ...] = ()
        self._others: tuple[str, ...] = ()

    @property
    def foreign(self) -> tuple[str, ...]:
        """The Longhouses that are not his."""
        return tuple([name for name in self.names if name not in self.held])

    @property
    def nameable(self) -> tuple[str, ...]:
        """P4: the living and the puppets, who look alike."""
        if not self._nameable:
            living, puppets = self._position.living(), self._position.puppets
            self._nameable = (
                tuple(n for n in self.names if n in living or n in puppets) if puppets else living
            )
        return self._nameable

    @property
    def others(self) -> tuple[str, ...]:
        if not self._others:
            self._others = tuple([name for name in self.nameable if name != self.gothi])
        return self._others

    @property
    def partners(self) -> tuple[str, ...]:
        return self._position.partners(self.gothi)

    @property
    def allies(self) -> tuple[str, ...]:
        return self._position.allies(self.gothi)

    @property
    def turn(self) -> int:
        return self._position.turn

    @property
    def pot(self) -> Decimal:
        return self._position.pot

    @property
    def elite_trees(self) -> tuple[Tree, ...]:
        return self._position.elite_trees(self.gothi)

    def has_rank(self, tree: Tree) -> bool:
        return self._position.has_rank(self.gothi, tree)

    def name(self, typed: str) -> str:
        """Any Longhouse or company."""
        return identify(typed, self.names)

    def own(self, typed: str, deed: str) -> str:
        longhouse = identify(typed, self.names)
        if longhouse not in self.held:
            raise Refusal(
                "not_yours",
                f"{self.gothi} cannot {deed} {longhouse}: he holds only {', '.join(self.held)}.",
            )
        return longhouse

    def not_own(self, typed: str, deed: str) -> str:
        longhouse = identify(typed, self.names)
        if longhouse in self.held:
            raise Refusal(
                "own_longhouse", f"{self.gothi} cannot {deed} {longhouse}: it is his own Longhouse."
            )
        return longhouse

    def living(self, typed: str) -> str:
        gothi = identify(typed, self.names)
        if gothi not in self.nameable:
            raise Refusal("vanquished", f"{gothi} is vanquished, and a sheet cannot name him.")
        return gothi

    def other(self, typed: str, deed: str) -> str:
        gothi = self.living(typed)
        if gothi == self.gothi:
            raise Refusal("names_himself", f"{gothi} cannot {deed} himself.")
        return gothi

    def two_others(self, typed: Pair, deed: str) -> Pair:
        one, other = (self.other(name, f"{deed} a Comm that includes") for name in typed)
        if one == other:
            raise Refusal("named_twice", f"A Comm has two different ends, not {one} twice.")
        return pair(one, other)
