"""What a batch came to, kept in level memory."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from gothi_cli.failure import inert
from gothi_cli.lab.batch import Batch
from gothi_cli.lab.game import Result

Z_95 = 1.96
FEWEST_FOR_AN_INTERVAL = 30


@dataclass
class Mean:
    """A running mean and variance, by Welford's method."""

    count: int = 0
    value: float = 0
    _squares: float = 0

    def add(self, sample: float) -> None:
        self.count += 1
        step = sample - self.value
        self.value += step / self.count
        self._squares += step * (sample - self.value)

    def margin(self, z: float = Z_95) -> float:
        """Half the interval, by the normal approximation."""
        return z * sqrt(self._squares / (self.count - 1) / self.count)


class Summary:
    """A game is one sample for a policy, however many seats it has: they share one pot."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self.endings: Counter[str] = Counter()
        self.lengths: Counter[int] = Counter()
        self.turns = Mean()
        self.shares = {name: Mean() for name in batch.policies}

    def add(self, result: Result) -> None:
        self.endings[result.ending] += 1
        self.lengths[result.turns] += 1
        self.turns.add(result.turns)
        seats = list(zip(self._batch.policies, result.shares, strict=True))
        for name, mean in self.shares.items():
            mean.add(fmean([share for policy, share in seats if policy == name]))

    def lines(self) -> list[str]:
        games, batch = self.turns.count, self._batch
        rules = ", ".join(f"{name}={value}" for name, value in batch.ruleset)
        endings = ", ".join(f"{n / games:.1%} {kind}" for kind, n in self.endings.most_common())
        turns = sum(length * n for length, n in self.lengths.items())
        width = max(len(inert(name)) for name in self.shares)
        lines = [
            f"Games    {games:,} from the seed {batch.seed}, with {rules}",
            f"Endings  {endings}",
            f"Turns    {self._shown(self.turns, '.1f')} a game, "
            f"from {min(self.lengths)} to {max(self.lengths)}; {turns:,} in all",
            f"A seat's share of the pot, where a seventh is {1 / 7:.1%}:",
        ]
        for name, mean in self.shares.items():
            seats = batch.policies.count(name)
            held = "1 seat " if seats == 1 else f"{seats} seats"
            lines.append(f"  {inert(name):{width}}  {held}  {self._shown(mean, '.1%')}")
        if games < FEWEST_FOR_AN_INTERVAL:
            return [*lines, f"Intervals need {FEWEST_FOR_AN_INTERVAL} games or more."]
        return [*lines, "Intervals are 95%, over games."]

    @staticmethod
    def _shown(mean: Mean, form: str) -> str:
        margin = f" ± {mean.margin():{form}}" if mean.count >= FEWEST_FOR_AN_INTERVAL else ""
        return f"{mean.value:{form}}{margin}"
