"""What `elite_points` does: the same seeds, played at each of several values."""

from collections.abc import Callable, Sequence
from statistics import fmean

from benchmarks.balance.games import Played, play
from gothi_bots import Policy
from gothi_cli.lab.summary import Mean
from gothi_rules import Ruleset
from gothi_rules.position import SEATS
from gothi_rules.skald import SKALD_ORDERS

USUAL = Ruleset().elite_points
NEVER = 1000

MEASURES: dict[str, Callable[[Played], float]] = {
    "seats with a rank, %": lambda game: 100 * fmean(game.ranked),
    "orders that need a rank": lambda game: sum(
        count for it in game.given for order, count in it.items() if SKALD_ORDERS[order].needs_rank
    ),
    "turns": lambda game: game.turns,
    "domination, %": lambda game: 100 * (game.ending == "domination"),
    "largest share, %": lambda game: 100 * max(game.shares),
    "seats paid": lambda game: sum(share > 0 for share in game.shares),
}

Row = dict[str, Mean]


def by_elite_points(policy: Policy, values: Sequence[int], seeds: int) -> dict[int, Row]:
    """The usual value's row has each measure, and another's its change from that, seed by seed."""
    rows = {value: {name: Mean() for name in MEASURES} for value in values}
    for number in range(seeds):
        games = {
            value: play(f"ranks-{number}", [policy] * SEATS, Ruleset(elite_points=value))
            for value in values
        }
        for name, measure in MEASURES.items():
            usual = measure(games[USUAL])
            for value, game in games.items():
                rows[value][name].add(usual if value == USUAL else measure(game) - usual)
    return rows
