"""S1 to S7: the whole truth about a game at the start of a turn."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Literal, Self, get_args

from gothi_rules.names import CLASSIC_NAMES, in_order
from gothi_rules.values import Amount, Count, Pair, Positive, Value, Written, assembled

SEATS = 7

Tree = Literal["diplomat", "spy", "battlelord"]
Rank = Literal["peacemaker", "ghost", "hero"]
Pledge = Literal["contact", "allies", "defense_pact"]

RANKS: dict[Tree, Rank] = {"diplomat": "peacemaker", "spy": "ghost", "battlelord": "hero"}
PLEDGES: tuple[Pledge, ...] = get_args(Pledge)


class Ruleset(Written):
    """The numbers that a game records when it starts."""

    elite_points: Count = 3
    silent_limit: Positive = 3
    turn_limit: Positive = 60
    absence_limit: Positive = 2


class Longhouse(Value):
    """A Longhouse and, with it, its company. It is vacant if it has no owner."""

    owner: str | None
    compromised: bool = False


class Points(Value):
    """A Skald's Veteran Points."""

    diplomat: int = 0
    spy: int = 0
    battlelord: int = 0

    def in_tree(self, tree: Tree) -> int:
        points: int = getattr(self, tree)
        return points

    def plus(self, tree: Tree, earned: int) -> "Points":
        return _points(**{**self.__dict__, tree: self.in_tree(tree) + earned})


_points = lru_cache(maxsize=1024)(Points)


class Comm(Value):
    """A private chat, with its line counts: of this turn, and of all the turns before."""

    between: Pair
    lines: int = 0
    earlier_lines: int = 0


@lru_cache(maxsize=4096)
def comm_of(between: Pair, lines: int = 0, earlier_lines: int = 0) -> Comm:
    return Comm(between=between, lines=lines, earlier_lines=earlier_lines)


class Ruse(Value):
    """P2: a fall that the last Report hid, and who was told the truth."""

    longhouse: str
    was_compromised: bool
    captor: str
    insiders: tuple[str, ...]


class Position(Value):
    """Everything that a turn is reconciled from, except the sheets. It holds every secret."""

    gothi: tuple[str, ...]
    seed: str
    turn: int
    pot: Amount
    ruleset: Ruleset
    longhouses: dict[str, Longhouse]
    points: dict[str, Points]
    comms: tuple[Comm, ...] = ()
    known: dict[str, tuple[Pair, ...]] = {}
    pledges: dict[str, dict[str, Pledge]] = {}
    disrupted: tuple[Pair, ...] = ()
    taps: dict[str, Pair] = {}
    puppets: dict[str, str] = {}
    ruses: dict[str, Ruse] = {}
    silent_turns: int = 0

    @classmethod
    def opening(
        cls,
        gothi: Iterable[str] = CLASSIC_NAMES,
        *,
        seed: str = "saga",
        pot: Decimal = Decimal(7),
        ruleset: Ruleset | None = None,
    ) -> Self:
        """Turn 1: each Gothi at home, and no Comms."""
        names = in_order(gothi)
        return cls(
            gothi=names,
            seed=seed,
            turn=1,
            pot=pot,
            ruleset=ruleset or Ruleset(),
            longhouses={name: Longhouse(owner=name) for name in names},
            points=dict.fromkeys(names, Points()),
        )

    def with_lines(self, lines: Mapping[Pair, int]) -> Self:
        """The same position, with this many lines written in each Comm this turn."""
        comms = [comm_of(c.between, lines.get(c.between, 0), c.earlier_lines) for c in self.comms]
        return assembled(type(self), self.__dict__ | {"comms": tuple(comms)})

    def living(self) -> tuple[str, ...]:
        return holders(self.gothi, self.longhouses)

    def is_living(self, gothi: str) -> bool:
        home = self.longhouses.get(gothi)  # most still hold their first Longhouse
        return (home is not None and home.owner == gothi) or bool(self.holdings(gothi))

    def holdings(self, gothi: str) -> tuple[str, ...]:
        return tuple([name for name, house in self.longhouses.items() if house.owner == gothi])

    def partners(self, gothi: str) -> tuple[str, ...]:
        ends: tuple[str, ...] = ()
        for comm in self.comms:
            if gothi in comm.between:
                ends += comm.between
        return tuple([name for name in self.gothi if name in ends and name != gothi])

    def has_comm(self, ends: Pair) -> bool:
        return ends in [comm.between for comm in self.comms]

    def pledge(self, giver: str, receiver: str) -> Pledge:
        given = self.pledges.get(giver)
        return given.get(receiver, "contact") if given else "contact"

    def relationship(self, one: str, other: str) -> Pledge:
        return lower(self.pledge(one, other), self.pledge(other, one))

    def allies(self, gothi: str) -> tuple[str, ...]:
        if not (pledged := self.pledges.get(gothi)):
            return ()
        return in_order(name for name in pledged if self.relationship(gothi, name) != "contact")

    def knows(self, gothi: str, ends: Pair) -> bool:
        return gothi in ends or ends in self.known.get(gothi, ())

    def has_rank(self, gothi: str, tree: Tree) -> bool:
        return self.points[gothi].in_tree(tree) >= self.ruleset.elite_points

    def elite_trees(self, gothi: str) -> tuple[Tree, ...]:
        """The trees in which his Skald has the rank."""
        points, enough = self.points[gothi].__dict__, self.ruleset.elite_points
        return tuple([tree for tree in RANKS if points[tree] >= enough])


def lower(one: Pledge, other: Pledge) -> Pledge:
    return min(one, other, key=PLEDGES.index)


def holders(gothi: Iterable[str], longhouses: Mapping[str, Longhouse]) -> tuple[str, ...]:
    """S3: those of `gothi` who are living on this board."""
    owners = {house.owner for house in longhouses.values()}
    return tuple([name for name in gothi if name in owners])
