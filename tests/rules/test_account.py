"""V1, V2 and P2: what the Report is told of a turn."""

import pytest

from gothi_rules import public_account, reconcile
from tests.rules.table import assault, comms, play, report, ruse, support

MASK = {"order": "mask"}


def printed(account, company):
    readout = account.kinsmen[company]
    return readout.order.model_dump(), readout.succeeded


def at_home(company):
    return {"order": "defend", "longhouse": company}


def test_a_kinsmen_order_is_printed_in_full_with_its_success():
    order = support("Njal", "assault", "Thord")
    account = report(orders={"Aud": {"kinsmen": {"Aud": order}}})
    assert printed(account, "Aud") == (order, False)
    assert printed(account, "Njal") == (at_home("Njal"), True)


def test_a_skald_order_is_printed_without_its_target():
    def recon(target):
        return report(orders={"Aud": {"skald": {"order": "recon", "gothi": target}}})

    assert recon("Njal").model_dump()["skalds"] == {"Aud": {"order": "recon", "succeeded": True}}
    assert recon("Njal") == recon("Egil")


def test_a_comm_that_is_both_leaked_and_denounced_is_printed_from_its_first_line():
    leak = {"skald": {"order": "leak", "between": ["Gudrid", "Njal"]}}
    plot = {
        "Njal": {"kinsmen": {"Njal": assault("Thord")}},
        "Gudrid": {"kinsmen": {"Gudrid": support("Njal", "assault", "Thord")}},
        "Egil": {"kinsmen": {"Egil": support("Thord", "defend", "Thord")}},
        "Aud": leak,
        "Gunnar": leak,
    }
    table = {"turn": 5, "comms": comms("Gudrid+Njal", lines=1)}
    leaked = report(**table, orders=plot)
    denounced = report(**table, orders=plot | {"Thord": {"skald": {"order": "denounce"}}})
    assert [(it.order, it.first_turn) for it in leaked.published] == [("leak", 5)]
    assert [(it.order, it.first_turn) for it in denounced.published] == [("denounce", 1)]


def test_a_masked_gothi_has_no_order_in_the_report_or_its_statistics():
    account = report(orders={"Njal": {"kinsmen": {"Njal": assault("Thord")}, "skald": MASK}})
    assert "Njal" not in account.kinsmen
    assert account.skalds == {}
    assert account.statistics.model_dump() == {"kinsmen": {"defend": 6}, "skalds": {}}


def test_a_masked_leader_fights_without_a_name_but_his_supporters_order_names_him():
    backing = support("Njal", "assault", "Thord")
    account = report(
        orders={
            "Njal": {"kinsmen": {"Njal": assault("Thord")}, "skald": MASK},
            "Aud": {"kinsmen": {"Aud": backing}},
        }
    )
    (party,) = account.battles["Thord"].parties
    assert (party.leader, party.companies, party.strength) == (None, ("Aud", None), 2)
    assert printed(account, "Aud") == (backing, True)


def test_the_order_of_the_parties_does_not_tell_which_masked_gothi_attacked():
    def attack_by(masked):
        orders = {"Aud": {"skald": MASK}, "Njal": {"skald": MASK}}
        orders[masked] |= {"kinsmen": {masked: assault("Thord")}}
        return report(orders=orders | {"Gunnar": {"kinsmen": {"Gunnar": assault("Thord")}}})

    assert attack_by("Aud") == attack_by("Njal")


def test_a_capture_by_a_masked_gothi_shows_on_the_board():
    account = report(
        longhouses={"Egil": {"owner": "Njal"}, "Thord": {"compromised": True}},
        orders={
            "Njal": {"kinsmen": dict.fromkeys(("Egil", "Njal"), assault("Thord")), "skald": MASK}
        },
    )
    assert account.longhouses["Thord"].owner == account.battles["Thord"].captor == "Njal"


@pytest.mark.parametrize(
    ("skald", "receiver", "lapsed"),
    [(MASK, "Aud", [False]), (MASK, "Thord", []), (None, "Thord", [True])],
)
def test_a_gift_is_printed_unless_it_lapsed_and_its_giver_is_masked(skald, receiver, lapsed):
    account = report(
        longhouses={"Egil": {"owner": "Gunnar"}, "Thord": {"owner": "Njal"}},
        puppets={"Thord": "Aud"},
        orders={"Gunnar": {"gifts": {"Egil": receiver}, "skald": skald}},
    )
    assert [gift.lapsed for gift in account.gifts] == lapsed


def test_the_cover_story_is_the_report_of_a_turn_in_which_nobody_stirred():
    schemes = {
        "Njal": {"kinsmen": {"Njal": assault("Thord")}, "skald": {"order": "harvest"}},
        "Thord": {"skald": {"order": "survey"}},
        "Egil": {"kinsmen": {"Egil": support("Thord", "defend", "Thord")}},
        "Gudrid": {"kinsmen": {"Gudrid": support("Njal", "assault", "Thord")}},
        "Gunnar": {"kinsmen": {"Gunnar": support("Hallgerd", "assault", "Thord")}},
    }
    assert play(**ruse(orders=schemes)).vanquished == ("Thord",)
    assert report(**ruse(orders=schemes)) == report(longhouses={"Thord": {"compromised": True}})


def test_the_cover_story_keeps_an_insiders_harmless_order_and_an_outsiders_telltale_one():
    orders = {
        "Njal": {"kinsmen": {"Njal": assault("Thord")}, "skald": {"order": "survey"}},
        "Egil": {"skald": {"order": "harvest"}},
    }
    skalds = report(**ruse(orders=orders)).skalds
    assert {gothi: it.order for gothi, it in skalds.items()} == {
        "Egil": "harvest",
        "Njal": "survey",
    }


def test_the_cover_story_does_not_mend_a_defense_count():
    account = report(**ruse(orders={"Egil": {"kinsmen": {"Egil": assault("Aud")}}}))
    assert printed(account, "Aud") == (at_home("Aud"), False)
    assert account.battles["Aud"].defense == 0


def test_a_company_sent_to_the_hidden_battle_that_fought_elsewhere_keeps_its_true_order():
    backing = support("Njal", "assault", "Thord")
    orders = {
        "Egil": {"kinsmen": {"Egil": backing}, "skald": {"order": "hedge", "longhouse": "Egil"}},
        "Gunnar": {"kinsmen": {"Gunnar": assault("Egil")}},
    }
    account = report(**ruse(orders=orders))
    assert "Thord" not in account.battles
    assert printed(account, "Egil") == (backing, True)


def test_a_masked_puppet_stays_masked():
    account = report(**ruse(orders={"Thord": {"skald": MASK}}))
    assert account.masked == ("Thord",)
    assert "Thord" not in account.kinsmen


def test_the_next_report_names_the_puppet_the_puppeteer_the_longhouse_and_the_captor():
    after = play(**ruse()).position
    account = public_account(after, reconcile(after, {}))
    assert [fall.model_dump() for fall in account.revealed] == [
        {"puppet": "Thord", "puppeteer": "Aud", "longhouse": "Thord", "captor": "Njal"}
    ]
    assert account.longhouses["Thord"].owner == "Njal"


def test_the_last_report_tells_the_truth():
    account = report(**ruse(turn=60))
    assert account.ending.kind == "winter"
    assert account.vanquished == ("Thord",)
    assert account.longhouses["Thord"].owner == account.battles["Thord"].captor == "Njal"
    assert account.skalds["Aud"].model_dump() == {"order": "puppeth", "succeeded": True}
