"""SimplePolicy against the rules alone."""

import os
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

from hypothesis import given

from gothi_bots import SimplePolicy, View
from gothi_events.api import Game, You
from gothi_events.terms import USUAL_TERMS
from gothi_rules import (
    Position,
    board_view,
    check_sheet,
    legal_options,
    read_position,
    reconcile,
    seat_view,
)
from gothi_rules.names import SAGA_NAMES
from gothi_rules.speech import check_message
from tests.rules.strategies import positions, quick


def view_of(position, gothi):
    you = You(**dict(seat_view(position, gothi)), sheet=None, ready=(), last_result=None)
    game = Game(
        id=f"game-{position.seed}",
        status="running",
        kind="private",
        ruleset=position.ruleset,
        pot=position.pot,
        seats_taken=7,
        turn=position.turn,
        phase="open_comms",
        longhouses=board_view(position, gothi),
        you=you,
        **dict(USUAL_TERMS["blitz"]),
    )
    return View(game=game, options=legal_options(position, gothi))


def legal_move(position, gothi):
    """The seat's move. The rules raise a `Refusal` if any part of it is not allowed."""
    move = SimplePolicy().play(view_of(position, gothi))
    check_sheet(position, gothi, move.sheet)
    for remark in move.remarks:
        check_message(position, gothi, remark.sender, remark.recipient)
    return move


def whole_game(seed, silent_seats=0):
    """Each turn's outcome."""
    names = random.Random(seed).sample(SAGA_NAMES, 7)
    position, outcomes = Position.opening(names, seed=str(seed)), []
    while not (outcomes and outcomes[-1].ending):
        bots = [gothi for gothi in position.living() if gothi not in names[:silent_seats]]
        outcomes.append(reconcile(position, {g: legal_move(position, g).sheet for g in bots}))
        position = outcomes[-1].position
    return outcomes


@quick(400)
@given(positions())
def test_every_seat_moves_legally_in_any_position(written):
    position, _ = read_position(written)
    for gothi in position.living():
        legal_move(position, gothi)


def test_seven_bots_fight_and_then_end_their_game_long_before_winter():
    games = [whole_game(seed) for seed in range(40)]
    assert {game[-1].ending.kind for game in games} <= {"peace", "domination"}
    assert max(map(len, games)) <= 12
    assert all(any(outcome.battles for outcome in game) for game in games)


def test_six_bots_do_not_wait_for_winter_on_a_seat_that_never_answers():
    games = [whole_game(seed, silent_seats=1) for seed in range(40)]
    endings = Counter(game[-1].ending.kind for game in games)
    assert endings.keys() <= {"peace", "domination"}, endings


def test_a_game_of_bots_is_the_same_in_every_process():
    script = f"from {__name__} import whole_game; print(whole_game(1))"
    elsewhere = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout == f"{whole_game(1)}\n" != f"{whole_game(2)}\n"
