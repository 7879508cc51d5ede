"""Each service that takes a player's coins asks for his wallet's signature first."""

from decimal import Decimal

import pytest

from gothi_events import LEDGER, WalletDebited
from tests.bridge.scene import won
from tests.harness.chain import GTH
from tests.harness.databases import only_on
from tests.harness.juries import at_stage, insulted, new_jurors, vote
from tests.harness.table import Table, refused


@only_on("sqlite")
@pytest.mark.also("juries", "records", "tournaments")
async def test_an_entry_a_bond_and_an_appeal_each_need_a_signature(net, stack):
    await net.serve(stack)
    table, jurors = await Table.open(stack), list((await new_jurors(stack, 3)).values())
    aud, gudrid, auds, gudrids = table["Aud"], table["Gudrid"], net.wallet(), net.wallet()
    for client, wallet in (aud, auds), (gudrid, gudrids):
        await wallet.link(client)
        await won(stack, client)
        await net.next_checkpoint(stack)
        net.wait(3600)

    async def once_signed(client, wallet, amount, action):
        with refused(409, "signature_needed"):
            await action()
        await wallet.sign_for(client, amount)
        return await action()

    cup = await jurors[0].tournaments.create("The Cup", stake=2)
    await once_signed(aud, auds, 2, lambda: aud.tournaments.enter(cup.id))
    await aud.tournaments.withdraw(cup.id)  # a refund does not revive the signature

    report = table.game, "Gudrid", "abuse", "Unprovoked.", [await insulted(table)]
    case = await once_signed(aud, auds, "0.1", lambda: aud.juries.bring(*report))
    await table.make_peace(Aud=7)
    await at_stage(stack, gudrid, case.id, "answer")
    await gudrid.juries.answer(case.id, "It was in jest.")
    await vote(jurors, case.id, *["warning"] * 3)
    await at_stage(stack, gudrid, case.id, "appeal")
    appealed = await once_signed(gudrid, gudrids, "0.7", lambda: gudrid.juries.appeal(case.id))
    assert appealed.deposit == Decimal("0.7")

    debits = await stack.events("*", WalletDebited, LEDGER)
    assert [(it.subject, it.data.spent / GTH) for it in debits] == [
        (auds.address, 2),
        (auds.address, 2.1),
        (gudrids.address, 0.7),
    ]
