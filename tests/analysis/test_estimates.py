"""The intervals, against known values and against a truth that is simulated."""

from random import Random
from statistics import mean, stdev

import duckdb
import pyarrow as pa
import pytest

from gothi_cli.analysis.estimates import ratios, student


def estimated(rows):
    with duckdb.connect() as db:
        db.register("given", pa.table(list(zip(*rows, strict=True)), names=list("abcd")))
        return ratios(db, "FROM given")


def test_students_percentiles_are_those_of_the_tables():
    found = [student(it) for it in (9, 19, 120)]
    assert found == pytest.approx([2.262, 2.093, 1.980], abs=0.001)


def test_one_number_from_each_game_gives_the_textbooks_interval():
    values = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3]
    found = estimated([("it", game, y, 1) for game, y in enumerate(values)])["it"]
    margin = 2.262 * stdev(values) / 10**0.5
    assert found.of_mean() == pytest.approx((mean(values) - margin, mean(values) + margin), 1e-3)


def test_seats_that_share_their_games_fate_are_worth_no_more_than_the_game():
    fates = list(enumerate([1] * 30 + [0] * 70))
    found = estimated(
        [("games", game, y, 1) for game, y in fates]
        + [("seats", game, y, 1) for game, y in fates] * 7
    )
    assert found["seats"].of_share() == pytest.approx(found["games"].of_share())
    assert found["seats"].of_share() == pytest.approx(
        (0.219, 0.396), abs=0.003
    )  # Wilson, 30 of 100


def test_too_few_games_have_no_interval_and_none_is_not_never():
    found = estimated(
        [("few", game, game % 2, 1000) for game in range(9)]
        + [("none", game, 0, 1000) for game in range(10)]
    )
    assert (found["few"].of_share(), found["few"].of_mean(), found["none"].of_mean()) == (None,) * 3
    assert found["none"].of_share() == pytest.approx((0, 2.262**2 / (10 + 2.262**2)), abs=0.001)


def test_the_interval_covers_the_truth_when_games_differ_widely():
    random, rows = Random(1), []
    for trial in range(1000):
        for game in range(20):
            chance, seats = random.betavariate(0.6, 1.4), random.randint(3, 30)  # its mean is 0.3
            rows.append((trial, game, sum(random.random() < chance for _ in range(seats)), seats))
    found = estimated(rows).values()
    covered = mean(low <= 0.3 <= high for low, high in (it.of_share() for it in found))
    as_if_independent = mean(abs(it.value - 0.3) < 1.96 * (0.21 / it.n) ** 0.5 for it in found)
    assert 0.93 < covered < 0.97
    assert as_if_independent < 0.7
