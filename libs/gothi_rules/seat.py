"""What a sheet is checked against: only what its sender can see, so no refusal tells a secret."""

from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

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


class Horizon(NamedTuple):
    """All that a Skald's choices hang on. It is a key, so that they are worked out once."""

    names: tuple[str, ...]
    held: tuple[str, ...]
    nameable: tuple[str, ...]
    others: tuple[str, ...]
    allies: tuple[str, ...]
    elite_trees: tuple[Tree, ...]

    @property
    def foreign(self) -> tuple[str, ...]:
        """The Longhouses that are not his."""
        return tuple([name for name in self.names if name not in self.held])


class Seat:
    """One Gothi's legal horizon. The position stays private to this class."""

    __slots__ = ("_elite_trees", "_nameable", "_partners", "_position", "gothi", "held", "names")

    def __init__(self, position: Position, gothi: str, held: tuple[str, ...] = ()) -> None:
        self._position = position
        self._nameable: tuple[str, ...] = ()
        self._partners: tuple[str, ...] | None = None
        self._elite_trees: tuple[Tree, ...] | None = None
        self.gothi = gothi
        self.names = position.gothi
        self.held = held or position.holdings(gothi)

    @classmethod
    def of_the_living(cls, position: Position) -> dict[str, "Seat"]:
        """All at once, which takes one look at the board and one at the Comms."""
        names, puppets = position.gothi, position.puppets
        held: dict[str | None, list[str]] = {}
        for name, house in position.longhouses.items():
            held.setdefault(house.owner, []).append(name)
        linked: dict[str, set[str]] = {name: set() for name in names}
        for one, other in [comm.between for comm in position.comms]:
            linked[one].add(other)
            linked[other].add(one)
        seats = {name: cls(position, name, tuple(held[name])) for name in names if name in held}
        nameable = _nameable(position) if puppets else tuple(seats)
        for name, seat in seats.items():
            seat._nameable = nameable
            seat._partners = tuple(filter(linked[name].__contains__, names))
        return seats

    @property
    def nameable(self) -> tuple[str, ...]:
        self._nameable = self._nameable or _nameable(self._position)
        return self._nameable

    @property
    def partners(self) -> tuple[str, ...]:
        if self._partners is None:
            self._partners = self._position.partners(self.gothi)
        return self._partners

    @property
    def elite_trees(self) -> tuple[Tree, ...]:
        if self._elite_trees is None:
            self._elite_trees = self._position.elite_trees(self.gothi)
        return self._elite_trees

    @property
    def allies(self) -> tuple[str, ...]:
        return self._position.allies(self.gothi)

    @property
    def turn(self) -> int:
        return self._position.turn

    @property
    def pot(self) -> Decimal:
        return self._position.pot

    def horizon(self) -> Horizon:
        position, gothi, nameable = self._position, self.gothi, self.nameable
        others = tuple([name for name in nameable if name != gothi])
        return Horizon(
            self.names, self.held, nameable, others, position.allies(gothi), self.elite_trees
        )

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


def _nameable(position: Position) -> tuple[str, ...]:
    """P4: the living and the puppets, who look alike."""
    living, puppets = position.living(), position.puppets
    return tuple(n for n in position.gothi if n in living or n in puppets) if puppets else living
