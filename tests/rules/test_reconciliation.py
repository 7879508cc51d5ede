"""What holds for every turn, tried on generated positions."""

import random
from decimal import Decimal

from hypothesis import given

from gothi_rules import Outcome, read_position, read_sheet, reconcile, write_outcome
from tests.rules.positions import GOTHI, SKALD_ORDERS, random_orders, random_position
from tests.rules.strategies import positions, quick, rngs
from tests.rules.table import play, resolve

UNORDERED = ("gothi", "comms", "between", "supporters")


def shuffled(written, rng, key=None):
    """The same JSON with its keys, and the lists that stand for sets, in another order."""
    if isinstance(written, dict):
        return {k: shuffled(written[k], rng, k) for k in rng.sample(list(written), len(written))}
    if isinstance(written, list) and key in UNORDERED:
        return [shuffled(item, rng) for item in rng.sample(written, len(written))]
    return written


def test_the_generator_reaches_every_ending_and_a_success_of_every_skald_order():
    outcomes = [play(**random_position(random.Random(seed))) for seed in range(1000)]
    endings = {outcome.ending.kind for outcome in outcomes if outcome.ending}
    successes = {
        outcome.sheets[gothi].skald.order
        for outcome in outcomes
        for gothi, succeeded in outcome.skalds.items()
        if succeeded
    }
    assert endings == {"peace", "domination", "void", "winter"}
    assert successes == set(SKALD_ORDERS)
    assert len(successes) == 17


@quick(200)
@given(positions())
def test_every_legal_position_has_an_outcome_that_accounts_for_everyone(written):
    outcome = resolve(written)
    before = {house["owner"] for house in written["longhouses"].values()} - {None}
    after = {house["owner"] for house in outcome["longhouses"].values()} - {None}
    assert after <= before
    assert outcome["vanquished"] == sorted(before - after)
    assert set(outcome["kinsmen"]) == set(GOTHI)
    assert set(outcome["skalds"]) == {g for g, it in written["orders"].items() if "skald" in it}


@quick(150)
@given(positions(), rngs())
def test_the_outcome_does_not_depend_on_the_order_of_sheets_or_keys(written, rng):
    one, other = play(**shuffled(written | {"gothi": list(GOTHI)}, rng)), play(**written)
    assert one == other
    assert list(one.sheets) == list(other.sheets)  # a Report lists the masked in this order


@quick(100)
@given(positions(lambda outcome: outcome.ending))
def test_a_payout_adds_up_to_the_pot_and_goes_to_the_living_unless_the_game_is_void(written):
    outcome = play(**written)
    payout = outcome.ending.payout
    assert sum(payout.values()) == (0 if outcome.ending.kind == "void" else Decimal(written["pot"]))
    assert all(amount > 0 for amount in payout.values())
    assert set(payout) <= set(outcome.position.living())


@quick(50)
@given(positions(), rngs())
def test_the_next_position_can_be_played_turn_after_turn(written, rng):
    outcome = play(**written)
    for _ in range(6):
        if outcome.ending:
            break
        told = write_outcome(outcome)
        state = {key: told[key] for key in ("longhouses", "points", "known", "pledges", "puppets")}
        state |= {"pot": written["pot"], "comms": [{"between": ends} for ends in told["comms"]]}
        assert read_position(state)[0].living() == outcome.position.living()

        sheets = {gothi: read_sheet(it) for gothi, it in random_orders(rng, state).items()}
        lines = {comm.between: rng.randint(0, 2) for comm in outcome.position.comms}
        following = reconcile(outcome.position.with_lines(lines), sheets)
        assert following.turn == outcome.turn + 1
        assert following.position.puppets.keys().isdisjoint(outcome.position.puppets)
        outcome = following


@quick(50)
@given(positions())
def test_reconciling_leaves_the_position_and_the_sheets_as_they_were(written):
    position, sheets = read_position(written)
    reconcile(position, sheets)
    assert (position, sheets) == read_position(written)


@quick(100)
@given(positions())
def test_an_outcome_survives_a_round_trip_through_json(written):
    outcome = play(**written)
    assert Outcome.model_validate_json(outcome.model_dump_json()) == outcome
