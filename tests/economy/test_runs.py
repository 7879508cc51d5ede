"""What the runs come to, and that it is the real code that decides it."""

from dataclasses import replace
from decimal import Decimal

import pytest

from gothi_althing import admission
from gothi_althing.queue import draw
from gothi_cli.economy import assumptions, pool, runs
from gothi_cli.economy.cheats import (
    DEFENSES,
    FARM,
    FULL_RING,
    RAIDING_FARM,
    RING,
    defenses_in,
    with_only,
)
from gothi_cli.economy.estimates import gini, mean, share_of_poorest
from gothi_cli.economy.pool import Kind
from gothi_cli.economy.report.fund import break_even
from gothi_cli.economy.treasury import OPERATOR
from gothi_cli.economy.world import World
from gothi_cli.failure import Failure
from gothi_events.ledger import DEVELOPERS
from gothi_events.settings import Settings
from gothi_juries import fees
from gothi_ledger import settlement
from gothi_rules import Ruleset
from tests.economy.conftest import premises, unwatched


@pytest.fixture
def trial(played):
    def trial(cheat, *defenses, days=1, **settings):
        given = premises(**settings)
        given = replace(given, settings=with_only(frozenset(defenses), given.settings))
        return runs.trial(given, 0, played, cheat, days, unwatched)

    return trial


@pytest.fixture
def history(played):
    return lambda **given: runs.history(premises(**given), 0, played, "grows", unwatched)


@pytest.fixture
def quarrelsome(monkeypatch):
    monkeypatch.setattr(assumptions, "CASES_A_GAME", 1)


def test_colluders_win_their_coins_by_the_rules(played):
    (three,), (seven,), (bloody,) = (played[it] for it in (Kind(3), Kind(7), Kind(7, True)))
    assert three.won_by(3) == 7 and not three.bloodless
    assert (seven.turns, seven.ending.kind, seven.bloodless) == (1, "peace", True)
    assert (bloody.turns, bloody.ending.kind, bloody.bloodless) == (2, "peace", False)
    cut_short = pool.play(Kind(3), "1", Ruleset(turn_limit=1))
    assert cut_short.ending.kind == "winter" and cut_short.won_by(3) < 7


def test_every_coin_that_is_minted_is_held_by_somebody(played, quarrelsome):
    world = World(premises(dispute_window_seconds=3600), 0, played)
    for _ in range(3):
        world.live_a_day(200)
    treasury = world.treasury
    assert treasury.grant("gas", 5_000_000, world.now) == treasury.balances[OPERATOR] == 5_000_000
    assert treasury.fund["jury_fee"] < 0 < treasury.fund["forfeit"]
    held = {it: n for it, n in treasury.balances.items() if it != "mint" and n}
    assert sum(held.values()) == treasury.supply == 8_000_000 * world.hall.games > 0
    assert min(held.values()) > 0 and not [it for it in held if it.startswith("escrow")]
    assert sum(treasury.fund.values()) == held[DEVELOPERS]


def test_a_ledger_that_pays_wrongly_stops_the_run(trial, monkeypatch):
    monkeypatch.setattr(settlement, "DEVELOPERS", "player:thief")
    with pytest.raises(Failure, match="audit at game-1: developers gets 0, and is due 1"):
        trial(FARM)


@pytest.mark.parametrize(
    ("defenses", "farm", "ring"),
    [
        ((), 168, 168),
        (("the daily cap",), 21, 21),
        (("mixing",), 168, 168),
        (("verification",), 0, 168),
        (("burning",), 0, 168),
        (DEFENSES, 0, 21),
    ],
)
def test_what_each_defense_leaves_to_a_table_of_mates(trial, defenses, farm, ring):
    assert [trial(it, *defenses).coins for it in (FARM, FULL_RING)] == [farm, ring]


def test_verification_leaves_a_farm_one_seat_and_bars_some_of_the_honest(trial):
    off, on = (trial(RAIDING_FARM, "the daily cap", *it) for it in ((), ("verification",)))
    assert (off.seats, on.seats) == (21, 3)
    assert on.honest_seats < off.honest_seats


def test_mixing_parts_a_ring_only_if_a_batch_gathers_strangers(trial, monkeypatch):
    long = {"queue_batch_seconds": 3600, "players": 400}
    off, brief, on = trial(RING, **long), trial(RING, "mixing"), trial(RING, "mixing", **long)
    assert on.together < 0.2 and min(off.together, brief.together) > 0.5
    assert on.coins / on.seats < off.coins / off.seats
    assert on.minutes_waited > off.minutes_waited

    def in_order(batch, *_):
        return [tuple(batch)[first : first + 7] for first in range(0, len(batch) - 6, 7)]

    monkeypatch.setattr(draw, "deal", in_order)
    assert trial(RING, "mixing", **long).together > 0.5


def test_the_cap_is_the_operators_and_the_althings(trial, monkeypatch):
    assert trial(FARM, "the daily cap", max_minting_games_per_day=5).coins == 35
    assert trial(FARM, "the daily cap", max_minting_games_per_day=0).coins == 21
    monkeypatch.setattr(admission, "DAY", admission.DAY / 2)
    assert trial(FARM, "the daily cap").coins == 42


def test_the_operators_defenses_are_read_as_the_server_reads_them():
    assert defenses_in(Settings()) == {"the daily cap", "mixing"}
    issuer = Settings().model_copy(update={"oidc_issuer": "https://issuer.example"})
    assert "verification" in defenses_in(issuer)
    assert defenses_in(with_only(frozenset(), issuer)) == set()


def test_jury_fees_follow_the_settings_and_the_juries(history, quarrelsome, monkeypatch):
    monkeypatch.setattr(assumptions, "APPEALED", 0)
    usual, dear = history(), history(jury_fee=Decimal("0.15"), jury_size=5, gas=1e-9)
    assert dear.flows["jury_fee"] == pytest.approx(-0.75 * dear.cases)
    assert usual.flows["jury_fee"] == pytest.approx(-0.3 * usual.cases)
    monkeypatch.setattr(fees, "_fees", lambda *_: ())
    assert "jury_fee" not in history().flows


def test_at_the_break_even_price_the_fund_ends_empty(history):
    price = break_even([history()], premises().prices).value
    at, below, above = (history(coin=price * it).days[-1].fund for it in (1, 0.9, 1.1))
    assert below < -1 and abs(at) < 0.001 and above > 1


def test_the_measures_against_figures_worked_by_hand():
    assert (gini([2, 2]), gini([0, 0, 0, 8]), gini([3, 1]), gini([0])) == (0, 0.75, 0.25, None)
    assert [share_of_poorest([6, 2], it) for it in (0, 0.25, 0.5, 1)] == [0, 0.125, 0.25, 1]
    assert mean([1, 2, 3, 4, 5]).interval == pytest.approx((1.037, 4.963), abs=0.001)
    assert mean([2, 2]).interval is None
