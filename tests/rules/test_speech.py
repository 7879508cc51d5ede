"""Who may write in a Comm, and who reads it."""

import pytest

from gothi_rules import Refusal, read_sheet, reconcile
from gothi_rules.speech import check_message, readers
from tests.rules.table import comms, play, position, ruse

ENDS = ("Egil", "Gunnar")
TAP = {"skald": {"order": "tap", "between": ENDS, "relationship": "contact"}}


def refusal_of(start, author, sender, recipient):
    with pytest.raises(Refusal) as refusal:
        check_message(start, author, sender, recipient)
    return refusal.value.code


def tapped_by_aud():
    table = {"comms": comms("Egil+Gunnar", "Egil+Njal"), "points": {"Aud": {"spy": 3}}}
    return play(**table, orders={"Aud": TAP}).position


def test_a_line_bears_the_names_as_the_game_spells_them():
    start = position(comms=comms("Aud+Njal"))
    assert check_message(start, "Njal", None, " AUÐ ") == ("Njal", "Aud")


@pytest.mark.parametrize("recipient", ["Egil", "Aud"])
def test_nobody_writes_without_a_comm(recipient):
    assert refusal_of(position(comms=comms("Aud+Njal")), "Aud", None, recipient) == "no_comm"


def test_nobody_writes_under_the_name_of_a_living_gothi():
    assert refusal_of(position(comms=comms("Aud+Njal")), "Egil", "Aud", "Njal") == "not_your_voice"


def test_a_disrupted_comm_carries_nothing_either_way_for_one_turn():
    disrupt = {"skald": {"order": "disrupt", "between": ENDS}}
    after = play(comms=comms("Egil+Gunnar"), orders={"Aud": disrupt}).position
    assert refusal_of(after, "Egil", None, "Gunnar") == "comm_disrupted"
    assert refusal_of(after, "Gunnar", None, "Egil") == "comm_disrupted"
    assert check_message(reconcile(after, {}).position, "Egil", None, "Gunnar") == ENDS


def test_a_tap_reads_one_comm_for_one_turn():
    after = tapped_by_aud()
    assert readers(after, ENDS) == ("Aud", "Egil", "Gunnar")
    assert readers(after, ("Egil", "Njal")) == ("Egil", "Njal")
    assert readers(reconcile(after, {}).position, ENDS) == ENDS


def test_a_tap_reads_the_lines_of_both_ends():
    after = tapped_by_aud()
    assert "Aud" in readers(after, check_message(after, "Egil", None, "Gunnar"))
    assert "Aud" in readers(after, check_message(after, "Gunnar", None, "Egil"))


def test_a_mask_keeps_a_tap_from_being_renewed():
    sheets = {"Aud": read_sheet(TAP), "Egil": read_sheet({"skald": {"order": "mask"}})}
    assert readers(reconcile(tapped_by_aud(), sheets).position, ENDS) == ENDS


def test_a_spy_who_falls_gets_the_intel_of_his_tap_but_no_live_lines():
    points = {"Thord": {"spy": 3}, "Aud": {"battlelord": 3}}
    outcome = play(**ruse(comms=comms("Egil+Gunnar"), points=points, orders={"Thord": TAP}))
    assert outcome.grants["Thord"].comms == (ENDS,)
    assert readers(outcome.position, ENDS) == ENDS


def test_the_puppeteer_writes_and_reads_in_the_puppets_place():
    after = play(**ruse()).position
    assert check_message(after, "Aud", "Thord", "Egil") == ("Thord", "Egil")
    assert check_message(after, "Egil", None, "Thord") == ("Egil", "Thord")
    assert readers(after, ("Egil", "Thord")) == ("Aud", "Egil")


def test_neither_the_puppets_own_player_nor_his_captor_writes_as_the_puppet():
    after = play(**ruse()).position
    assert refusal_of(after, "Thord", None, "Egil") == "no_comm"
    assert refusal_of(after, "Njal", "Thord", "Egil") == "not_your_voice"


def test_the_puppeteer_has_only_the_comms_that_the_puppet_had():
    assert refusal_of(play(**ruse()).position, "Aud", "Thord", "Gunnar") == "no_comm"
