"""Three experiments on what each Skald order is worth to the seat that gives it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

from benchmarks.balance.games import SEED, Played, play
from benchmarks.balance.habits import IDLE, PEACE, Denied, Favouring, SimpleFavouring
from gothi_bots import NegotiatingPolicy, Policy, SimplePolicy
from gothi_cli.lab.summary import Mean
from gothi_rules import Ruleset
from gothi_rules.position import SEATS
from gothi_rules.skald import SKALD_ORDERS

HABITS = (*SKALD_ORDERS, IDLE)
ELITE_HABITS = (*[name for name, it in SKALD_ORDERS.items() if it.needs_rank], IDLE)
DENIABLE = tuple(it for it in SKALD_ORDERS if it != PEACE)
CHANCE_OF_DENIAL = 1 / 3
GAMES_A_BLOCK = 3


@dataclass
class Effect:
    """The change of a seat's share, in parts of the pot, and the order's use by `seats` seats."""

    gain: Mean = field(default_factory=Mean)
    over_idle: Mean = field(default_factory=Mean)
    seats: int = 0
    given: int = 0
    succeeded: int = 0

    def count(self, order: str, game: Played, seat: int) -> None:
        self.seats += 1
        self.given += game.given[seat][order]
        self.succeeded += game.succeeded[seat][order]


def one_simple_seat_favours(
    seeds: int, habits: Sequence[str] = HABITS, ruleset: Ruleset | None = None
) -> dict[str, Effect]:
    """Each seed is played as it is, and then once for each habit of its first seat."""
    effects = {habit: Effect() for habit in habits}
    others: list[Policy] = [SimplePolicy()] * (SEATS - 1)
    for number in range(seeds):
        name = f"simple-{number}"
        usual = play(name, [SimplePolicy(), *others], ruleset)
        games = {it: play(name, [SimpleFavouring(it), *others], ruleset) for it in habits}
        for habit, effect in effects.items():
            effect.gain.add(games[habit].shares[0] - usual.shares[0])
            effect.over_idle.add(games[habit].shares[0] - games[IDLE].shares[0])
            effect.count(habit, games[habit], 0)
    return effects


def negotiators_favour(blocks: int) -> dict[str, Effect]:
    """The 21 seats of three games are dealt the 18 habits, and the three without are the control.

    These games are dear, and two of one seed soon part ways, so every seat is put to use.
    """
    effects = {habit: Effect() for habit in HABITS}
    for block in range(blocks):
        habits: list[str | None] = [*HABITS, *[None] * (GAMES_A_BLOCK * SEATS - len(HABITS))]
        Random(f"{SEED}|favour|{block}").shuffle(habits)
        shares: defaultdict[str | None, list[float]] = defaultdict(list)
        for number in range(GAMES_A_BLOCK):
            dealt = habits[number::GAMES_A_BLOCK]
            policies = [Favouring(it) if it else NegotiatingPolicy() for it in dealt]
            game = play(f"favour-{block}-{number}", policies)
            for seat, habit in enumerate(dealt):
                shares[habit].append(game.shares[seat])
                if habit:
                    effects[habit].count(habit, game, seat)
        for habit, effect in effects.items():
            effect.gain.add(fmean(shares[habit]) - fmean(shares[None]))
            effect.over_idle.add(fmean(shares[habit]) - fmean(shares[IDLE]))
    return effects


def negotiators_are_denied(games: int) -> dict[str, Effect]:
    """Each seat is denied each order by a lot of its own, so a game bears on all the orders.

    The use is counted among the seats that kept the order.
    """
    effects = {order: Effect() for order in DENIABLE}
    for number in range(games):
        chance = Random(f"{SEED}|deny|{number}")
        denied = [
            frozenset(it for it in DENIABLE if chance.random() < CHANCE_OF_DENIAL)
            for _ in range(SEATS)
        ]
        game = play(f"deny-{number}", [Denied(it) for it in denied])
        for order, effect in effects.items():
            effect.gain.add(contrast(game.shares, [order in it for it in denied]))
            for seat in range(SEATS):
                if order not in denied[seat]:
                    effect.count(order, game, seat)
    return effects


def contrast(shares: list[float], denied: list[bool]) -> float:
    """One game's Horvitz-Thompson estimate of a seat's share when denied, less that when not."""
    weights = {True: 1 / CHANCE_OF_DENIAL, False: -1 / (1 - CHANCE_OF_DENIAL)}
    return fmean(
        weights[it] * (share - 1 / SEATS) for share, it in zip(shares, denied, strict=True)
    )
