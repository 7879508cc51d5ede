"""From a game to tokens and back, on a real node."""

from decimal import Decimal

from gothi_events import LEDGER, DepositCredited, EscrowSettled, GameCounted, WalletDebited
from gothi_events.chain.values import CUSTODY
from tests.harness.chain import GTH
from tests.harness.coins import faults, fund
from tests.harness.table import Table, refused


async def agrees(net, stack, wallets):
    """With nothing on its way, the contract, its last final tree and the ledger say the same."""
    client, games = stack.client(), len(await stack.events("*", GameCounted, LEDGER))
    supply, status = await client.coins.supply(), net.coin.status()
    assert net.coin.view("totalSupply") == 8 * GTH * games == supply.total * GTH
    assert (await client.chain.status()).supply == supply.total
    inside = supply.vested + supply.unvested + supply.in_escrow + supply.developers
    leaves = {}
    for address in (CUSTODY, *(it.address for it in wallets)):
        proofs = (await client.chain.proofs(address)).proofs
        leaves[address] = sum(it.balance for it in proofs if it.checkpoint == status.final)
    assert sum(leaves.values()) == inside == Decimal(status.balances) / GTH
    return leaves


async def test_winnings_vest_are_withdrawn_sent_as_tokens_deposited_and_staked(net, stack):
    await net.serve(stack)
    auds, egils = net.wallet(), net.wallet()
    table = await Table.queued(stack)
    aud, egil = table["Aud"], table["Egil"]
    await auds.link(aud)
    await table.make_peace(Aud="5.5", Njal="1.5")
    await stack.event(table.game, GameCounted, LEDGER)
    assert (await aud.coins.wallet()).vested == Decimal("5.5")
    await net.settle(stack)
    assert await agrees(net, stack, [auds]) == {auds.address: 5.5, CUSTODY: 2.5}

    async def withdrawals():
        found = (await aud.chain.proofs(auds.address)).withdrawals
        return [(it.amount, it.status) for it in found]

    assert (await aud.chain.withdraw(4)).amount == -4
    assert await withdrawals() == [(4, "waiting")]
    await net.next_checkpoint(stack)
    assert await withdrawals() == [(4, "pending")]
    await net.settle(stack)  # by now its proof is of a tree that the bridge has let go
    assert await withdrawals() == [(4, "claimable")]
    auds.claim(await aud.chain.proofs(auds.address))
    assert auds.tokens == 4 * GTH == (await aud.coins.supply()).on_chain * GTH

    auds.do("transfer", egils.address, 3 * GTH)
    egils.do("deposit", 3 * GTH)  # from an address that the server has never heard of
    net.mine()
    await stack.event(egils.address, DepositCredited, LEDGER)
    await net.settle(stack)
    assert await withdrawals() == []
    leaves = await agrees(net, stack, [auds, egils])
    assert leaves == {auds.address: 1.5, egils.address: 3, CUSTODY: 2.5}
    assert net.coin.view("balanceOf", net.coin.address) == 7 * GTH

    await egils.link(egil)
    assert (await egil.coins.wallet()).vested == 3
    with refused(409, "signature_needed"):
        await egil.create_game(stake=1)
    players = [egil, *(it for it in table.seats.values() if it is not egil)]
    net.wait(3600)  # the cap has had no room since the last checkpoint
    await fund(stack, aud, 8, counted=True)
    await auds.sign_for(aud, 5)
    for other in (it for it in players if it not in (aud, egil)):
        await aud.coins.send((await other.me()).id, 1)
    await auds.sign_for(aud, 1)
    await egils.sign_for(egil, 1)
    staked = await Table.staked(stack, players, 1)
    (debit,) = await stack.events(egils.address, WalletDebited, LEDGER)
    assert (debit.data.spent, debit.data.signature) == (GTH, egils.sign_total(GTH))
    await net.settle(stack)
    leaves = await agrees(net, stack, [auds, egils])
    assert leaves == {auds.address: 3.5, egils.address: 2, CUSTODY: 9.5}

    await staked.make_peace(**{next(k for k, it in staked.seats.items() if it is egil): 7})
    await stack.event(staked.game, EscrowSettled, LEDGER)
    await net.settle(stack)
    leaves = await agrees(net, stack, [auds, egils])
    assert leaves == {auds.address: 3.5, egils.address: 9, CUSTODY: 2.5}
    assert await faults(stack) == []
