"""One step is one turn, at a table where each agent is shown only his seat's view."""

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike
from pettingzoo import ParallelEnv

from gothi_bots.env.actions import CHOICES, read_action
from gothi_bots.env.observations import SIZE, observe
from gothi_bots.env.text import as_text
from gothi_bots.policy import Policy
from gothi_bots.table import Table
from gothi_rules import Account, Position, Ruleset, board_view, public_account
from gothi_rules.draws import seed_hash
from gothi_rules.names import CLASSIC_NAMES, identify_all
from gothi_rules.position import holders

Dicts = dict[str, dict[str, Any]]
Step = tuple[Dicts, dict[str, float], dict[str, bool], dict[str, bool], Dicts]


def parallel_env(
    *,
    policies: Mapping[str, Policy] | None = None,
    ruleset: Ruleset | None = None,
    render_mode: str | None = None,
) -> "GothiEnv":
    """Seven Gothi with the classic names. Those whom `policies` does not name are the agents."""
    return GothiEnv(policies or {}, ruleset or Ruleset(), render_mode)


class GothiEnv(ParallelEnv[str, dict[str, Any], ArrayLike]):
    metadata = {"name": "gothi_v0", "render_modes": ["ansi", "human"], "is_parallelizable": True}

    def __init__(
        self, policies: Mapping[str, Policy], ruleset: Ruleset, render_mode: str | None
    ) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode is None, 'ansi' or 'human', not {render_mode!r}.")
        seats = identify_all(policies, CLASSIC_NAMES)
        self._policies = dict(zip(seats, policies.values(), strict=True))
        for gothi, policy in self._policies.items():
            if isinstance(policy, type) or not hasattr(policy, "play"):
                raise TypeError(f"{gothi} needs a policy, such as SimplePolicy(), not {policy!r}.")
        self.possible_agents = [name for name in CLASSIC_NAMES if name not in seats]
        if not self.possible_agents:
            raise ValueError("Every seat has a policy, which leaves no agent.")
        self.agents: list[str] = []
        self.render_mode = render_mode
        sizes = [len(it) for it in CHOICES.values()]
        self.action_spaces = {it: spaces.MultiDiscrete(sizes) for it in self.possible_agents}
        self.observation_spaces = {
            it: spaces.Dict(
                observation=spaces.Box(0, 1, (SIZE,), np.float32),
                action_mask=spaces.Tuple(map(spaces.MultiBinary, sizes)),
            )
            for it in self.possible_agents
        }
        self._ruleset = Ruleset.model_validate(ruleset)
        self._chance = Random()
        self._table = Table(Position.opening(), {})
        self._report: Account | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Dicts, Dicts]:
        """`options["position"]` is a `Position` to start from, with its own seed and ruleset."""
        if seed is not None:
            self._chance.seed(int(seed))
        # Seats see the game's id, and policies draw by it, so it must say nothing of the seed.
        game, secret = (seed_hash(str(self._chance.getrandbits(128))) for _ in range(2))
        position = (options or {}).get("position")
        position = position or Position.opening(seed=secret, ruleset=self._ruleset)
        if not isinstance(position, Position) or position.gothi != CLASSIC_NAMES:
            raise ValueError(f"The position must be a Position of {', '.join(CLASSIC_NAMES)}.")
        self._table, self._report = Table(position, self._policies, game=game[:16]), None
        self.agents = self._thought_living(self.possible_agents)
        self._table.talk()
        return self._show(self.agents, {})

    def step(self, actions: Mapping[str, ArrayLike]) -> Step:
        """An agent with no action sends no sheet. After a `ValueError` nothing has changed."""
        table, playing = self._table, self.agents
        if not playing:
            raise ValueError("No game is being played. Call reset().")
        if not isinstance(actions, Mapping):
            raise ValueError("Give the actions as a dict, by agent.")
        if strangers := actions.keys() - set(self.possible_agents):
            raise ValueError(f"{strangers.pop()!r} is no agent: use {', '.join(playing)}.")
        read = {it: read_action(table.view(it), actions[it]) for it in playing if it in actions}
        for gothi in table.position.living():
            if gothi in read:
                table.sheets[gothi] = read[gothi][0]
        played = table.play_turn()
        self._report = public_account(played.before, played.outcome)
        ending, pot = played.outcome.ending, played.before.pot
        self.agents = [] if ending else self._thought_living(playing)
        if self.agents:
            table.talk()
        observations, infos = self._show(playing, {it: read[it][1] for it in read})
        payout = ending.payout if ending else {}
        return (
            observations,
            {it: float(payout[it] / pot) if it in payout else 0.0 for it in playing},
            {it: it not in self.agents for it in playing},
            dict.fromkeys(playing, False),
            infos,
        )

    def _thought_living(self, agents: list[str]) -> list[str]:
        """P2: `agents` is there for all to see, so a puppet stays in it until his fall is told."""
        return list(holders(agents, board_view(self._table.position)))

    def _show(self, agents: list[str], ignored: dict[str, tuple[str, ...]]) -> tuple[Dicts, Dicts]:
        views = {it: self._table.view(it) for it in agents}
        ending = self._report and self._report.ending
        if self.render_mode == "human":
            self.render()
        return {it: observe(view) for it, view in views.items()}, {
            it: {"view": view, "ignored": ignored.get(it, ()), "ending": ending and ending.kind}
            for it, view in views.items()
        }

    def render(self) -> str | None:
        """What a spectator sees. `human` prints it, and does so by itself after each step."""
        text = as_text(self._table.position, self._report)
        if self.render_mode != "human":
            return text
        print(text)
        return None
