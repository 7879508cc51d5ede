"""Fields of entrants, and rounds played to a quick peace."""

import asyncio
from contextlib import aclosing

from gothi_events import ALTHING, EntrantsTold, RoundDrawn
from tests.harness.althing import id_of
from tests.harness.stack import PATIENCE, told
from tests.harness.table import UNHURRIED, skald

QUICK = {"phases": UNHURRIED, "early_advance": True, "break_seconds": 0}


async def field_of(stack, count):
    """Clients by their players' ids."""
    clients = await asyncio.gather(*(stack.player() for _ in range(count)))
    return {await id_of(stack, it): it for it in clients}


async def all_enter(field, tournament):
    await asyncio.gather(*(it.tournaments.enter(tournament) for it in field.values()))


async def nth(stack, key, kind, number):
    """Wait for a key to have so many events of a kind, and return the last one's fact."""
    batches = stack.bus.log.follow_key(ALTHING, key, 0)
    async with asyncio.timeout(PATIENCE), aclosing(batches):
        async for batch in batches:
            for record in batch:
                number -= isinstance(record.event.data, kind)
                if not number:
                    return record.event.data
    raise AssertionError("the log has no end")


async def tables_of(stack, tournament, number):
    return (await nth(stack, tournament, RoundDrawn, number)).tables


async def settled(stack, tournament):
    await nth(stack, tournament, EntrantsTold, 1)


async def make_peace(game, clients, shares):
    """End a game in its first turn. `clients` and `shares` are by player."""
    await told(next(iter(clients.values())), game, "phase.started")
    gothi = {player: (await it.game(game)).you.gothi for player, it in clients.items()}
    sheet = skald("sue_for_peace", allocation={gothi[it]: str(n) for it, n in shares.items()})
    await asyncio.gather(
        *(it.submit_orders(game, 1, sheet, ready="open_comms") for it in clients.values())
    )
