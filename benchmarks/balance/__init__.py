"""The balance study. It prints the tables of docs/balance.md, which do not hang on the machine."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import NormalDist

from benchmarks.balance import orders, ranks
from benchmarks.balance.habits import IDLE
from gothi_bots import NegotiatingPolicy, SimplePolicy
from gothi_cli.lab.summary import Mean
from gothi_rules import Ruleset


@dataclass(frozen=True)
class Sizes:
    simple_seeds: int = 600
    blocks: int = 400
    denials: int = 400
    simple_rank_seeds: int = 500
    rank_seeds: int = 150


def study(sizes: Sizes) -> Iterator[str]:
    yield f"\nOne simple seat favours an order: {sizes.simple_seeds:,} seeds\n"
    yield from _effects(orders.one_simple_seat_favours(sizes.simple_seeds))
    yield "\nThe same, with elite_points=0\n"
    free = Ruleset(elite_points=0)
    yield from _effects(
        orders.one_simple_seat_favours(sizes.simple_seeds, orders.ELITE_HABITS, free)
    )
    yield f"\nNegotiating seats favour an order: {sizes.blocks:,} blocks of three games\n"
    yield from _effects(orders.negotiators_favour(sizes.blocks))
    yield f"\nNegotiating seats are denied an order: {sizes.denials:,} games\n"
    yield from _effects(orders.negotiators_are_denied(sizes.denials))
    for name, policy, values, seeds in (
        ("simple", SimplePolicy(), (3, 0, 1, 2, 6, ranks.NEVER), sizes.simple_rank_seeds),
        ("negotiating", NegotiatingPolicy(), (3, 0, 6, ranks.NEVER), sizes.rank_seeds),
    ):
        yield f"\nelite_points among {name} seats: {seeds:,} seeds\n"
        yield from _changes(ranks.by_elite_points(policy, values, seeds))


def report() -> None:
    for line in study(Sizes()):
        print(line)


def z_for(questions: int) -> float:
    """Bonferroni's allowance: so many intervals all hold at once, 95 times in 100 or more."""
    return NormalDist().inv_cdf(1 - 0.025 / questions)


def _effects(effects: dict[str, orders.Effect]) -> Iterator[str]:
    z, has_idle = z_for(len(effects)), IDLE in effects
    yield from _head(["order", "given", "succeeds", "change of share", *["over idle"] * has_idle])
    for order, it in effects.items():
        cells = [f"`{order}`", f"{it.given / it.seats:.2f}"]
        cells += [f"{it.succeeded / it.given:.0%}" if it.given else "", _change(it.gain, z, 100)]
        if order == IDLE:
            cells = ["none: idle", "", "", cells[-1], ""]
        elif has_idle:
            cells.append(_change(it.over_idle, z, 100))
        yield _row(cells)


def _changes(rows: dict[int, ranks.Row]) -> Iterator[str]:
    z = z_for((len(rows) - 1) * len(ranks.MEASURES))
    yield from _head(["`elite_points`", *ranks.MEASURES])
    for value, row in rows.items():
        cells = [
            f"{it.value:.1f} ± {it.margin():.1f}" if value == ranks.USUAL else _change(it, z)
            for it in row.values()
        ]
        yield _row([str(value), *cells])


def _change(mean: Mean, z: float, scale: int = 1) -> str:
    """In bold if its interval leaves out 0."""
    shown = f"{scale * mean.value:+z.1f} ± {scale * mean.margin(z):.1f}"
    return f"**{shown}**" if abs(mean.value) > mean.margin(z) else shown


def _head(titles: list[str]) -> list[str]:
    return [_row(titles), _row("---" for _ in titles)]


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
