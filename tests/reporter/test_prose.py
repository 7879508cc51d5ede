"""The words of a Report tell all that is public, and nothing else."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gothi_reporter.prose import write_prose
from gothi_rules.values import amount_text
from tests.rules.positions import GOTHI
from tests.rules.strategies import positions, quick
from tests.rules.table import assault, play, report, ruse, support

RESULTS = {"held": "holds", "compromised": "breached", "captured": "captures", "vacated": "nobody"}
ENDINGS = {"peace": "Peace", "domination": "rules", "void": "void", "winter": "Winter"}


def stories(prose):
    return [f"{it.title}. {it.text}" for it in prose.articles]


def tells(prose, *words):
    """Whether one article has all these words."""
    return any(all(word in story for word in words) for story in stories(prose))


def is_masked(outcome, gothi):
    sheet = outcome.sheets.get(gothi)
    return bool(sheet and sheet.skald and sheet.skald.order == "mask")


@quick(400)
@given(positions())
def test_every_public_event_has_an_article_and_every_printed_order_a_line(written):
    account = report(**written)
    prose = write_prose(account)
    for longhouse, battle in account.battles.items():
        odds = f"attack was {battle.attack} and the defense {battle.defense}"
        fighters = [name for it in battle.parties for name in (it.leader, *it.supporters) if name]
        assert tells(prose, f"Longhouse {longhouse}", RESULTS[battle.result], odds, *fighters)
    for gift in account.gifts:
        fate = "lapsed" if gift.lapsed else "gave"
        assert tells(prose, gift.giver, f"Longhouse {gift.longhouse}", f"to {gift.receiver}", fate)
    for it in account.published:
        assert tells(prose, *it.between, {"leak": "leaked", "denounce": "denounced"}[it.order])
    assert not account.vanquished or tells(prose, "vanquished", *account.vanquished)

    for company, it in account.kinsmen.items():
        (line,) = (line for line in prose.readout if f": company {company} to " in line)
        assert line.startswith(it.gothi or "Vacant")
        assert line.endswith(f"{it.order.longhouse}. {'Succeeded' if it.succeeded else 'Failed'}.")
    for gothi, it in account.skalds.items():
        (line,) = (line for line in prose.readout if line.startswith(f"{gothi}: Skald"))
        assert it.order.replace("_", " ") in line.lower()
        assert ("Succeeded" in line) == it.succeeded
    assert not re.search(r"None|  | [.,]|\.\.", "\n".join([*stories(prose), *prose.readout]))


@pytest.mark.parametrize("kind", ENDINGS)
@quick(4)
@given(st.data())
def test_an_ending_is_the_headline_and_names_each_share(kind, data):
    written = data.draw(positions(lambda outcome: outcome.ending and outcome.ending.kind == kind))
    account = report(**written)
    prose = write_prose(account)
    assert ENDINGS[kind] in prose.headline
    for gothi, part in account.ending.payout.items():
        assert f"{gothi} gets {amount_text(part)}" in prose.articles[0].text


def test_the_weightiest_battle_is_the_headline_and_a_quiet_turn_has_one_too():
    orders = {
        "Egil": {"kinsmen": {"Egil": assault("Aud")}},
        "Njal": {"kinsmen": {"Njal": assault("Thord")}},
        "Gunnar": {"kinsmen": {"Gunnar": support("Njal", "assault", "Thord")}},
    }
    assert write_prose(report(orders=orders)).headline == "Longhouse Thord is breached"
    assert write_prose(report()).headline == "A quiet turn"


def has_a_masked_fighter(outcome):
    parties = [party for battle in outcome.battles.values() for party in battle.parties]
    return any(is_masked(outcome, g) for it in parties for g in (it.leader, *it.supporters))


@quick(150)
@given(positions(has_a_masked_fighter))
def test_a_masked_gothi_is_named_only_for_what_the_board_shows(written):
    outcome, prose = play(**written), write_prose(report(**written))
    masked = {gothi for gothi in GOTHI if is_masked(outcome, gothi)}
    companies = {name for name, march in outcome.kinsmen.items() if march.gothi in masked}
    for gothi in masked:
        assert [it for it in prose.readout if it.startswith(gothi)] == [
            f"{gothi}: no order is known."
        ]
        assert not tells(prose, f"{gothi} meant to give")
    for story in stories(prose):
        fighters = re.findall(r"\w+ assaulted|supported by [^.]*", story)
        marchers = re.findall(r"compan(?:y|ies) of (.*?)(?:supported|\.)", story)
        assert not any(gothi in phrase for gothi in masked for phrase in fighters)
        assert not any(company in phrase for company in companies for phrase in marchers)


@quick(20)
@given(positions(lambda outcome: outcome.position.ruses))
def test_a_hidden_fall_is_in_no_article_and_no_line(written):
    outcome, prose = play(**written), write_prose(report(**written))
    for puppet, hidden in outcome.position.ruses.items():
        assert not tells(prose, f"Longhouse {hidden.longhouse}", "assaulted")
        assert not tells(prose, puppet, "vanquished")
        assert not any(line.startswith(f"{puppet}: Skald to") for line in prose.readout)
        for company in outcome.battles[hidden.longhouse].companies():
            lines = [line for line in prose.readout if f": company {company} to " in line]
            assert all(f"to Defend {company}." in line for line in lines)
    assert "Puppeth. Succeeded" not in str(prose)


def test_a_ruse_reads_like_a_turn_in_which_all_stayed_at_home():
    assert play(**ruse()).vanquished == ("Thord",)
    assert write_prose(report(**ruse())) == write_prose(report(**ruse() | {"orders": {}}))
