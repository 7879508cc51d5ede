"""Hypothesis strategies over the seeded positions, and the settings that the properties share."""

import random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from tests.rules.positions import random_position
from tests.rules.table import play


def seeded(examples):
    """The same examples on every run, and no limit of time for a busy machine to miss."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def quick(examples):
    """A smaller seed is no simpler position, so it does not shrink."""
    return settings(seeded(examples), phases=[Phase.explicit, Phase.generate])


def rngs():
    return st.integers(0, 2**32).map(random.Random)


def positions(wanted=None):
    """Sandbox positions; with `wanted`, only those whose outcome it is true of."""

    def first_wanted(rng):
        for _ in range(2000):
            written = random_position(rng)
            if wanted is None or wanted(play(**written)):
                return written
        raise AssertionError("No generated position has the wanted outcome.")

    return rngs().map(first_wanted)
