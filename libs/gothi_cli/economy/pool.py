"""Games that are really played, once for each kind of table, and then dealt again and again."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gothi_bots import NegotiatingPolicy
from gothi_bots.table import Table
from gothi_cli.economy.collusion import Colluding
from gothi_cli.lab.game import id_of, names_in
from gothi_rules import Position, Ruleset
from gothi_rules.position import SEATS
from gothi_rules.results import Ending


class Kind(NamedTuple):
    """A table with so many colluding `mates`, and negotiating bots in the other seats."""

    mates: int
    sheds_blood: bool = False

    @classmethod
    def of(cls, mates: int, sheds_blood: bool) -> "Kind":
        """One account alone has nobody to collude with, and plays as all do."""
        return cls(mates if mates > 1 else 0, sheds_blood and mates == SEATS)


GAMES_A_RUN = {
    Kind(0): 5,
    Kind(2): 8,
    **{Kind(mates): 6 for mates in range(3, SEATS)},
    Kind(SEATS): 1,
    Kind(SEATS, sheds_blood=True): 1,
}


@dataclass(frozen=True, slots=True)
class Played:
    """`names` has the mates first."""

    names: tuple[str, ...]
    ending: Ending
    bloodless: bool
    turns: int

    def won_by(self, seats: int) -> float:
        return float(sum(self.ending.payout.get(it, 0) for it in self.names[:seats]))


Pool = dict[Kind, list[Played]]


def games(seed: str, ruleset: Ruleset) -> Iterator[tuple[Kind, Played]]:
    for kind, count in GAMES_A_RUN.items():
        for number in range(count):
            yield kind, play(kind, f"{seed}-{kind.mates}-{number}", ruleset)


def play(kind: Kind, seed: str, ruleset: Ruleset) -> Played:
    names = names_in(seed)
    ring = Colluding(names[: kind.mates], kind.sheds_blood)
    table = Table(
        Position.opening(names, seed=seed, ruleset=ruleset),
        {it: ring if it in ring.mates else NegotiatingPolicy() for it in names},
        id_of(seed),
    )
    *_, last = (it.outcome for it in table.play())
    assert last.ending
    return Played(tuple(names), last.ending, len(last.position.living()) == SEATS, last.turn)
