"""Games in which someone has gone."""

from gothi_cli.logs.verify import verify_file
from gothi_events import SeatOffered
from tests.harness.table import Table, skald


async def without(table, *absent, turns=2):
    """Play turns in which all but these send a sheet. The next turn is open."""
    for _ in range(turns):
        await table.play({it: skald("mask") for it in table.seats if it not in absent})


async def deserted(stack, *absent):
    """A standard game whose third turn is open, and the id of each absent Gothi's vacancy."""
    table = await Table.queued(stack)
    await without(table, *absent)
    offers = await stack.events(table.game, SeatOffered)
    return table, {it.data.gothi: it.data.vacancy for it in offers}


async def verifies(stack, client, game):
    log = stack.folder / f"{game}.jsonl"
    log.write_text(await client.log(game), encoding="utf-8")
    return verify_file(str(log)) == 0
