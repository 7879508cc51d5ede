"""`gothi admin` on a ledger that has a chain, with a real bridge and node."""

import asyncio
import json
from unittest.mock import patch

from gothi_cli.admin import cut
from gothi_cli.admin.audit import audit
from gothi_events import LEDGER, CheckpointBuilt, CoinsPaid, WalletDebited
from gothi_events.chain.requests import GetTroubles
from tests.harness.chain import Net
from tests.harness.coins import event, faults, fund
from tests.harness.stack import ALL, PATIENCE, Stack


async def test_each_command_knows_the_chain_and_a_restored_ledger_goes_on(admin, tmp_path):
    async with Net.open(tmp_path) as net:
        wallet, file, data = net.wallet(), tmp_path / "backup", tmp_path / "restored"
        async with Stack.open(tmp_path / "data") as stack:
            await net.serve(stack, *ALL)
            aud, egil = await stack.player(), await stack.player()
            await wallet.link(aud)
            await fund(stack, aud, 8, counted=True)
            await wallet.sign_for(aud, 1)
            await a_cut_keeps_a_debit_with_its_payment(stack, aud, egil)
            await aud.chain.withdraw(4)
            await net.settle(stack)
            await net.next_checkpoint(stack)  # now only the bucket has the withdrawal's proof
            proofs = await aud.chain.proofs(wallet.address)
            assert [it.status for it in proofs.withdrawals] == ["claimable"]
            assert await faults(stack) == []
            assert (await admin("audit", data=stack.folder)).stdout.splitlines()[1:] == [
                "Players hold 4, escrows 0, and the developers' fund 0.",
                "On chain are 4, and unlinked wallets hold 0. Games that count: 1.",
                f"The contract is {net.coin.address} on chain 31337.",
                "OK: the ledger is sound.",
            ]
            assert (await admin("rebuild", "bridge", data=stack.folder)).returncode == 0
            assert await problems(admin, stack) == []
            assert (await admin("backup", file, data=stack.folder)).returncode == 0
            await a_checkpoint_under_another_hash_is_found(stack)

        done = await admin("restore", file, data=data)
        assert (done.returncode, done.stderr[:33]) == (0, "WARNING: This ledger has a chain.")
        async with Stack.open(data) as stack:
            assert wallet.address in await (await stack.bus.bucket("gothi_withdrawals")).keys()
            await stack.start("althing", "gateway", "ledger")
            assert "Nobody serves bridge." in await problems(admin, stack)
            await net.bridge(stack)
            await net.seen(stack)
            assert await stack.client().chain.proofs(wallet.address) == proofs
            await net.next_checkpoint(stack)
            assert (await audit(stack.bus)).findings == []


async def test_the_status_names_a_bridge_that_has_no_gas(admin, tmp_path):
    async def status_once(is_failing):
        async with asyncio.timeout(PATIENCE):  # no event says so
            while bool((await stack.bus.ask(GetTroubles())).items) != is_failing:
                pass
        return await problems(admin, stack)

    async with Net.open(tmp_path) as net, Stack.open(tmp_path / "data") as stack:
        net.client.ask("anvil_setBalance", net.operator.address, "0x0")
        await net.serve(stack, *ALL)
        await fund(stack, await stack.player(), 8, counted=True)
        cause = f"{net.operator.address} has too little ether for gas."
        assert await status_once(is_failing=True) == [f"The bridge cannot post or answer: {cause}"]
        net.client.ask("anvil_setBalance", net.operator.address, hex(10**20))
        assert await status_once(is_failing=False) == []


async def problems(admin, stack):
    status = json.loads((await admin("status", "--json", data=stack.folder)).stdout)
    assert "bridge" in {it["service"] for it in status["owners"]}
    return status["problems"]


async def a_cut_keeps_a_debit_with_its_payment(stack, sender, recipient):
    log = stack.bus.log
    before = await cut._ends(stack.bus, await log.streams())
    await sender.coins.send((await recipient.me()).id, 1)
    torn = before | {LEDGER: await log.head(LEDGER, topic=CoinsPaid.TOPIC)}
    with patch.object(cut, "_ends", side_effect=[before, dict(torn)]):
        end = (await cut.take_cut(stack.bus))[LEDGER]
    assert end == torn[LEDGER] + 1
    assert isinstance((await log.at(LEDGER, end)).event.data, WalletDebited)


async def a_checkpoint_under_another_hash_is_found(stack):
    *_, last = await stack.events("*", CheckpointBuilt, LEDGER)
    await stack.bus.log.append(LEDGER, [event(key := "0x" + "1" * 64, last.data)])
    ((place, fault),) = (await audit(stack.bus)).findings
    assert place.endswith(key) and fault.endswith("do not give its hash")
