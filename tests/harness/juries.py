"""Short ways to a case, a jury and a verdict. They need the services `juries` and `records`."""

import asyncio
from contextlib import aclosing

from gothi_client import ApiError
from gothi_events import ALTHING, PlayerVerified
from tests.harness.althing import standing
from tests.harness.stack import PATIENCE
from tests.harness.table import Table, skald

INSULT = "You are a witless nithing"


async def enrol(stack, *clients):
    """Verify these players, and put them in the pool. Returns them by their ids."""

    async def one(client):
        player = await standing(stack, client, PlayerVerified())
        await client.juries.serve()
        return player

    return dict(zip(await asyncio.gather(*map(one, clients)), clients, strict=True))


async def new_jurors(stack, count):
    return await enrol(stack, *await asyncio.gather(*(stack.player() for _ in range(count))))


async def insulted(table):
    """Gudrid insults Aud, with whom the classic draw gives her a Comm. Returns the message."""
    await table.play({"Aud": skald("contact")})
    await table.say("Aud", "Gudrid", "Shall we share the pot?")
    return await table.say("Gudrid", "Aud", INSULT)


async def at_stage(stack, client, case, stage):
    """Wait for a case to come to a stage, and return it as this client sees it."""
    batches = stack.bus.log.follow_key(ALTHING, case, 0)
    async with asyncio.timeout(PATIENCE), aclosing(batches):
        async for _ in batches:
            try:
                seen = await client.juries.case(case)
            except ApiError as error:
                if error.code != "unknown_case":  # as it is to all but its accuser, until heard
                    raise
            else:
                if seen.stage == stage:
                    return seen
    raise AssertionError("the log has no end")


async def heard(table):
    """Aud's case against Gudrid, who has won 4 of the pot, waits for her answer. Returns its id."""
    line = await insulted(table)
    case = await table["Aud"].juries.bring(table.game, "Gudrid", "abuse", "Unprovoked.", [line])
    await table.make_peace(Gudrid=4, Aud=3)
    await at_stage(table.stack, table["Aud"], case.id, "answer")
    return case.id


async def summoned(pool, case):
    """Those of a pool who have a vote to seal in a case."""
    seen = await asyncio.gather(*(client.juries.case(case) for client in pool))
    return [client for client, it in zip(pool, seen, strict=True) if "commit" in it.actions]


async def vote(jurors, case, *votes):
    """Have each juror seal his vote, and then reveal it."""
    ballots = [await juror.juries.commit(case, it) for juror, it in zip(jurors, votes, strict=True)]
    await asyncio.gather(*(it.juries.reveal(b) for it, b in zip(jurors, ballots, strict=True)))


async def on_a_jury(stack, juror):
    """A case in which this client has a vote to seal, and its table: Aud accuses Gudrid.

    Nobody else may be in the pool, or he might not be drawn.
    """
    await enrol(stack, juror)
    await new_jurors(stack, 2)
    table = await Table.open(stack)
    case = await heard(table)
    await table["Gudrid"].juries.answer(case, "It was in jest.")
    assert "commit" in (await juror.juries.case(case)).actions
    return case, table
