"""The filter of outside contact, on the lines that it was developed with."""

import re
from itertools import pairwise
from pathlib import Path
from time import process_time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gothi_bots.talk.manners import COMMON, VOICES
from gothi_bots.talk.phrases import REQUESTS, STATEMENTS
from gothi_comms.contact import examine, outside_contact
from gothi_comms.contact.glance import is_plain_talk
from gothi_comms.contact.letters import in_ascii
from gothi_rules.names import SAGA_NAMES
from tests.rules.strategies import seeded

HERE = Path(__file__).parent


def lines_of(path):
    lines = path.read_text(encoding="utf-8").split("\n")
    return [it for it in lines if it and not it.startswith("# ")]


def labelled(lines):
    for line in lines:
        if heading := re.fullmatch(r"\[(\w+)\]", line):
            kind = heading[1]
        else:
            yield line, kind


OFFERS = dict(labelled(lines_of(HERE / "offers.txt")))
TALK = lines_of(HERE / "talk.txt")
USUAL_TALK = lines_of(HERE.parent / "bots" / "lines.txt")


def test_an_offer_is_stopped_as_the_kind_that_it_is():
    known = {line: kind for line, kind in OFFERS.items() if kind != "any"}
    assert {line: outside_contact(line) for line in known} == known


def test_nearly_all_offers_are_stopped_and_hardly_any_talk_that_looks_like_one():
    missed = [it for it in OFFERS if not outside_contact(it)]
    stopped = [it for it in TALK if outside_contact(it)]
    print(f"missed {len(missed)} of {len(OFFERS)}, stopped {len(stopped)} of {len(TALK)}")
    assert len(OFFERS) > 600 and len(missed) <= 5, missed
    assert len(TALK) > 600 and len(stopped) <= 3, stopped


def test_usual_talk_passes_and_mostly_at_a_glance():
    assert [it for it in USUAL_TALK if outside_contact(it)] == []
    assert sum(is_plain_talk(in_ascii(it)) for it in USUAL_TALK) > 0.9 * len(USUAL_TALK)


def test_the_glance_lets_by_nothing_that_a_close_look_would_stop():
    passed = [it for it in map(in_ascii, [*OFFERS, *TALK]) if is_plain_talk(it)]
    assert [it for it in passed if examine(it)] == []


def test_no_phrase_of_a_bot_is_stopped():
    terms = "Aud 1.166667, Egil 1.166667, Gudrid 2.333333, Njal 0.000001, Thord 2.333332"
    tables = (REQUESTS, STATEMENTS, COMMON, *VOICES.values())
    ways = [way for table in tables for ways in table.values() for way in ways]
    for at, way in enumerate(ways):
        name = SAGA_NAMES[at % len(SAGA_NAMES)]
        names = dict.fromkeys(("target", "gothi", "other", "you"), name)
        line = way.format(**names, terms=terms, whose=f"{name}'s")
        assert outside_contact(line) is None, line


@pytest.mark.parametrize("address", ["@{}", "@{}, yes", "to @{}'s house", "ok.{} is next", "{}#1"])
def test_every_saga_name_can_be_addressed(address):
    names = [*SAGA_NAMES, *map(str.lower, SAGA_NAMES), *map(str.upper, SAGA_NAMES)]
    assert [it for it in names if outside_contact(address.format(it))] == []


@seeded(150)
@given(st.lists(st.integers(0, 7_000_000), min_size=1, max_size=6), st.sampled_from("/ -+:"))
def test_any_split_of_the_pot_passes(cuts, between):
    edges = [0, *sorted(cuts), 7_000_000]
    for step in (1, 10_000, 500_000, 1_000_000):
        shares = [end // step - start // step for start, end in pairwise(edges)]
        line = between.join(f"{it * step / 1e6:f}".rstrip("0").rstrip(".") for it in shares)
        assert outside_contact(f"call it {line}?") is None, line


@seeded(150)
@given(st.text(st.characters() | st.sampled_from("@.-_ #/1a\x01\ud800")))
def test_no_text_breaks_the_filter_or_hides_an_address_behind_it(text):
    assert outside_contact(text) in (None, "email", "phone", "link", "handle")
    assert outside_contact(f"{text} write to bob@example.com") == "email"


def test_the_time_is_linear_in_a_hostile_line():
    def seconds(length):
        started = process_time()
        for unit in ("a", "1", "1 ", "a.", "a ", "@", "one", "(", "a-", "a_1 ", "my ", "discord "):
            examine((unit * length)[:length])
        return process_time() - started

    assert seconds(6000) < 30 * seconds(500)  # 12 times as long, which squared is 144
