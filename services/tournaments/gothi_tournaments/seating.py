"""Who sits with whom in a round, and who sits it out. Pure."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple

from gothi_rules.position import SEATS

_PASSES = 12
_SWAPS_TRIED = 48


class Seating(NamedTuple):
    tables: list[tuple[str, ...]]
    byes: tuple[str, ...]


def rounds_for(entrants: int, wanted: int) -> int:
    """Enough that nobody's whole tournament is a bye."""
    return max(wanted, 2) if entrants % SEATS else wanted


def draw(players: Sequence[str], earlier: Sequence[Seating], chance: Random) -> Seating:
    """Full tables of people. Only if fewer than seven are left is there a table with room."""
    byes = Counter(player for it in earlier for player in it.byes)
    last_bye = {player: n for n, it in enumerate(earlier, 1) for player in it.byes}
    lot = chance.sample(players, len(players))
    lot.sort(key=lambda it: (byes[it], last_bye.get(it, 0)))
    spare = len(lot) % SEATS if len(lot) > SEATS else 0
    seated = chance.sample(lot[spare:], len(lot) - spare)
    tables = [seated[n : n + SEATS] for n in range(0, len(seated), SEATS)]
    if len(tables) > 1:
        _part_old_company(tables, earlier, chance)
    return Seating([tuple(it) for it in tables], tuple(lot[:spare]))


def _part_old_company(tables: list[list[str]], earlier: Sequence[Seating], chance: Random) -> None:
    """Swap players between tables while that lessens the meetings that are not first ones."""
    met: dict[str, Counter[str]] = defaultdict(Counter)
    for table in (table for it in earlier for table in it.tables):
        for one, other in permutations(table, 2):
            met[one][other] += 1

    def staleness(player: str, table: list[str], in_place_of: str) -> int:
        his = met[player]
        return sum(his[it] ** 2 for it in table if it in his and it != in_place_of)

    places = [(table, n) for table in tables for n in range(SEATS)]
    for _ in range(_PASSES):
        for here, n in places:
            if not (before := staleness(one := here[n], here, one)):
                continue
            for there, m in chance.sample(places, min(_SWAPS_TRIED, len(places))):
                if there is here:
                    continue
                other = there[m]
                after = staleness(one, there, other) + staleness(other, here, one)
                # A swap that gains nothing may open the way for one that does.
                if after <= before + staleness(other, there, other):
                    here[n], there[m] = other, one
                    break
