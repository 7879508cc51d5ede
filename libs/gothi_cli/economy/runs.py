"""The two kinds of run, and what is noted of each. Amounts are in GTH."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from gothi_cli.economy import assumptions as assumed
from gothi_cli.economy.assumptions import Premises
from gothi_cli.economy.cheats import Cheat
from gothi_cli.economy.estimates import gini
from gothi_cli.economy.pool import Pool
from gothi_cli.economy.world import World
from gothi_events.ledger import BURN, DEVELOPERS
from gothi_rules.values import MILLIONTHS

Worked = Callable[[float], None]
"""Is told of each day, with how many players lived it."""


@dataclass(frozen=True, slots=True)
class Day:
    """At its end. `fund` is less the gas that it could not pay for."""

    active: int
    games: int
    supply: float
    fund: float
    gini: float | None


@dataclass(frozen=True, slots=True)
class History:
    """A run with no cheat. `holdings` and `seats` are of all who ever sat at a table."""

    days: Sequence[Day]
    burned: float
    flows: Mapping[str, float]
    """Into the fund, by the ledger's purpose."""
    cases: int
    checkpoints: int
    answers: int
    holdings: Sequence[float]
    seats: Sequence[int]
    held_by_the_gone: float

    @property
    def games(self) -> int:
        return sum(it.games for it in self.days)

    @property
    def income(self) -> float:
        """The fund's, after the juries and before gas."""
        return sum(amount for purpose, amount in self.flows.items() if purpose != "grant")

    @property
    def gas(self) -> int:
        return self.checkpoints * assumed.CHECKPOINT_GAS + self.answers * assumed.ANSWER_GAS


def active_by_day(premises: Premises, adoption: str) -> list[int]:
    curve, days = assumed.ADOPTION[adoption], premises.days
    return [round(premises.players * curve((day + 1) / days)) for day in range(days)]


def history(premises: Premises, run: int, pool: Pool, adoption: str, worked: Worked) -> History:
    world, challenges = World(premises, run, pool), premises.chance(run, "challenges")
    treasury, prices = world.treasury, premises.prices
    days: list[Day] = []
    checkpoints = answers = owed = 0
    for day, active in enumerate(active_by_day(premises, adoption)):
        before = world.hall.games
        world.live_a_day(active)
        if day % assumed.CHECKPOINT_DAYS == 0:
            challenged = challenges.random() < assumed.CHALLENGED
            checkpoints, answers = checkpoints + 1, answers + challenged
            gas = assumed.CHECKPOINT_GAS + challenged * assumed.ANSWER_GAS
            owed += ceil(MILLIONTHS * prices.dollars(gas) / prices.coin)
            owed -= treasury.grant(str(day), owed, world.now)
        days.append(
            Day(
                active=active,
                games=world.hall.games - before,
                supply=treasury.supply / MILLIONTHS,
                fund=(treasury.balances[DEVELOPERS] - owed) / MILLIONTHS,
                gini=gini([world.coins_of(it) for it in world.seats]),
            )
        )
        worked(active)
    here = {it.identity.player for it in world.crowd.active}
    return History(
        days=days,
        burned=treasury.balances[BURN] / MILLIONTHS,
        flows={purpose: amount / MILLIONTHS for purpose, amount in treasury.fund.items()},
        cases=world.cases,
        checkpoints=checkpoints,
        answers=answers,
        holdings=[world.coins_of(it) for it in world.seats],
        seats=list(world.seats.values()),
        held_by_the_gone=sum(world.coins_of(it) for it in world.seats if it not in here),
    )


@dataclass(frozen=True, slots=True)
class Trial:
    """A run with a cheat. The coins and the seats are those of a day."""

    coins: float
    seats: float
    honest_coins: float
    honest_seats: float
    minutes_waited: float | None
    together: float | None
    """The share of his seats at which all his accounts were at one table."""

    @property
    def an_honest_seat(self) -> float | None:
        return self.honest_coins / self.honest_seats if self.honest_seats else None


def trial(
    premises: Premises, run: int, pool: Pool, cheat: Cheat, days: int, worked: Worked
) -> Trial:
    world = World(premises, run, pool, cheat)
    active = premises.players * cheat.among_strangers
    for _ in range(days):
        world.live_a_day(active)
        worked(active)
    seats = world.seats
    honest = [it for it in seats if world.is_honest(it)]
    his = [it for it in seats if not world.is_honest(it)]
    his_seats, together = sum(seats[it] for it in his), world.tables[cheat.accounts]
    return Trial(
        coins=sum(map(world.coins_of, his)) / days,
        seats=his_seats / days,
        honest_coins=sum(map(world.coins_of, honest)) / days,
        honest_seats=sum(seats[it] for it in honest) / days,
        minutes_waited=world.hall.waited.total_seconds() / 60 / seats.total() if seats else None,
        together=together * cheat.accounts / his_seats if his_seats else None,
    )
