"""How the negotiating bots play, at a table with no server."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from statistics import fmean, median, stdev

from benchmarks.newcomer import Newcomer
from gothi_bots import NegotiatingPolicy, Policy, SimplePolicy
from gothi_bots.table import Table
from gothi_rules.position import SEATS
from gothi_rules.skald import SKALD_ORDERS

FIRST_SEED = 2_000_000
"""The bots were tuned on seeds below this."""
EARLY_TURNS = 4


@dataclass
class Tally:
    endings: Counter[str] = field(default_factory=Counter)
    turns: list[int] = field(default_factory=list)
    successes: Counter[str] = field(default_factory=Counter)
    lines: int = 0
    most_lines_of_a_seat: int = 0
    most_rounds: int = 0
    gifts: int = 0
    fallen_early: int = 0


def bots_alone(seeds: Sequence[int]) -> Tally:
    tally = Tally()
    for seed in seeds:
        for played in Table.seeded(seed, [NegotiatingPolicy()] * SEATS).play():
            outcome = played.outcome
            for gothi, sheet in outcome.sheets.items():
                if sheet.skald and outcome.skalds[gothi]:
                    tally.successes[sheet.skald.order] += 1
            written = Counter(line.sender for line in played.lines)
            tally.lines += written.total()
            tally.most_lines_of_a_seat = max([tally.most_lines_of_a_seat, *written.values()])
            tally.most_rounds = max(tally.most_rounds, played.rounds)
            tally.gifts += sum(not gift.lapsed for gift in outcome.gifts)
            tally.fallen_early += len(outcome.vanquished) * (outcome.turn <= EARLY_TURNS)
            if outcome.ending:
                tally.endings[outcome.ending.kind] += 1
                tally.turns.append(outcome.turn)
    return tally


@dataclass(frozen=True)
class Fortune:
    """How one seat fared: its mean share of the pot, give or take `margin` at 95%."""

    share: float
    margin: float
    fallen_early: float


def one_among(seeds: Sequence[int], one: Policy, others: Policy) -> Fortune:
    shares, fallen = [], 0
    for seed in seeds:
        table = Table.seeded(seed, [one, *[others] * (SEATS - 1)])
        gothi, part = next(iter(table.policies)), Decimal(0)
        for outcome in (played.outcome for played in table.play()):
            if gothi in outcome.vanquished:
                fallen += outcome.turn <= EARLY_TURNS
                break
            if outcome.ending:
                part = outcome.ending.payout.get(gothi, part)
        shares.append(float(part / table.position.pot))
    return Fortune(fmean(shares), 1.96 * stdev(shares) / len(shares) ** 0.5, fallen / len(shares))


def report(games: int, first_seed: int = FIRST_SEED) -> None:
    seeds, bot = range(first_seed, first_seed + games), NegotiatingPolicy()
    it = bots_alone(seeds)
    endings = ", ".join(f"{count / games:.1%} {kind}" for kind, count in it.endings.most_common())
    orders = ", ".join(f"{order} {it.successes[order]:,}" for order in SKALD_ORDERS)
    turns, fallen = it.turns, it.fallen_early / games / SEATS
    print(f"bots alone:    {games:,} games end in {endings}")
    print(f"               {median(turns):g} turns at the median, {min(turns)} to {max(turns)}")
    print(f"               {fallen:.1%} of seats fall by turn {EARLY_TURNS}; {it.gifts:,} gifts")
    print(f"               {it.lines / sum(turns):.1f} lines a turn")
    print(f"               at most {it.most_lines_of_a_seat} from a seat, {it.most_rounds} rounds")
    print(f"Skald success: {orders}")
    for title, one, others in (
        ("among simple", bot, SimplePolicy()),
        ("a newcomer", Newcomer(), bot),
    ):
        fortune = one_among(seeds, one, others)
        print(f"{title + ':':<15}{fortune.share:.1%} ± {fortune.margin:.1%} of the coins")
        print(f"               falls by turn {EARLY_TURNS} in {fortune.fallen_early:.1%} of games")
