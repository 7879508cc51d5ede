"""Short ways to fill the lobby."""

import asyncio

from gothi_events import ALTHING, GameRecorded, ResultEntered
from gothi_events.records.events import Tenure
from gothi_events.subjects import new_game_id, shard
from gothi_runtime.tasks import utc_now
from tests.harness.althing import id_of, record
from tests.harness.coins import fund
from tests.harness.stack import PATIENCE


async def people(stack, count, coins=0):
    players = await asyncio.gather(*(stack.player() for _ in range(count)))
    for player in players if coins else ():
        await fund(stack, player, coins)
    return players


async def me_once(client, holds):
    async with asyncio.timeout(PATIENCE):
        while not holds(me := await client.me()):
            pass
    return me


async def answer(players):
    assert all(await asyncio.gather(*(it.lobby.answer_roll_call() for it in players)))


async def has_played(stack, client, sheets, turns):
    player, now = await id_of(stack, client), utc_now()
    tenure = Tenure(gothi="Aud", player=player, turns=turns, sheets=sheets, payout=0, longhouses=0)
    game = GameRecorded(
        kind="standard",
        format="blitz",
        pot=7,
        started_at=now,
        ended_at=now,
        turns=turns,
        ending="winter",
        tenures=(tenure,),
    )
    await record(stack, new_game_id([shard(0)]), game)
    await stack.event(player, ResultEntered, ALTHING)
