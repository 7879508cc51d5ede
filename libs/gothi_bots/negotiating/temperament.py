"""The five kinds of bot, and the lots that stand in for their whims."""

from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from hashlib import blake2b

from gothi_rules.position import Tree


@dataclass(frozen=True)
class Temperament:
    name: str
    tree: Tree
    """Where its Skald would rather earn points."""
    boldness: float
    """How often it starts an Assault."""
    treachery: float
    """How often it betrays a friend, when that would win it a Longhouse."""
    generosity: float
    """How often it lets a friend lead, or rewards him with a Longhouse."""
    rancour: float
    """How much of a deed it still feels a turn later."""
    patience: int
    """The weariness at which it starts to sue for peace."""
    concession: Decimal
    """The part of its fair share that it gives up for peace."""


TEMPERAMENTS = (
    Temperament("steadfast", "diplomat", 0.35, 0.0, 0.5, 0.9, 15, Decimal("0.25")),
    Temperament("hothead", "battlelord", 0.65, 0.15, 0.2, 0.9, 17, Decimal("0.15")),
    Temperament("schemer", "spy", 0.45, 0.6, 0.35, 0.8, 16, Decimal("0.15")),
    Temperament("lawspeaker", "diplomat", 0.25, 0.05, 0.4, 0.7, 13, Decimal("0.35")),
    Temperament("trader", "battlelord", 0.4, 0.3, 0.5, 0.75, 14, Decimal(0)),
)


def lot(*about: object) -> float:
    """A number from 0 to 1 that is always the same for the same things."""
    return int.from_bytes(blake2b(repr(about).encode(), digest_size=4).digest()) / 2**32


@lru_cache(maxsize=1024)
def temperament_of(game: str, names: tuple[str, ...], gothi: str) -> Temperament:
    """They are dealt round the table, so that a game has every kind."""
    seat = sorted(names, key=lambda name: lot(game, name)).index(gothi)
    return TEMPERAMENTS[(seat + int(lot(game) * len(TEMPERAMENTS))) % len(TEMPERAMENTS)]
