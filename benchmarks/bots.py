"""How the negotiating bots play, at a table with no server."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, median, stdev

from benchmarks.newcomer import Newcomer
from gothi_bots import NegotiatingPolicy, Policy, SimplePolicy
from gothi_bots.table import Table
from gothi_rules import Outcome, check_sheet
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


@dataclass
class Fortune:
    """How one seat fared in each of many games."""

    shares: list[float] = field(default_factory=list)
    fallen_early: int = 0
    invited_early: int = 0

    @property
    def share(self) -> float:
        return fmean(self.shares)

    @property
    def margin(self) -> float:
        """Half the 95% interval of `share`."""
        return 1.96 * stdev(self.shares) / sqrt(len(self.shares))

    def is_settled(self, gothi: str, outcome: Outcome) -> bool:
        """Note the seat's share, if this turn has decided it."""
        if gothi in outcome.vanquished:
            self.fallen_early += outcome.turn <= EARLY_TURNS
        elif not outcome.ending:
            return False
        part = outcome.ending.payout.get(gothi, 0) if outcome.ending else 0
        self.shares.append(float(part / outcome.position.pot))
        return True


def one_among(seeds: Sequence[int], one: Policy, others: Policy) -> Fortune:
    fortune = Fortune()
    for seed in seeds:
        table = Table.seeded(seed, [one, *[others] * (SEATS - 1)])
        while not fortune.is_settled(next(iter(table.policies)), table.play_turn().outcome):
            pass
    return fortune


def newcomer(seeds: Sequence[int]) -> Fortune:
    fortune = Fortune()
    for seed in seeds:
        table = Table.seeded(seed, [NegotiatingPolicy()] * (SEATS - 1))
        (gothi,) = set(table.position.gothi) - table.policies.keys()
        invited = False
        while True:
            turn = Newcomer(table, gothi)
            table.sheets[gothi] = check_sheet(table.position, gothi, turn.play())
            invited |= turn.invited and table.position.turn <= 3
            if fortune.is_settled(gothi, table.play_turn().outcome):
                break
        fortune.invited_early += invited
    return fortune


def report(games: int, first_seed: int = FIRST_SEED) -> None:
    seeds = range(first_seed, first_seed + games)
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
    bot = one_among(seeds, NegotiatingPolicy(), SimplePolicy())
    print(f"among simple:  {bot.share:.1%} ± {bot.margin:.1%} of the coins")
    new = newcomer(seeds)
    print(f"a newcomer:    {new.share:.1%} ± {new.margin:.1%} of the coins")
    print(
        f"               is asked on a march by turn 3 in {new.invited_early / games:.1%} of games"
    )
    print(f"               falls by turn {EARLY_TURNS} in {new.fallen_early / games:.1%}")
