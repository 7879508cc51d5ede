"""V3 and P2: the board and the seat as each viewer sees them."""

import pytest

from gothi_rules import board_view, reconcile, seat_view
from gothi_rules.views import sheet_result
from tests.rules.positions import GOTHI
from tests.rules.table import assault, comms, play, position, ruse, support

TAP = {"order": "tap", "between": ["Egil", "Gunnar"], "relationship": "contact"}


def test_a_seat_shows_its_own_points_and_the_ranks_that_they_earn():
    view = seat_view(position(points={"Aud": {"spy": 3, "diplomat": 2}}), "Aud")
    assert (view.points.spy, view.points.diplomat, view.ranks) == (3, 2, ("ghost",))


def test_a_seat_shows_both_pledges_of_a_comm_and_the_lower_as_the_relationship():
    start = position(
        comms=comms("Aud+Njal", "Egil+Njal"),
        pledges={"Aud": {"Njal": "defense_pact"}, "Njal": {"Aud": "allies"}},
    )
    (comm,) = seat_view(start, "Aud").comms
    assert (comm.partner, comm.your_pledge) == ("Njal", "defense_pact")
    assert (comm.their_pledge, comm.relationship) == ("allies", "allies")


def test_the_ends_of_a_disrupted_comm_are_told_so_but_not_by_whom():
    def disrupted_by(spy):
        orders = {spy: {"skald": {"order": "disrupt", "between": ["Aud", "Njal"]}}}
        return seat_view(play(comms=comms("Aud+Njal"), orders=orders).position, "Aud")

    assert disrupted_by("Egil").comms[0].disrupted
    assert disrupted_by("Egil") == disrupted_by("Thord")


def test_only_the_spy_is_told_of_his_tap():
    table = {"comms": comms("Egil+Gunnar"), "points": {"Aud": {"spy": 3}}}
    tapped, untapped = play(**table, orders={"Aud": {"skald": TAP}}), play(**table)
    view = seat_view(tapped.position, "Aud")
    assert (view.tap, view.known) == (("Egil", "Gunnar"), (("Egil", "Gunnar"),))
    assert seat_view(tapped.position, "Egil") == seat_view(untapped.position, "Egil")


@pytest.mark.parametrize("viewer", ["Egil", None])
def test_outsiders_and_spectators_see_the_puppets_longhouse_as_it_stood(viewer):
    house = board_view(play(**ruse()).position, viewer)["Thord"]
    assert (house.owner, house.compromised) == ("Thord", True)


def test_the_insiders_are_the_puppet_and_all_who_sent_a_company_even_in_vain():
    in_vain = {"Gunnar": {"kinsmen": {"Gunnar": support("Egil", "assault", "Thord")}}}
    after = play(**ruse(orders=in_vain)).position
    insiders = ["Aud", "Gunnar", "Njal", "Thord"]
    assert [g for g in GOTHI if board_view(after, g)["Thord"].owner == "Njal"] == insiders
    assert [g for g in GOTHI if seat_view(after, g).hidden_falls] == insiders


def test_the_puppeteer_alone_sees_the_puppets_comms_and_does_not_come_to_know_them():
    after = play(**ruse()).position
    view = seat_view(after, "Aud")
    assert (view.puppet.gothi, [comm.partner for comm in view.puppet.comms]) == ("Thord", ["Egil"])
    assert view.known == ()
    assert [g for g in GOTHI if seat_view(after, g).puppet] == ["Aud"]


def test_the_puppets_own_player_is_left_with_no_open_comm():
    view = seat_view(play(**ruse()).position, "Thord")
    assert (view.living, view.comms) == (False, ())


def test_a_ruse_is_over_after_one_turn():
    later = reconcile(play(**ruse()).position, {}).position
    assert board_view(later)["Thord"].owner == "Njal"
    assert seat_view(later, "Aud").puppet is None
    assert seat_view(later, "Egil").comms == ()


def test_a_result_tells_a_gothi_how_his_own_orders_fared():
    sheet = {"kinsmen": {"Aud": assault("Njal")}, "skald": {"order": "mask"}}
    result = sheet_result(play(orders={"Aud": sheet}), "Aud")
    assert (result.kinsmen, result.skald) == ({"Aud": False}, True)


def test_a_result_does_not_tell_why_a_skald_failed():
    table = {"points": {"Aud": {"spy": 3}}}
    orders = {"Aud": {"skald": TAP}, "Egil": {"skald": {"order": "mask"}}}
    no_comm = sheet_result(play(**table, orders=orders), "Aud")
    masked = sheet_result(play(**table, comms=comms("Egil+Gunnar"), orders=orders), "Aud")
    assert no_comm.skald is False
    assert no_comm == masked


def test_a_gothi_who_fell_earlier_has_no_result():
    assert sheet_result(play(longhouses={"Thord": {"owner": "Njal"}}), "Thord") is None
