"""Two real ledgers own one log, and a model says what every balance must be after each step."""

from contextlib import ExitStack
from random import Random
from unittest.mock import patch

import pytest

from gothi_cli.admin import audit
from gothi_ledger import handlers, queries, stamps
from tests.harness.coins import faults
from tests.harness.databases import only_on
from tests.harness.faults import split_brain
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
    world = World(stack, new_database)
    with split_brain(), ExitStack() as patches:
        for module in stamps, handlers, queries, audit:
            patches.enter_context(patch.object(module, "utc_now", world.now))
        await stack.start("althing", **SETTINGS)
        for _ in range(2):
            await world.add_ledger()
        for dice in map(Random, range(5)):
            await (play := Play(world)).begin()
            await play.check()
            for step in dice.choices(STEPS, k=70):
                await step(play, dice)
                await play.check()
        assert await faults(stack) == []
    assert world.seen.keys() >= {
        *("standard peace", "standard void", "staked peace", "staked void", "prize", "jury_fee"),
        *("send_coins", "pay_from_fund", "short", "refused", "forfeited", "forfeited late"),
        *("released", "repeat", "restart", "rebuild"),
    }
