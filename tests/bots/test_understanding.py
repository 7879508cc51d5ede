"""The parser, on what people type."""

import json
import re
import time
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gothi_bots.understanding import Intent, understand
from gothi_rules.names import CLASSIC_NAMES, SAGA_NAMES
from tests.docs.pages import PAGES
from tests.rules.strategies import quick

HERE = Path(__file__).parent
PHRASES = HERE.parents[1] / "services/gateway/gothi_gateway/web/phrases.json"


def meanings(text):
    return understand(text, names=CLASSIC_NAMES, speaker="Aud", listener="Njal")


def labelled_lines():
    heading = None
    for line in (HERE / "lines.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif line and heading:
            yield heading, line


def as_heading(text, fields):
    if not (found := meanings(text)):
        return "nothing"
    main = found[0]
    written = {
        "target": main.target,
        "leader": main.leader,
        "between": ",".join(main.between or ()),
        "allocation": ",".join(
            f"{name}:{amount}" for name, amount in sorted((main.allocation or {}).items())
        ),
    }
    return " ".join([main.intent, *(f"{field}={written[field]}" for field in fields)])


def test_99_in_100_lines_of_the_development_set_are_understood():
    lines, wrong = list(labelled_lines()), []
    for heading, text in lines:
        fields = [it.partition("=")[0] for it in heading.split()[1:]]
        if (got := as_heading(text, fields)) != heading:
            wrong.append(f"{text!r} is {heading}, not {got}")
    assert len(lines) > 2000
    assert len(wrong) <= len(lines) // 100, "\n".join(wrong)


def test_every_suggestion_of_the_composer_is_understood():
    terms = {"Aud": Decimal(2), "Njal": Decimal("3.5"), "Egil": Decimal("1.5")}
    wanted = {
        "greet": {"intent": "ask_plans"},
        "alliance": {"intent": "alliance"},
        "truce": {"intent": "truce"},
        "join_me": {"intent": "assault", "target": "Egil", "leader": "Aud"},
        "join_you": {"intent": "assault", "target": "Egil", "leader": "Njal", "promised": True},
        "defend_me": {"intent": "ask_defense"},
        "defend_you": {"intent": "offer_defense"},
        "news": {"intent": "ask_news"},
        "warn": {"intent": "warn", "target": "Egil", "victim": "Njal"},
        "peace": {"intent": "peace", "allocation": None},
        "terms": {"intent": "peace", "allocation": terms},
        "leak": {"intent": "leak", "between": ("Egil", "Thord")},
        "accuse": {"intent": "accuse"},
        "yes": {"intent": "agree"},
        "no": {"intent": "refuse"},
    }
    for key, phrase in json.loads(PHRASES.read_text(encoding="utf-8")).items():
        found = meanings(
            phrase.format(target="Egil", other="Thord", terms="Aud 2, Njal 3.5, Egil 1.5")
        )
        assert found, phrase
        fields = wanted.get(key, {})
        assert {name: getattr(found[0], name) for name in fields} == fields, phrase


def test_the_manual_has_a_row_of_examples_for_each_intent():
    rows = re.findall(r"^\| [\w ,]+ \| (`.*`) \|$", PAGES["docs/bots.md"], re.MULTILINE)
    intents = [{meanings(it)[0].intent for it in re.findall("`(.*?)`", row)} for row in rows]
    assert sorted(it for row in intents for it in row) == sorted(Intent)


def test_every_saga_name_is_told_from_all_the_others():
    for name in SAGA_NAMES:
        text = f"lets hit {name.lower()}'s hall"
        (found,) = understand(text, names=SAGA_NAMES, speaker="Ari", listener="Bard")
        assert found.target == name


def test_a_line_can_say_several_things():
    found = meanings("Hi! Thanks for last turn. Allies? Support my assault on Egil.")
    assert [it.intent for it in found] == ["assault", "alliance", "thank", "greet"]


@pytest.mark.parametrize(
    ("text", "intents"),
    [
        ("I trusted you. Where were you at Egil?", {"accuse"}),
        ("I will be your ally. You broke your word at Egil.", {"alliance", "accuse"}),
        ("I will assault Thord. I propose peace: Aud 4, Njal 3.", {"assault", "peace"}),
        ("I decline. So be it.", {"refuse"}),
    ],
)
def test_clues_add_nothing_to_a_line_whose_every_sentence_is_plain(text, intents):
    assert {it.intent for it in meanings(text)} == intents


def test_a_misreading_that_the_clues_overrule_is_dropped():
    found = meanings("No harm shall come to your hall while I draw breath.")
    assert [it.intent for it in found] == ["offer_defense"]


@pytest.mark.parametrize(
    "text",
    ["You have 3 longhouses and I have 1", "I send 2 and you send 1 against Egil", "me 2 turns"],
)
def test_a_count_is_no_offer_of_peace(text):
    assert all(it.intent != "peace" for it in meanings(text))


@pytest.mark.parametrize(
    "piece",
    [
        *("a", "i you ", "egil ", "9", "1 me ", "@1 ", "\ufdfa", "we will ", ".", "but ", "i,"),
        *("if u i ", "aud egil thord gunnar gudrid hit. ", "egil hit u ", "u 1 each,"),
    ],
)
def test_a_long_and_hostile_line_is_read_at_once(piece):
    start = time.process_time()
    meanings(piece * 100_000)
    assert time.process_time() - start < 0.25


@quick(200)
@given(st.text())
def test_any_text_names_only_gothi_of_the_game(text):
    for it in meanings(f"attack {text} peace {text}"):
        assert {it.target, it.leader, *(it.allocation or ())} <= {None, *CLASSIC_NAMES}
