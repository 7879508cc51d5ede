"""A seat's options are exactly what its sheet may say."""

import pytest
from hypothesis import given

from gothi_rules import Refusal, check_sheet, legal_options, read_sheet, reconcile
from tests.rules.positions import GOTHI, LEVELS
from tests.rules.sheets import every_single_order, verdict
from tests.rules.strategies import positions, quick, rngs
from tests.rules.table import position


def fill(option, pot, rng):
    order = {"order": option.order}
    for name, blank in option.suborders.items():
        # An Enjoin's leader is the one choice that narrows another blank.
        choices = [choice for choice in blank.choices if choice != order.get("leader")]
        match blank.pick:
            case "one":
                order[name] = rng.choice(blank.choices)
            case "two":
                order[name] = rng.sample(choices, 2)
            case "any":
                order[name] = rng.sample(choices, rng.randint(0, len(choices)))
            case "amounts":
                order[name] = dict.fromkeys(choices, "0") | {rng.choice(choices): str(pot)}
    return order


def sheet_from(options, rng):
    given_away = rng.sample(list(options.gifts), rng.randrange(len(options.gifts) or 1))
    return {
        "kinsmen": {c: fill(rng.choice(it), options.pot, rng) for c, it in options.kinsmen.items()},
        "skald": fill(rng.choice(options.skald), options.pot, rng),
        "gifts": {longhouse: rng.choice(options.gifts[longhouse]) for longhouse in given_away},
        "pledges": {name: rng.choice(levels) for name, levels in options.pledges.items()},
    }


def is_offered(order, offers):
    def within(filled, blank):
        return ({filled} if isinstance(filled, str) else set(filled)) <= set(blank.choices)

    return any(
        offer.order == order["order"]
        and all(within(order[name], blank) for name, blank in offer.suborders.items())
        for offer in offers
    )


def is_within(sheet, options):
    """Whether a sheet with a single entry keeps to the options."""
    ((part, entry),) = sheet.items()
    if part == "skald":
        return is_offered(entry, options.skald)
    ((name, choice),) = entry.items()
    offers = getattr(options, part).get(name, ())
    return is_offered(choice, offers) if part == "kinsmen" else choice in offers


@quick(80)
@given(positions(), rngs())
def test_every_sheet_built_from_the_options_is_accepted(written, rng):
    start = position(**written)
    sheets = {g: read_sheet(sheet_from(legal_options(start, g), rng)) for g in start.living()}
    assert set(reconcile(start, sheets).sheets) == set(sheets)


@quick(40)
@given(positions(), rngs())
def test_a_choice_is_refused_exactly_when_it_is_outside_the_options(written, rng):
    start = position(**written)
    gothi = rng.choice(start.living())
    options = legal_options(start, gothi)
    for sheet, parsed in every_single_order(written["pot"]):
        assert (verdict(start, gothi, parsed) is None) == is_within(sheet, options), sheet


def test_at_the_start_no_order_that_needs_a_rank_is_offered():
    offered = {option.order for option in legal_options(position(), "Aud").skald}
    assert len(offered) == 12
    assert offered.isdisjoint({"enjoin", "bind", "tap", "berserker", "puppeth"})


def test_pledges_are_offered_only_over_a_comm():
    start = position(comms=[{"between": ["Aud", "Njal"]}])
    assert [g for g in GOTHI if legal_options(start, g).pledges] == ["Aud", "Njal"]
    assert legal_options(start, "Aud").pledges == {"Njal": LEVELS}


def test_a_vanquished_gothi_has_no_options_and_even_his_empty_sheet_is_refused():
    start = position(longhouses={"Thord": {"owner": "Njal"}})
    options = legal_options(start, "Thord")
    assert not any((options.kinsmen, options.skald, options.gifts, options.pledges))
    with pytest.raises(Refusal, match="vanquished"):
        check_sheet(start, "Thord", read_sheet({}))
