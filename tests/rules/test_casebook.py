"""Every numbered case, through the library."""

import pytest

from gothi_rules import Refusal
from tests.rules.casebook import cases, matches
from tests.rules.table import resolve

CASES = cases()
PLAYED = [case for case in CASES if not case.get("refused")]
REFUSED = [case for case in CASES if case.get("refused")]


def title(case):
    return f"{case['case']} {case['name']}"


@pytest.mark.parametrize("case", PLAYED, ids=title)
def test_a_position_comes_out_as_its_case_expects(case):
    outcome = resolve(case["position"])
    for key, expected in case["expect"].items():
        assert matches(expected, outcome[key]), f"{key}: {outcome[key]} is not {expected}"


@pytest.mark.parametrize("case", REFUSED, ids=title)
def test_an_illegal_sheet_is_refused_for_what_it_orders(case):
    with pytest.raises(Refusal) as refusal:
        resolve(case["position"])
    assert refusal.value.code != "impossible_position"


def test_no_two_cases_share_a_number():
    assert len({case["case"] for case in CASES}) == len(CASES)


def test_a_case_may_leave_out_keys_of_the_outcome():
    assert matches({"a": {"b": 1}}, {"a": {"b": 1, "c": 2}, "d": 3})


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ({"a": {"b": 1}}, {"a": {"b": 2}}),
        ({"a": None}, {}),
        ({"a": {}}, {"a": {"b": 1}}),
        ({"a": {"b": 1}}, {"a": None}),
        ({"a": [1]}, {"a": [1, 2]}),
    ],
)
def test_whatever_a_case_does_list_must_match(expected, actual):
    assert not matches(expected, actual)
