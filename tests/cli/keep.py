"""How the kept files were made. `python -m tests.cli.keep` writes those that are missing."""

import asyncio
import gzip
from pathlib import Path
from tempfile import TemporaryDirectory

from gothi_cli.admin.pausing import cancel, pause, resume
from gothi_events import PhaseExtended
from tests.cli.logbook import KEPT
from tests.harness.stack import Stack
from tests.harness.table import UNHURRIED, Table, assault, conquest, skald, support
from tests.lobby.scenes import answer, people
from tests.seats.scenes import deserted, without


async def acquainted(stack, **terms):
    table = await Table.open(stack, **terms)
    await table.play({name: skald("contact") for name in table.seats})
    await table.say("Aud", "Gunnar", "Njál and Egil ride together. Þögn er gull 🐉")
    return table


async def peace(stack):
    """With a vote to pause, and a bot for a leaver."""
    await stack.start()
    table = await acquainted(stack, substitutes=True)
    for client in table.seats.values():
        await client.seats.vote_to_pause(table.game, seconds=90.5)
    for client in table.seats.values():
        await client.seats.vote_to_resume(table.game)
    await stack.event(table.game, PhaseExtended)
    await without(table, "Thord", turns=1)
    await table.reconcile({it: {} for it in table.seats if it != "Thord"})
    del table.seats["Thord"]
    await table.all_ready("solitary_analysis")
    await table.until("open_comms")
    while (await table.view()).longhouses["Thord"].owner == "Thord":
        await table.play(conquest("Thord", *table.seats))
    await table.make_peace(Aud="3.333333", Njal="3.666667")
    return await table["Aud"].log(table.game)


async def domination(stack):
    await stack.start()
    table = await acquainted(stack)
    while not table.ended:
        owners = {name: it.owner for name, it in (await table.view()).longhouses.items()}
        target = next(name for name, owner in owners.items() if owner != "Njal")
        sheets = {owner: {"kinsmen": {}} for owner in owners.values() if owner != target}
        for company, owner in owners.items():
            if owner != target:
                order = assault(target) if company == "Njal" else support("Njal", target)
                sheets[owner]["kinsmen"][company] = order
        await table.play(sheets)
    return await table["Njal"].log(table.game)


async def winter(stack):
    """A spectator's log, with draws and redacted Intel."""
    await stack.start(turn_limit=3)
    table = await acquainted(stack, phases=UNHURRIED | {"order_entry": 3600})
    for line in ("Is it Thord, then?", "It is.", "Tonight."):
        await table.say("Gunnar", "Aud", line)
    spies = {name: skald("intercept") for name in ("Gudrid", "Hallgerd", "Thord")}
    await table.play(conquest("Thord", "Njal", "Aud", "Egil") | spies)
    await table.play({"Aud": skald("recon", gothi="Njal"), "Njal": skald("mask")})
    return await table.spectator.log(table.game)


async def void(stack):
    await stack.start()
    table = await acquainted(stack)
    while not table.ended:
        await table.play({})
    return await table["Aud"].log(table.game)


async def cancelled(stack):
    """After an operator's pause, with a sheet that is never reconciled."""
    await stack.start()
    table = await acquainted(stack)
    await pause(stack.bus, table.game, 3600)
    await resume(stack.bus, table.game)
    await table.order("Aud", skald("mask"))
    await cancel(stack.bus, table.game)
    await table.until("open_comms")
    return await table["Aud"].log(table.game)


async def export(stack):
    """Each way in which the ledger empties an escrow."""
    await stack.start(burn_bloodless_peace=True)
    table, offers = await deserted(stack, "Njal")
    table.seats["Njal"] = await stack.player()
    await table["Njal"].seats.take_vacancy(offers["Njal"])
    await table.play(conquest("Thord", "Njal", "Aud", "Egil"))
    await table.make_peace(Njal="4.5", Aud="2.5")

    await (await Table.queued(stack)).make_peace(Egil=7)
    await cancel(stack.bus, (await Table.queued(stack)).game)

    *players, doubter = await people(stack, 8, coins=1)
    made = await players[0].create_game(phases=UNHURRIED, early_advance=True, stake="0.25")
    await doubter.take_seat(made.id, made.invite)
    await doubter.lobby.leave_table(made.id)
    for player in players[1:]:
        await player.take_seat(made.id, made.invite)
    await answer(players)
    table = await Table.of(stack, made.id, players)
    first, second, *_ = table.seats
    await table.make_peace(**{first: 1, second: "0.75"})

    await cancel(stack.bus, (await Table.staked(stack, players, "0.5")).game)
    table = await Table.open(stack, players)
    await table.make_peace(Aud=7)
    return b"".join([line async for line in players[0].export()]).decode()


async def main():
    for scene in peace, domination, winter, void, cancelled, export:
        if not (file := KEPT / f"{scene.__name__}.jsonl.gz").exists():
            with TemporaryDirectory() as folder:
                async with Stack.open(Path(folder)) as stack:
                    text = await scene(stack)
            file.write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    asyncio.run(main())
