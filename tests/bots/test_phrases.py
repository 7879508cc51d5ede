"""Bots must understand one another, and the web client must find a button in every request."""

import re
from decimal import Decimal

import pytest

from gothi_bots.talk.hearing import hear
from gothi_bots.talk.manners import COMMON, VOICES
from gothi_bots.talk.phrases import REQUESTS, STATEMENTS
from gothi_rules.names import CLASSIC_NAMES

BLANKS = {"target": "Egil", "gothi": "Gunnar", "other": "Thord", "you": "Njal"}
BLANKS |= {"terms": "Aud 2, Egil 1.5, Njal 3.5", "whose": "my"}
PEACE = {
    "intent": "peace",
    "allocation": {"Aud": Decimal(2), "Egil": Decimal("1.5"), "Njal": Decimal("3.5")},
}
LEAK = {"intent": "leak", "between": ("Gunnar", "Thord")}
ASSAULT = {"intent": "assault", "target": "Egil"}
ALLIANCE, TRUCE, ACCUSE = ({"intent": it} for it in ("alliance", "truce", "accuse"))
MEANT = {
    "ask_support": ASSAULT | {"leader": "Aud"},
    "ask_lead": ASSAULT | {"leader": "Njal"},
    "do_lead": ASSAULT | {"leader": "Njal"},
    "will_lead": ASSAULT | {"leader": "Aud", "promised": True},
    "will_support": ASSAULT | {"leader": "Njal", "promised": True},
    "ask_defense": {"intent": "ask_defense", "target": "Egil"},
    "will_defend": {"intent": "offer_defense", "target": "Egil"},
    "call_off": {"intent": "refuse", "target": "Egil"},
    "warn": {"intent": "warn", "target": "Gunnar", "victim": "Njal"},
    "will_give": {"intent": "offer_gift"},
    "yes": {"intent": "agree"},
    "no": {"intent": "refuse"},
    "ask_plans": {"intent": "ask_plans"},
    "ask_news": {"intent": "ask_news"},
    **dict.fromkeys(("ask_alliance", "ask_pledge", "ask_pact", "will_ally"), ALLIANCE),
    **dict.fromkeys(("ask_truce", "will_spare"), TRUCE),
    **dict.fromkeys(("broke", "struck", "betrayed"), ACCUSE),
    **dict.fromkeys(("ask_leak", "will_leak"), LEAK),
    **dict.fromkeys(("ask_peace", "pass_terms", "sign"), PEACE),
}

BUTTON = re.compile(
    r"support (?:my|\w+'s) (?:assault on|defense of) \w+|you assault \w+"
    r"|leak the Comm of \w+ and \w+|pledge allies|pledge a defense pact"
    r"|\w+ [\d.]+(?:, \w+ [\d.]*\d)+",
    re.IGNORECASE,
)


def buttons(text):
    """The requests that the web client finds in a line."""
    sentences = re.split(r"(?<=[.!?]) ", text)
    asked = [it for it in sentences if not it.startswith(("I will", "I'll", "I shall"))]
    return BUTTON.findall(" ".join(asked))


def heard(way, **blanks):
    return hear(way.format(**BLANKS | blanks), CLASSIC_NAMES, "Aud", "Njal")


@pytest.mark.parametrize("occasion", REQUESTS | STATEMENTS)
def test_a_bot_understands_every_way_in_which_a_bot_binds_itself(occasion):
    for way in (REQUESTS | STATEMENTS)[occasion]:
        found = heard(way, whose="your" if occasion == "will_support" else "my").meanings
        fields = [{name: getattr(it, name) for name in MEANT[occasion]} for it in found]
        assert fields == [MEANT[occasion]], way


@pytest.mark.parametrize("company", ["Gunnar", "Njal"])
def test_a_company_that_is_named_is_the_one_to_support(company):
    for way in (*REQUESTS["ask_support"], *REQUESTS["ask_defense"], *STATEMENTS["will_support"]):
        (found,) = heard(way, whose=f"{company}'s").meanings
        assert (found.company, found.target) == (company, "Egil"), way


def test_a_request_has_one_button_and_nothing_else_has_any():
    for table in (REQUESTS, STATEMENTS, COMMON, *VOICES.values()):
        for way in (way for ways in table.values() for way in ways):
            assert len(buttons(way.format(**BLANKS))) == (table is REQUESTS), way


def test_manners_need_no_answer_and_call_no_gothi_he_or_she():
    for table in (COMMON, *VOICES.values()):
        for way in (way for ways in table.values() for way in ways):
            assert heard(way).is_empty, way
            assert not re.search(r"\b(he|she|him|her|his)\b", way, re.IGNORECASE), way


def test_every_temperament_has_words_of_its_own_for_the_same_occasions():
    assert len({tuple(voice) for voice in VOICES.values()}) == 1
    ways = [way for voice in VOICES.values() for ways in voice.values() for way in ways]
    assert len(ways) == len(set(ways))
