"""K2: what an Intercept loses."""

from hashlib import sha256

import pytest

from gothi_rules import redact
from gothi_rules.names import SAGA_NAMES
from gothi_rules.redaction import MARK, blanked_lines
from tests.rules.positions import GOTHI


@pytest.mark.parametrize(
    "spelling",
    [
        *("Njal", "njal", "NJÁL's", "Njal\u2019s", "Njáll", "Njáls", "Nja\u0301l", "Nj\u200bal"),
        *("Þórðr", "Þórður", "ÞÓRÐAR", "Auðr", "Guðríði", "Hallgerðar", "Egill", "Gunnari"),
        *("Snorra", "Helgu", "Bergþóru", "Björn", "Ásdísar", "Gretti", "Grettis"),
    ],
)
def test_a_name_becomes_one_fixed_mark_however_it_is_spelled(spelling):
    assert redact(f"Ask {spelling} first.", SAGA_NAMES) == f"Ask {MARK} first."


def test_every_saga_name_is_struck_out():
    assert redact(" ".join(SAGA_NAMES), SAGA_NAMES).split() == [MARK] * len(SAGA_NAMES)


def test_punctuation_and_digits_do_not_shelter_a_name():
    assert redact("@Aud,_Njal_/Egil2", GOTHI) == f"@{MARK},_{MARK}_/{MARK}2"


@pytest.mark.parametrize(
    "text", ["fraud", "Applaud the audit!", "a third gunner", "café 🙂\n  it's", ""]
)
def test_text_without_a_whole_name_is_left_as_it_is(text):
    assert redact(text, SAGA_NAMES) == text


def test_only_the_names_of_this_game_are_struck_out():
    assert redact("Leif and Aud", GOTHI) == f"Leif and {MARK}"


@pytest.mark.parametrize(("lines", "blanked"), [(0, 0), (2, 0), (3, 1), (5, 1), (30, 10)])
def test_a_third_of_the_lines_rounded_down_are_blanked(lines, blanked):
    assert len(set(blanked_lines("saga", 1, "Aud", lines))) == blanked


def test_the_blanked_lines_are_a_draw_over_the_line_numbers_from_zero():
    ranked = sorted(range(30), key=lambda n: sha256(f"saga|4|redact|Aud|{n}".encode()).digest())
    assert blanked_lines("saga", 4, "Aud", 30) == tuple(sorted(ranked[:10]))
