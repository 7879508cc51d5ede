"""Names are matched whatever their letter case, accents or surrounding spaces."""

import pytest
from hypothesis import given

from gothi_rules import Refusal
from gothi_rules.names import SAGA_NAMES, identify
from tests.rules.positions import GOTHI
from tests.rules.strategies import positions, quick
from tests.rules.table import assault, comms, play, resolve

RESPELLED = dict(
    zip(GOTHI, ("Auð", "EGIL", "Guðríð", " gunnar ", "hallgerð", "NJÁL", "Þórð"), strict=True)
)


def respelled(written):
    if isinstance(written, dict):
        return {respelled(key): respelled(value) for key, value in written.items()}
    if isinstance(written, list):
        return [respelled(item) for item in written]
    return RESPELLED.get(written, written)


@quick(80)
@given(positions())
def test_a_position_comes_out_the_same_however_its_names_are_spelled(written):
    assert play(**respelled(written)) == play(**written)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Nja\u0301l", "Njal"), ("Bjørn", "Bjorn"), ("BERGÞÓRA", "Bergthora"), ("Leif\t", "Leif")],
)
def test_a_name_is_found_under_another_spelling(typed, meant):
    assert identify(typed, SAGA_NAMES) == meant


@pytest.mark.parametrize("typed", ["Nja", "Njal Aud", "Leif", ""])
def test_an_unknown_name_is_refused_with_the_names_that_there_are(typed):
    with pytest.raises(Refusal, match="Aud, Egil, Gudrid") as refusal:
        identify(typed, GOTHI)
    assert refusal.value.code == "unknown_name"


@pytest.mark.parametrize(
    "orders",
    [
        {"Njal": {}, "njál": {}},
        {"Njal": {"kinsmen": {"Njal": assault("Aud"), "NJAL": assault("Egil")}}},
        {"Njal": {"skald": {"order": "leak", "between": ["Aud", "auð"]}}},
        {"Njal": {"skald": {"order": "sue_for_peace", "allocation": {"Aud": 3, "aud": 4}}}},
    ],
)
def test_two_spellings_of_one_name_are_refused_where_they_would_clash(orders):
    with pytest.raises(Refusal) as refusal:
        play(orders=orders)
    assert refusal.value.code == "named_twice"


def test_a_game_keeps_its_own_spelling_and_sorts_names_without_their_accents():
    outcome = resolve({"gothi": ["Ásdís", *GOTHI[1:]], "comms": comms("egil+asdis")})
    assert outcome["comms"] == [["Ásdís", "Egil"]]
