"""The table's short cuts change nothing that a seat is shown or refused."""

from random import Random

import pytest

from benchmarks.rules import random_sheet
from gothi_bots import Move, SimplePolicy
from gothi_bots.table import Table
from gothi_cli.lab.batch import Batch
from gothi_cli.lab.game import play_game
from gothi_rules import (
    Position,
    Refusal,
    Ruleset,
    board_view,
    legal_options,
    read_sheet,
    reconcile,
    seat_view,
)


class Erratic:
    def play(self, view):
        chance = Random(f"{view.game.id}|{view.game.turn}|{view.options.gothi}")
        sheet = random_sheet(view.options, chance)
        pledges = {name: chance.choice(it) for name, it in view.options.pledges.items()}
        war = SimplePolicy().play(view).sheet.kinsmen
        return Move(sheet=sheet.model_copy(update={"pledges": pledges, "kinsmen": war}))


def assert_is_as_if_validated(value):
    checked = type(value)(**value.__dict__)
    assert value == checked and list(value.__dict__) == list(checked.__dict__)


@pytest.mark.parametrize("seed", "abcd")
def test_views_and_outcomes_are_what_the_rules_give_the_long_way_round(seed):
    opening = Position.opening(seed=seed, ruleset=Ruleset(elite_points=1, turn_limit=15))
    table = Table(opening, dict.fromkeys(opening.gothi, Erratic()))
    for played in table.play():
        outcome, position = played.outcome, table.position
        assert outcome == reconcile(played.before, outcome.sheets)
        made = [played.before, outcome, position, played.report]
        made += [*outcome.kinsmen.values(), *played.report.kinsmen.values()]
        for gothi in position.gothi:
            view = table.view(gothi)
            made += [view.game, view.game.you, view.options, *view.results[-1:]]
            made += [SimplePolicy().play(view).sheet] if view.game.you.living else []
            assert view.options == legal_options(position, gothi)
            assert view.game.longhouses == board_view(position, gothi)
            assert all(getattr(view.game.you, key) == it for key, it in seat_view(position, gothi))
        for value in made:
            assert_is_as_if_validated(value)


def test_a_sheet_put_in_place_of_a_checked_one_is_checked_too():
    table = Table.seeded(1, [SimplePolicy()] * 7)
    table.talk()
    table.sheets[table.position.gothi[0]] = read_sheet({"skald": {"order": "berserker"}})
    with pytest.raises(Refusal, match="Only a Hero"):
        table.play_turn()


def test_a_policy_that_empties_its_view_changes_nothing_for_others():
    class Careless(SimplePolicy):
        def play(self, view):
            move = super().play(view)
            if view.game.turn == 1:
                view.game.longhouses.clear()
                view.options.kinsmen.clear()
            return move

    batch = Batch(games=1)
    usual = play_game(batch, 1, [SimplePolicy] * 7)
    assert play_game(batch, 1, [Careless] * 7) == usual


def test_no_view_spells_the_seed():
    seen = []

    class Watching(SimplePolicy):
        def play(self, view):
            seen.append(repr(view))
            return super().play(view)

    play_game(Batch(games=1, seed=987654321), 1, [Watching, *[SimplePolicy] * 6])
    assert seen and not any("987654321" in it for it in seen)
