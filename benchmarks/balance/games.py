"""One game of the study, boiled down to what is measured."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gothi_bots import Policy
from gothi_bots.table import Table
from gothi_cli.lab.game import id_of, names_in
from gothi_rules import Position, Ruleset

SEED = 874


@dataclass(frozen=True)
class Played:
    """The lists are by seat. `given` and `succeeded` count its Skald's orders."""

    ending: str
    turns: int
    shares: list[float]
    ranked: list[bool]
    given: list[Counter[str]]
    succeeded: list[Counter[str]]


def play(name: str, policies: Sequence[Policy], ruleset: Ruleset | None = None) -> Played:
    """Games of one name have the same seed, and so the same seats, temperaments and lots."""
    seed = f"{SEED}-{name}"
    names = names_in(seed)
    opening = Position.opening(names, seed=seed, ruleset=ruleset)
    given: dict[str, Counter[str]] = {gothi: Counter() for gothi in names}
    succeeded: dict[str, Counter[str]] = {gothi: Counter() for gothi in names}
    for turn in Table(opening, dict(zip(names, policies, strict=True)), id_of(seed)).play():
        for gothi, sheet in turn.outcome.sheets.items():
            if sheet.skald:
                given[gothi][sheet.skald.order] += 1
                succeeded[gothi][sheet.skald.order] += turn.outcome.skalds[gothi]
    ending, last = turn.outcome.ending, turn.outcome.position
    assert ending
    return Played(
        ending=ending.kind,
        turns=turn.outcome.turn,
        shares=[float(ending.payout.get(gothi, 0) / last.pot) for gothi in names],
        ranked=[bool(last.elite_trees(gothi)) for gothi in names],
        given=list(given.values()),
        succeeded=list(succeeded.values()),
    )
