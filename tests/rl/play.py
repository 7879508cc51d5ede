"""Actions by name, and games of masked chance."""

import numpy as np

from gothi_bots.env import CHOICES


def action(**chosen):
    """`kinsmen_Aud="assault Egil"` chooses that in the head `kinsmen Aud`."""
    numbers = dict.fromkeys(CHOICES, 0)
    for head, words in chosen.items():
        head = head.replace("_", " ")
        numbers[head] = CHOICES[head].index(tuple(words.split()))
    return np.array(list(numbers.values()))


def conquest(target, leader, *supporters):
    orders = dict.fromkeys(supporters, f"support {leader} assault {target}")
    orders[leader] = f"assault {target}"
    return {name: {f"kinsmen_{name}": order} for name, order in orders.items()}


def step(env, chosen):
    return env.step({it: action(**chosen.get(it, {})) for it in env.agents})


def by_chance(env, seed, turns):
    """Before each turn, the observations and infos. Then a masked-in action is drawn for each."""
    observations, infos = env.reset(seed=seed)
    for number, agent in enumerate(env.agents):
        env.action_space(agent).seed(seed * 7 + number)
    for _ in range(turns):
        if not env.agents:
            return
        yield observations, infos
        drawn = {
            it: env.action_space(it).sample(observations[it]["action_mask"]) for it in env.agents
        }
        observations, _, _, _, infos = env.step(drawn)
