"""All that the simulation takes for granted. The page lists each of these."""

from collections.abc import Callable
from dataclasses import dataclass
from math import exp, pi, sin
from random import Random

from gothi_events.settings import Settings
from gothi_events.terms import HOUR

CHECKPOINT_GAS = 118_000
ANSWER_GAS = 70_000
"""Both as `make bench` measures them, the answer with a signature and 1,024 accounts."""
CHECKPOINT_DAYS = 3
CHALLENGED = 0.1
"""Of checkpoints."""

JOINS_A_DAY = 1.2
SPREAD_OF_APPETITE = 0.8
"""The sigma of a lognormal."""
DAYS_A_PLAYER_STAYS = 60
PATIENCE_SECONDS = 2 * HOUR
VERIFIED = 0.8

CASES_A_GAME = 0.1
GUILTY = 0.5
JUROR_IS_RIGHT = 0.8
APPEALED = 0.25

CHEATS_JOIN_EVERY_SECONDS = HOUR
TRIAL_DAYS = 3
MIXING_DAYS = 7
"""Longer, since the queue learns who sit together."""

GROWS = "grows"
_AT_FIRST = 0.25
ADOPTION: dict[str, Callable[[float], float]] = {
    GROWS: lambda gone: _AT_FIRST + (1 - _AT_FIRST) / (1 + exp(7 - 14 * gone)),
    "booms and fades": lambda gone: _AT_FIRST + (1 - _AT_FIRST) * sin(pi * gone**0.6) ** 6,
    "stalls": lambda _: _AT_FIRST,
}
"""The share of `--players` who are active, when a share of `--days` is gone."""


@dataclass(frozen=True, slots=True)
class Prices:
    """`gas` is in gwei, and the others in dollars."""

    gas: float
    ether: float
    coin: float

    def dollars(self, gas: float) -> float:
        return gas * self.gas * 1e-9 * self.ether


@dataclass(frozen=True, slots=True)
class Premises:
    """Nothing else decides a byte of the page."""

    seed: int
    days: int
    players: int
    prices: Prices
    settings: Settings
    runs: int = 5

    @property
    def trial_days(self) -> int:
        return min(self.days, TRIAL_DAYS)

    @property
    def mixing_days(self) -> int:
        return min(self.days, MIXING_DAYS)

    def chance(self, run: int, purpose: str) -> Random:
        """No setting is in it, so two settings meet the same people at the same moments."""
        return Random(f"{self.seed}|{run}|{purpose}")
