"""Means over runs, and measures of concentration."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from gothi_cli.analysis.estimates import Interval, student

_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
"""For so few degrees of freedom that the series is off."""


class Estimate(NamedTuple):
    """It has no interval if the runs all agree."""

    value: float
    interval: Interval | None = None

    @property
    def ends(self) -> Interval:
        return self.interval or (self.value, self.value)

    @property
    def differs_from_0(self) -> bool:
        return self.ends[0] * self.ends[1] > 0


def mean(samples: Iterable[float]) -> Estimate:
    """With Student's 95% interval."""
    values = list(samples)
    value = fmean(values)
    if max(values) - min(values) <= 1e-9 * max(1, abs(value)):
        return Estimate(value)
    freedom = len(values) - 1
    margin = (_STUDENT.get(freedom) or student(freedom)) * stdev(values) / sqrt(len(values))
    return Estimate(value, (value - margin, value + margin))


def mean_of_known(samples: Iterable[float | None]) -> Estimate | None:
    known = [it for it in samples if it is not None]
    return mean(known) if known else None


def gini(amounts: Sequence[float]) -> float | None:
    """0 if all have the same, and nearly 1 if one has all."""
    if not (whole := sum(amounts)):
        return None
    count = len(amounts)
    ranked = sum(rank * it for rank, it in enumerate(sorted(amounts), 1))
    return 2 * ranked / (count * whole) - (count + 1) / count


def share_of_poorest(amounts: Sequence[float], part: float) -> float:
    """A point of the Lorenz curve, which is straight from one holder to the next."""
    ranked = sorted(amounts)
    count, rest = divmod(part * len(ranked), 1)
    whole = int(count)
    return (sum(ranked[:whole]) + rest * sum(ranked[whole : whole + 1])) / sum(ranked)
