"""Whole games of negotiating bots at the table with no server: a sample of the benchmark."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

import pytest
from hypothesis import given

from benchmarks.bots import bots_alone, newcomer, one_among
from gothi_bots import NegotiatingPolicy, Remark, SimplePolicy
from gothi_bots.negotiating.memory import TURNS_REMEMBERED
from gothi_bots.table import MOST_ROUNDS, Table
from gothi_rules import Sheet, public_account, read_position
from gothi_rules.names import CLASSIC_NAMES
from gothi_rules.skald import SKALD_ORDERS
from tests.bots.test_phrases import buttons
from tests.bots.test_understanding import labelled_lines
from tests.rules.strategies import positions, quick

BOT = NegotiatingPolicy()
LINES = [text for _, text in labelled_lines()]


def story(seed):
    return [(played.lines, played.outcome) for played in Table.seeded(seed, [BOT] * 7).play()]


@pytest.mark.soak
def test_bots_alone_end_their_games_in_good_time_and_every_skald_order_succeeds():
    tally = bots_alone(range(20))
    assert tally.endings.keys() == {"peace", "domination"}
    assert 6 <= median(tally.turns) <= 25
    unseen = SKALD_ORDERS.keys() - tally.successes.keys()
    for seed in range(20, 200):  # the rarest come once in about twenty games
        if unseen:
            unseen -= bots_alone([seed]).successes.keys()
    assert not unseen
    assert tally.gifts > 0
    assert tally.most_rounds < MOST_ROUNDS / 2 and tally.most_lines_of_a_seat < 30


@pytest.mark.soak
def test_one_negotiator_among_simple_bots_earns_more_than_a_seventh():
    fortune = one_among(range(100), BOT, SimplePolicy())
    assert fortune.share - fortune.margin > 1 / 7


def test_a_newcomer_is_soon_asked_on_a_march_seldom_falls_early_and_can_win():
    fortune = newcomer(range(20))
    assert fortune.invited_early >= 16 and fortune.fallen_early <= 4
    assert 0 < fortune.share < 0.5


def test_six_bots_do_not_wait_for_winter_on_a_seat_that_never_answers():
    for seed in range(4):
        *_, last = Table.seeded(seed, [BOT] * 6).play()
        assert last.outcome.ending.kind in ("peace", "domination")


def test_a_game_is_the_same_in_every_process():
    elsewhere = subprocess.run(
        [sys.executable, "-c", f"from {__name__} import story; print(story(1))"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout == f"{story(1)}\n"


def test_a_bot_needs_only_the_last_few_turns_and_never_repeats_itself_or_asks_two_things():
    table, lines, reports = Table.seeded(2, [BOT] * 7), [], []
    for played in table.play():
        assert all(len(buttons(line.text)) <= 1 for line in played.lines)
        lines += played.lines
        reports.append(public_account(played.before, played.outcome))
        table.talk()
        for gothi in table.position.living():
            view = table.view(gothi)
            first = table.position.turn - TURNS_REMEMBERED
            older = [it for it in lines if it.turn < first and gothi in (it.sender, it.recipient)]
            move = BOT.play(
                replace(view, messages=(*older, *view.messages), reports=tuple(reports))
            )
            assert len(view.reports) <= TURNS_REMEMBERED
            assert (move.sheet, move.remarks) == (table.sheets[gothi], ())
    assert len(reports) > TURNS_REMEMBERED


def pester(table, gothi, chance, lines):
    """Say some of the development set, with other names in it. Each line must get an answer."""
    partners = [it.partner for it in table.view(gothi).game.you.comms if not it.disrupted]
    table.talk()
    for _ in range(lines if partners else 0):
        text, partner, before = chance.choice(LINES), chance.choice(partners), len(table.lines)
        for name in CLASSIC_NAMES:
            text = text.replace(name, chance.choice(table.position.gothi))
        table.say(gothi, Remark(recipient=partner, text=text))
        table.talk()
        answers = [
            it for it in table.lines[before:] if (it.sender, it.recipient) == (partner, gothi)
        ]
        assert answers, text


def test_a_talkative_person_gets_an_answer_to_everything_all_through_a_game():
    for seed in (102, 134):
        table = Table.seeded(seed, [BOT] * 6)
        (person,) = set(table.position.gothi) - table.policies.keys()
        while person in table.position.living():
            pester(table, person, Random(f"{seed} {table.position.turn}"), 15)
            table.sheets[person] = Sheet()
            if table.play_turn().outcome.ending:
                break


@quick(60)
@given(positions())
def test_every_seat_moves_legally_in_any_position(written):
    position, _ = read_position(written)
    table = Table(position, dict.fromkeys(position.gothi, BOT))
    assert table.play_turn().outcome.sheets.keys() == set(position.living())
