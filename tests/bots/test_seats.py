"""The server's own bots, in a game with a person."""

import asyncio

from gothi_bots import SimplePolicy, View
from tests.harness.stack import PATIENCE
from tests.harness.table import UNHURRIED


async def test_a_person_plays_with_six_bots_to_the_end(server):
    person = await server.player()
    game = (await person.create_game(bots=6, phases=UNHURRIED, early_advance=True)).id
    async with asyncio.timeout(PATIENCE):
        async for item in person.feed(game):
            if item.type != "phase.started" or item.data.phase not in UNHURRIED:
                continue
            view = await person.game(game)
            if not view.you.living:
                continue
            if view.phase == "open_comms":
                move = SimplePolicy().play(View(game=view, options=await person.options(game)))
                await person.submit_orders(game, view.turn, move.sheet)
            await person.ready(game, view.turn, view.phase)

    view = await person.game(game)
    assert (view.status, sum(view.ending.payout.values())) == ("ended", 7)
    assert len((await person.report(game, 1)).skalds) == 7
    assert "gothi.message.sent" in await person.log(game)
