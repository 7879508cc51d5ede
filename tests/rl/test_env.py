import subprocess
import sys
from decimal import Decimal

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from gothi_bots import NegotiatingPolicy, SimplePolicy
from gothi_bots.env import CHOICES, FEATURES, observe, parallel_env, sheet_for
from gothi_bots.table import Table
from gothi_rules import Refusal, Ruleset, check_sheet, read_position
from gothi_rules.names import CLASSIC_NAMES
from gothi_rules.skald import SKALD_ORDERS
from tests.docs.pages import PAGES
from tests.rl.play import action, by_chance, conquest, step

SHORT = Ruleset(elite_points=1, turn_limit=6)


def among_bots():
    return parallel_env(
        policies={"Egil": NegotiatingPolicy(), "njál": SimplePolicy()}, ruleset=SHORT
    )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("make", [lambda: parallel_env(ruleset=SHORT), among_bots])
def test_it_passes_pettingzoos_own_tests(make):
    parallel_api_test(make())
    parallel_seed_test(make)


def test_a_seed_decides_the_games_that_follow_it():
    def contacts(seed):
        env, games = parallel_env(), []
        for given in (seed, None):
            env.reset(seed=given)
            seen = step(env, {it: {"skald": "contact"} for it in env.agents})[0]
            games.append([it["observation"][FEATURES["comms"]].tolist() for it in seen.values()])
        return games

    first, second = contacts(np.int64(1))
    assert contacts(1) == [first, second] != contacts(2)
    assert first != second


def rich_position():
    """Aud has two Longhouses, every rank and an ally, and Thord is vanquished."""
    env = parallel_env(ruleset=Ruleset(elite_points=0))
    env.reset(seed=1)
    step(env, {it: {"skald": "contact"} for it in env.agents})
    pledges = {f"pledge_{name}": "allies" for name in CLASSIC_NAMES}
    siege = conquest("Thord", "Aud", "Egil", "Njal")
    step(env, {it: pledges | siege.get(it, {}) for it in env.agents})
    assert "Thord" not in env.agents
    return env._table.position, env._table.view("Aud")


def test_a_choice_is_masked_in_just_if_the_rules_take_it(monkeypatch):
    position, view = rich_position()
    masks = dict(zip(CHOICES, observe(view)["action_mask"], strict=True))
    everything = {head: set(choices) for head, choices in CHOICES.items()}
    monkeypatch.setattr("gothi_bots.env.actions._legal", lambda _: everything)
    beside = {"supporter": "enjoin Egil Aud", "weight": "sue_for_peace by_weights"}
    sheets = set()
    for head, choices in CHOICES.items():
        for choice, masked_in in zip(choices, masks[head], strict=True):
            chosen = {"skald": beside.get(head.split()[0], ""), head: " ".join(choice)}
            sheet = sheet_for(view, action(**chosen))
            try:
                legal = check_sheet(position, "Aud", sheet) == sheet
            except Refusal:
                legal = False
            assert legal == masked_in, (head, choice)
            sheets |= {sheet.skald.order} if legal and sheet.skald else set()
    assert sheets == set(SKALD_ORDERS)
    assert masks["gift"].sum() == 1 + 2 * 5


def test_whatever_is_drawn_under_the_masks_is_played_as_drawn():
    env, turns = parallel_env(ruleset=Ruleset(elite_points=0)), 0
    for observations, infos in by_chance(env, seed=3, turns=25):
        turns += 1
        for agent, seen in observations.items():
            assert env.observation_space(agent).contains(seen)
            assert infos[agent]["ignored"] == ()
    assert turns == 25


def test_a_choice_that_is_masked_out_counts_as_nothing_and_the_rest_stands():
    env = parallel_env()
    env.reset(seed=1)
    chosen = {"kinsmen_Aud": "assault Egil", "kinsmen_Egil": "assault Aud", "skald": "berserker"}
    info = step(env, {"Aud": chosen})[4]["Aud"]
    assert info["ignored"] == ("kinsmen Egil", "skald")
    assert info["view"].results[-1].sheet.model_dump(exclude_none=True) == {
        "kinsmen": {"Aud": {"order": "assault", "longhouse": "Egil"}},
        "gifts": {},
        "pledges": {},
    }


def test_the_three_peaces_and_an_enjoin_are_written_out():
    _, view = rich_position()

    def peace(how, **weights):
        return sheet_for(view, action(skald=f"sue_for_peace {how}", **weights)).skald.allocation

    assert peace("by_holdings") == dict.fromkeys(CLASSIC_NAMES[:6], 1) | {"Aud": 2}
    even = dict.fromkeys(CLASSIC_NAMES[:6], Decimal("1.166666")) | {"Aud": Decimal("1.16667")}
    assert peace("evenly", weight_Egil="3") == peace("by_weights") == even
    assert peace("by_weights", weight_Aud="3", weight_Njal="4") == {"Aud": 3, "Njal": 4}
    named = {"supporter_Egil": "named", "supporter_Njal": "named"}
    enjoin = sheet_for(view, action(skald="enjoin Egil Aud", **named)).skald
    assert (enjoin.leader, enjoin.supporters, enjoin.longhouse) == ("Egil", ("Njal",), "Aud")


def test_the_vanquished_leave_with_nothing_and_a_peace_pays_shares_of_the_pot():
    env = parallel_env(render_mode="ansi")
    env.reset(seed=1)
    seen, rewards, ended, cut, _ = step(env, conquest("Thord", "Aud", "Egil", "Njal"))
    assert [it for it in ended if ended[it]] == ["Thord"] and not any(rewards.values())
    owners = seen["Gudrid"]["observation"][FEATURES["owners"]].reshape(7, 7)
    assert owners.argmax(axis=1).tolist() == [0, 1, 2, 3, 4, 5, 0]
    assert "Egil       Egil      support Aud to assault Thord" in env.render()

    suit = {"skald": "sue_for_peace by_weights", "weight_Aud": "3", "weight_Egil": "1"}
    _, rewards, ended, cut, infos = step(env, dict.fromkeys(env.agents, suit))
    assert rewards == dict.fromkeys(CLASSIC_NAMES[:6], 0) | {"Aud": 0.75, "Egil": 0.25}
    assert all(ended.values()) and not any(cut.values()) and env.agents == []
    assert infos["Aud"]["ending"] == "peace"
    assert env.render().endswith("The end: peace, Aud 5.25, Egil 1.75")


def test_an_agent_hears_the_policies_and_can_make_peace_with_them():
    env = parallel_env(policies=dict.fromkeys(CLASSIC_NAMES[1:], SimplePolicy()))
    start = read_position({"turn": 8, "comms": [{"between": ["Aud", "Egil"]}]})[0]
    seen, infos = env.reset(options={"position": start})
    assert infos["Aud"]["view"].messages[0].text.startswith("I sue for peace")
    assert seen["Aud"]["observation"][FEATURES["lines"]].reshape(7, 7)[1, 0] == pytest.approx(0.1)
    assert step(env, {"Aud": {"skald": "sue_for_peace by_holdings"}})[1] == {"Aud": 1 / 7}


def test_what_is_learned_can_be_played_under_other_names():
    table = Table.seeded(5, [])
    me, other, *_ = table.position.gothi
    assert table.position.gothi != CLASSIC_NAMES
    assert observe(table.view(me))["observation"][FEATURES["you"]].argmax() == 0
    sheet = sheet_for(table.view(me), action(kinsmen_Aud="assault Egil"))
    assert sheet.kinsmen[me].longhouse == other


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ({"Egil": [0] * 29}, "30 integers"),
        ({"Egil": [0.5] * 30}, "30 integers"),
        ({"Egil": [-1] * 30}, "'kinsmen Aud' takes 0 to 112, not -1"),
        ({"player_0": [0] * 30}, "'player_0' is no agent"),
    ],
)
def test_what_is_no_action_is_refused_and_changes_nothing(actions, cause):
    env = parallel_env()
    with pytest.raises(ValueError, match="Call reset"):
        env.step({})
    env.reset(seed=1)
    with pytest.raises(ValueError, match=cause):
        env.step({"Aud": action(skald="mask")} | actions)
    view = env.step({})[4]["Aud"]["view"]
    assert (view.game.turn, view.results[-1].sheet) == (2, None)


def test_the_docs_list_every_feature_and_the_true_sizes():
    page = PAGES["docs/rl.md"]
    assert [it for it in FEATURES if f"`{it}`" not in page] == []
    assert f"{max(it.stop for it in FEATURES.values())} numbers" in page
    for head, choices in CHOICES.items():
        name = head if " " not in head else f"{head.split()[0]} NAME"
        assert f"| `{name}` | {len(choices)} |" in page


def test_the_bots_need_no_extra_and_the_environment_names_it():
    script = "import sys; sys.modules['numpy'] = None\n"
    script += "import gothi_bots; print(1); import gothi_bots.env"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ran.stdout == "1\n"
    assert "needs numpy. In a clone of Gothi, run `pip install -e '.[rl]'`" in ran.stderr
