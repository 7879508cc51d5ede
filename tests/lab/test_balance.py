"""The balance study's treatments are what it says they are, and its sums are right."""

from itertools import product
from math import prod

import pytest

from benchmarks.balance import ranks, z_for
from benchmarks.balance.games import play
from benchmarks.balance.habits import IDLE, PEACE, Denied, Favouring, SimpleFavouring
from benchmarks.balance.orders import CHANCE_OF_DENIAL, DENIABLE, contrast
from gothi_bots import SimplePolicy


def test_a_steered_negotiator_gives_what_it_favours_and_nothing_that_it_is_denied():
    only_masks = Denied(frozenset(DENIABLE) - {"mask"})
    policies = [Favouring("intercept"), Favouring(IDLE), only_masks, Favouring("tap")]
    spy, idler, masked, ghost, *_ = play("test", [*policies, *[SimplePolicy()] * 3]).given
    assert spy.keys() - {PEACE} == {"contact", "intercept"} and spy["contact"] == 2
    assert idler.keys() - {PEACE} == {"contact"} and idler["contact"] == 2
    assert masked.keys() - {PEACE} == {"contact", "mask"}
    assert ghost["tap"]


def test_a_simple_seat_with_a_habit_that_touches_nothing_plays_its_seed_as_an_idler_does():
    idle, harvest = (
        play("test", [SimpleFavouring(it), *[SimplePolicy()] * 6]) for it in (IDLE, "harvest")
    )
    assert harvest.given[0]["harvest"] and not idle.given[0]["harvest"]
    assert (idle.shares, idle.given[1:]) == (harvest.shares, harvest.given[1:])


def test_over_all_lots_the_contrast_comes_to_what_a_denial_costs():
    expected = 0
    for denied in product([True, False], repeat=7):
        chance = prod(CHANCE_OF_DENIAL if it else 1 - CHANCE_OF_DENIAL for it in denied)
        # Whoever is denied pays each other seat a hundredth of the pot.
        shares = [1 / 7 + 0.01 * sum(denied) - 0.07 * it for it in denied]
        expected += chance * contrast(shares, list(denied))
    assert expected == pytest.approx(-0.06)


def test_the_allowance_for_many_questions_widens_an_interval():
    assert (z_for(1), z_for(18)) == pytest.approx((1.96, 2.99), abs=0.005)


def test_nobody_has_a_rank_that_costs_too_much_and_all_have_one_that_is_free():
    rows = ranks.by_elite_points(SimplePolicy(), (3, 0, ranks.NEVER), 2)
    usual, free, never = (row["seats with a rank, %"].value for row in rows.values())
    assert (usual + free, usual + never) == pytest.approx((100, 0))
