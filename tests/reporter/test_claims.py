"""No sentence claims what did not happen, and the checker that says so can fail."""

import re
from unittest.mock import patch

import pytest

from gothi_reporter import grammar, memory, words
from gothi_rules import Account
from gothi_rules.position import Longhouse
from gothi_rules.results import Ending
from tests.reporter.checker import falsehoods
from tests.reporter.chronicle import Chronicle
from tests.reporter.games import limit_of, random_game, reports_of, scripted
from tests.reporter.plain_english import misstatements
from tests.reporter.reading import NAME, WORDINGS
from tests.reporter.sagas import NOTHING, SAGAS

SEEDS = range(20)


def ruin():
    """Nobody is left. Seven companies cannot bring that about in a turn, so it is written out."""
    (quiet,) = scripted(NOTHING)
    board = dict.fromkeys(quiet.account.longhouses, Longhouse(owner=None, compromised=True))
    changes = {"longhouses": board, "ending": Ending(kind="void", payout={})}
    return reports_of([Account(**dict(quiet.account) | changes)])


def in_random_games(rules_read=None):
    for seed in SEEDS:
        reports = reports_of(random_game(seed), limit_of(seed))
        yield from falsehoods(reports, limit_of(seed), rules_read)


def test_every_sentence_of_twenty_games_is_true_and_every_rule_is_tried():
    rules_read = set()
    assert list(in_random_games(rules_read)) == []
    for reports in (ruin(), *(scripted(*turns) for turns in SAGAS.values())):
        assert falsehoods(reports, rules_read=rules_read) == []
    assert rules_read == {rule for rule in WORDINGS if not rule.startswith("saying.")}


def reworded(reports, text):
    """The same Reports, with another text for the last one's lead."""
    *earlier, last = reports
    lead, *rest = last.prose.articles
    articles = (lead.model_copy(update={"text": text}), *rest)
    prose = last.prose.model_copy(update={"articles": articles})
    return [*earlier, last.model_copy(update={"prose": prose})]


@pytest.mark.parametrize("saga", ["feud", "turncoat", "calm", "homecoming", "ruse", "bloodless"])
def test_any_one_name_or_number_changed_in_a_lead_is_caught(saga):
    reports = scripted(*SAGAS[saga])
    text = reports[-1].prose.articles[0].text
    swaps = {
        NAME: lambda it: "Egil" if it == "Gudrid" else "Gudrid",
        r"(?<=\b)(?:none|two|three|four|one(?= against| company))\b": lambda _: "nine",
        r"(?<=against )one\b": lambda _: "nine",
        r"\b(?:once|twice)\b": lambda _: "nine times",
        r"(?<=the )(?:second|third)\b": lambda _: "ninth",
        r"last turn": lambda _: "in turn 9",
        r"\d+": lambda it: str(int(it) + 1),
    }
    lies = [
        text[: it.start()] + swap(it[0]) + text[it.end() :]
        for pattern, swap in swaps.items()
        for it in re.finditer(pattern, text)
    ]
    assert len(lies) > 3
    assert [lie for lie in lies if not falsehoods(reworded(reports, lie))] == []


@pytest.mark.parametrize(
    "invention",
    ["Egil was slain.", "Nobody was defending it.", "No Longhouse was assaulted this turn."],
)
def test_an_added_sentence_is_caught(invention):
    reports = scripted(*SAGAS["feud"][:1])
    text = f"{reports[-1].prose.articles[0].text} {invention}"
    assert (1, invention) in falsehoods(reworded(reports, text))


FAULTS = {
    "a hidden fall is not corrected": (memory.Memory, "corrected", lambda self, _: self),
    "a change of hands is forgotten": (
        memory.Memory,
        "_passed",
        lambda self, house, loser, turn: self.gained.setdefault(house, turn),
    ),
    "defenders are remembered as attackers": (
        memory,
        "attackers",
        lambda it: [*filter(None, it.defenders)],
    ),
    "a date is off by one": (words, "when", lambda turn, now: f"in turn {turn + 1}"),
    "the masked are not counted": (
        words,
        "people",
        lambda it: words.listed(filter(None, it)) or "x",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_planted_in_the_writer_is_caught(fault):
    with patch.object(*FAULTS[fault]):
        assert any(in_random_games())


@pytest.mark.parametrize(
    ("rule", "wording", "lie"),
    [
        ("lede.held", "{who} assaulted {place} and took it.", "and took it"),
        ("lede.held", "{holder} attacked {who} at {place}.", "Njal attacked Egil"),
        ("odds.level", "It was {attack} against {defense}, and many died.", "died"),
    ],
)
def test_a_wording_that_says_more_than_its_rule_is_caught(rule, wording, lie):
    with patch.dict(grammar.RULES, {rule: (grammar._wording(wording),)}):
        reports = scripted(*SAGAS["feud"][:1])

    game = Chronicle([reports[0].account], 60)
    assert lie in misstatements(game, "Njal", reports[0].prose.articles[0])
