"""The honest players: who is about, and when each wants a game."""

from collections.abc import Iterator
from math import log
from random import Random
from typing import NamedTuple

from gothi_cli.economy import assumptions as assumed
from gothi_events.requests import Identity
from gothi_events.setting_types import DAY
from gothi_events.standing import Standing


def identity(player: str, *, verified: bool) -> Identity:
    return Identity(player=player, standing=Standing(verified=verified))


class Person(NamedTuple):
    identity: Identity
    joins_a_day: float


class Crowd:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._arrived = 0
        self.active: list[Person] = []

    def turn_over(self, size: int) -> None:
        """A day passes. Some leave for good, and newcomers make up the number."""
        chance, spread = self._chance, assumed.SPREAD_OF_APPETITE
        staying = [it for it in self.active if chance.random() * assumed.DAYS_A_PLAYER_STAYS >= 1]
        self.active = chance.sample(staying, min(size, len(staying)))
        while len(self.active) < size:
            self._arrived += 1
            who = identity(f"p{self._arrived}", verified=chance.random() < assumed.VERIFIED)
            appetite = chance.lognormvariate(log(assumed.JOINS_A_DAY) - spread**2 / 2, spread)
            self.active.append(Person(who, appetite))

    def joins(self) -> Iterator[tuple[float, Identity]]:
        """One day's, each with its second."""
        for person in self.active:
            gone = 0.0
            while (gone := gone + self._chance.expovariate(person.joins_a_day)) < 1:
                yield gone * DAY, person.identity

    def verified(self) -> list[str]:
        return [it.identity.player for it in self.active if it.identity.standing.verified]
