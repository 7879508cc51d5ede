"""Two real ledgers own one log, and a model says what every balance must be after each step."""

import asyncio
from contextlib import ExitStack
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from gothi_cli.admin import audit
from gothi_ledger import handlers, queries, stamps
from tests.harness.coins import faults
from tests.harness.databases import only_on
from tests.harness.faults import split_brain
from tests.harness.stack import PATIENCE
from tests.ledger.play import SETTINGS, Play, World

# A step is listed as often as it should come.
STEPS = [
    *[Play.standard_game, Play.staked_game, Play.tournament, Play.days_pass] * 2,
    *[Play.ending] * 5,
    *[Play.transfers, Play.accusation, Play.verdict] * 3,
    *[Play.repeats] * 2,
    Play.restart,
]


@only_on("sqlite")
@pytest.mark.soak
async def test_no_balance_goes_below_zero_and_no_coin_is_made_or_lost(stack, new_database):
    world, loop = World(stack, new_database), asyncio.get_running_loop()

    def run(work):
        return asyncio.run_coroutine_threadsafe(work, loop).result(PATIENCE)

    class Coins(RuleBasedStateMachine):
        @initialize()
        def eight_players_and_a_first_game(self):
            self.play = Play(world)
            run(self.play.begin())

        # With one rule for each step, a run this short would leave some kinds out.
        @rule(dice=st.randoms(use_true_random=True))
        def take_a_step(self, dice):
            note((step := dice.choice(STEPS)).__name__)
            run(step(self.play, dice))

        @invariant()
        def the_ledger_agrees_with_the_model(self):
            run(self.play.check())

    thorough = settings(
        max_examples=5,
        stateful_step_count=70,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # to shrink a failure, add `Phase.shrink` and some minutes
        suppress_health_check=list(HealthCheck),
    )
    with split_brain(), ExitStack() as patches:
        for module in stamps, handlers, queries, audit:
            patches.enter_context(patch.object(module, "utc_now", world.now))
        await stack.start("althing", **SETTINGS)
        for _ in range(2):
            await world.add_ledger()
        await asyncio.to_thread(run_state_machine_as_test, Coins, settings=thorough)
        assert await faults(stack) == []
    assert world.seen.keys() >= {
        *("standard peace", "standard void", "staked peace", "staked void", "prize", "jury_fee"),
        *("send_coins", "pay_from_fund", "short", "refused", "forfeited", "forfeited late"),
        *("released", "repeat", "restart", "rebuild"),
    }
