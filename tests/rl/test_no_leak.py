"""G4 for agents: games that differ only in what one may not know look the same to him."""

import pytest

from gothi_bots.env import parallel_env
from gothi_bots.env.parallel import GothiEnv
from gothi_rules import Position, Ruleset
from gothi_rules.names import CLASSIC_NAMES, pair, pairs_in_order
from gothi_rules.position import Comm, Points
from tests.rl.play import by_chance, conquest, step

COMMS = (Comm(between=("Egil", "Njal")), Comm(between=("Gudrid", "Thord")))
START = Position.opening(ruleset=Ruleset(elite_points=0)).model_copy(update={"comms": COMMS})


def impression(env, agent, observations, *rest):
    """All of his own, and what nobody could keep from him: who plays on, and the rendering."""
    *public, infos = rest
    seen = observations[agent]
    masks = [it.tolist() for it in seen["action_mask"]]
    return seen["observation"].tolist(), masks, infos[agent], public, env.agents, env.render()


def who_can_tell(one, other):
    """The agents to whom two games, each a position and its turns, ever look different."""

    def impressions(position, *turns):
        env = parallel_env()
        shown = env.reset(seed=1, options={"position": position})
        seen = {it: [impression(env, it, *shown)] for it in env.agents}
        for turn in turns:
            shown = step(env, turn)
            for agent in shown[0]:
                seen[agent].append(impression(env, agent, *shown))
        return seen

    first, second = impressions(*one), impressions(*other)
    return {agent for agent in first if first[agent] != second[agent]}


def secret_orders():
    quiet = {"Aud": {"skald": "mask"}, "Gunnar": {"skald": "recon Egil"}}
    busy = {
        "Aud": {"skald": "mask", "kinsmen_Aud": "support Egil assault Thord"},
        "Gunnar": {"skald": "recon Njal"},
        "Njal": {"pledge_Egil": "defense_pact"},
    }
    return (START, quiet, {}), (START.model_copy(update={"seed": "another"}), busy, {})


def hidden_fall():
    ruse = conquest("Thord", "Aud", "Egil", "Njal")
    ruse["Egil"] |= {"skald": "puppeth Thord"}
    return (START, {}), (START, ruse)


def test_secret_orders_and_the_seed_show_only_to_those_who_may_know():
    assert who_can_tell(*secret_orders()) == {"Aud", "Gunnar", "Njal", "Egil"}


def test_a_hidden_fall_shows_only_to_its_insiders():
    assert who_can_tell(*hidden_fall()) == {"Aud", "Egil", "Njal", "Thord"}


def test_a_puppet_can_do_nothing_and_is_terminated_when_the_report_owns_up():
    env = parallel_env()
    env.reset(options={"position": START})
    seen, _, ended, _, infos = step(env, hidden_fall()[1][1])
    assert not ended["Thord"] and not infos["Thord"]["view"].game.you.living
    assert [it.sum() for it in seen["Thord"]["action_mask"]] == [1] * 30
    _, rewards, ended, _, infos = step(env, {"Thord": {"skald": "mask"}})
    assert (ended["Thord"], rewards["Thord"], infos["Thord"]["ignored"]) == (True, 0, ("skald",))
    assert env.agents == list(CLASSIC_NAMES[:6])


def with_other_secrets(position, agent):
    """The same for him: but others' Comms, pledges, points and knowledge, and the seed, are not."""
    others = [it for it in position.living() if it != agent]
    his = {it.between for it in position.comms if position.knows(agent, it.between)}
    unknown = {pair(one, two) for one in others for two in others if one != two}
    unknown -= {it.between for it in position.comms}
    return position.model_copy(
        update={
            "seed": "another",
            "comms": tuple(
                Comm(between=it, earlier_lines=9) for it in pairs_in_order(his | unknown)
            ),
            "points": position.points | dict.fromkeys(others, Points(spy=9)),
            "known": {agent: position.known.get(agent, ())},
            "pledges": {
                giver: {to: it for to, it in given.items() if agent in (giver, to)}
                for giver, given in position.pledges.items()
            },
            "disrupted": tuple(it for it in position.disrupted if agent in it) + tuple(unknown),
            "taps": {spy: it for spy, it in position.taps.items() if spy == agent},
        }
    )


def test_the_secrets_of_positions_that_chance_reaches_do_not_show():
    env = parallel_env(ruleset=Ruleset(elite_points=1))
    for turn, _ in enumerate(by_chance(env, seed=2, turns=20)):
        position, agent = env._table.position, env.agents[turn % len(env.agents)]
        told = who_can_tell([position], [with_other_secrets(position, agent)])
        assert told and agent not in told


def true_deaths(monkeypatch):
    def living(env, agents):
        return [it for it in agents if it in env._table.position.living()]

    monkeypatch.setattr(GothiEnv, "_thought_living", living)


def true_board(monkeypatch):
    monkeypatch.setattr("gothi_bots.env.text.board_view", lambda position: position.longhouses)


def true_pledges(monkeypatch):
    show = GothiEnv._show

    def leaking(env, *args):
        observations, infos = show(env, *args)
        for seen in observations.values():
            seen["observation"][0] = bool(env._table.position.pledges)
        return observations, infos

    monkeypatch.setattr(GothiEnv, "_show", leaking)


@pytest.mark.parametrize(
    ("leak", "games"),
    [(true_deaths, hidden_fall), (true_board, hidden_fall), (true_pledges, secret_orders)],
)
def test_these_comparisons_catch_a_leak(monkeypatch, leak, games):
    leak(monkeypatch)
    assert "Hallgerd" in who_can_tell(*games())
