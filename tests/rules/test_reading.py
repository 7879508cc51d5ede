"""Sloppy sheets and positions are understood, and malformed ones are refused with the cause."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gothi_rules import Refusal, Sheet, read_position, read_sheet
from tests.rules.positions import GOTHI
from tests.rules.strategies import positions, quick, rngs
from tests.rules.table import comms, play, position, resolve

JUNK = (None, True, -1, 1.5, 10**40, float("nan"), "", "\ud800", "1e999999", [], [[]], {}, {"": {}})


def peace(**allocation):
    return {"skald": {"order": "sue_for_peace", "allocation": allocation}}


def places(written):
    """Every (container, key) in a piece of JSON."""
    for key in written if isinstance(written, dict) else range(len(written)):
        yield written, key
        if isinstance(written[key], dict | list):
            yield from places(written[key])


def test_keys_and_order_words_are_read_in_any_case_and_with_spaces():
    sloppy = {
        " Skald": {"ORDER": " Tap ", "between": ["Aud", "Egil"], "Relationship": "Defense Pact"},
        "Kinsmen": {"Njal": {"order": "ASSAULT", "Longhouse": "Aud"}},
        "pledges": {"Aud": "defense-pact"},
    }
    assert read_sheet(sloppy).model_dump(mode="json") == {
        "kinsmen": {"Njal": {"order": "assault", "longhouse": "Aud"}},
        "skald": {"order": "tap", "between": ["Aud", "Egil"], "relationship": "defense_pact"},
        "gifts": {},
        "pledges": {"Aud": "defense_pact"},
    }


def test_null_stands_for_no_order():
    assert read_sheet({"kinsmen": {"Aud": None}, "skald": None, "gifts": None}) == Sheet()


def test_an_amount_is_exact_as_a_string_or_as_a_number():
    assert read_sheet(peace(Aud=0.1, Njal=7)) == read_sheet(peace(Aud="0.10", Njal="7.000"))


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ([], "must be a JSON object"),
        ({"kinsman": {}}, "kinsman: there is no such key"),
        ({"skald": {}}, 'needs an "order"'),
        ({"skald": "mask"}, "skald: this must be a JSON object"),
        ({"skald": {"order": "rally"}}, "'rally' is no order"),
        ({"skald": {"order": "recon"}}, "gothi: this is required"),
        ({"skald": {"order": "mask", "gothi": "Aud"}}, "gothi: there is no such key"),
        ({"skald": {"order": "leak", "between": "Aud"}}, "between: this must be a JSON array"),
        ({"skald": {"order": "leak", "between": GOTHI[:3]}}, "between"),
        ({"skald": {"order": "mask"}, "SKALD": {"order": "survey"}}, "twice"),
        ({"pledges": {"Aud": "friends"}}, "pledges.Aud"),
        (peace(Aud="NaN"), "allocation.Aud"),
        (peace(Aud=True), "allocation.Aud"),
        (peace(Aud="-1"), "cannot be negative"),
        (peace(Aud="1e30"), "too large"),
        (peace(Aud="0.0000001"), "at most six decimals"),
    ],
)
def test_a_malformed_sheet_is_refused_with_the_cause(written, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        read_sheet(written)
    assert refusal.value.code == "malformed"


def test_a_longhouse_stays_with_its_namesake_unless_its_owner_is_given():
    board = position(longhouses={"Aud": {"compromised": True}, "Egil": {"owner": None}}).longhouses
    assert (board["Aud"].owner, board["Egil"].owner) == ("Aud", None)


def test_a_position_can_set_the_numbers_of_its_ruleset():
    assert play(ruleset={"turn_limit": 1}).ending.kind == "winter"


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ([], "malformed"),
        ({"turns": 2}, "malformed"),
        ({"turn": 0}, "malformed"),
        ({"seed": "\ud800"}, "malformed"),
        ({"gothi": GOTHI[:6]}, "malformed"),
        ({"gothi": [*GOTHI[:6], "AUÐ"]}, "malformed"),
        ({"points": {"Aud": {"spy": -1}}}, "malformed"),
        ({"longhouses": {"Aud": {"owner": "Leif"}}}, "unknown_name"),
        ({"comms": comms("Aud+Aud")}, "named_twice"),
        ({"comms": comms("Aud+Njal", "Njal+Aud")}, "impossible_position"),
        ({"pledges": {"Aud": {"Njal": "allies"}}}, "impossible_position"),
        ({"puppets": {"Thord": "Aud"}}, "impossible_position"),
        (
            {"longhouses": {"Aud": {"owner": None}}, "comms": comms("Aud+Njal")},
            "impossible_position",
        ),
    ],
)
def test_a_position_that_cannot_be_is_refused(written, code):
    with pytest.raises(Refusal) as refusal:
        read_position(written)
    assert refusal.value.code == code


@quick(400)
@given(positions(), rngs(), st.sampled_from(JUNK))
def test_junk_anywhere_in_a_position_raises_nothing_but_a_refusal(written, rng, junk):
    container, key = rng.choice(list(places(written)))
    container[key] = junk
    with contextlib.suppress(Refusal):
        resolve(written)
