"""Nodes as they are: they reorganize, lose and keep transactions, limit logs, and go down."""

import pytest
from aiohttp import web
from eth_account.typed_transactions import TypedTransaction
from hexbytes import HexBytes
from prometheus_client import REGISTRY

from gothi_chain.proofs import branch_of
from gothi_chain.transactions import GWEI
from gothi_events import LEDGER, CheckpointBuilt, DepositCredited
from tests.bridge.scene import SERVICES, declined, progress, with_tokens, won
from tests.harness.chain import GTH, WINDOW
from tests.harness.databases import only_on

pytestmark = only_on("sqlite")


async def credited(stack):
    events = await stack.events("*", DepositCredited, LEDGER)
    return [(it.data.request, it.subject, it.data.transfers[0].millionths) for it in events]


def offers(go):
    """The nonce and the highest fee of each transaction that was sent."""
    sent = (
        TypedTransaction.from_bytes(HexBytes(it)) for (it,) in go.made("eth_sendRawTransaction")
    )
    return [(it.as_dict()["nonce"], it.as_dict()["maxFeePerGas"]) for it in sent]


def failing(step):
    return REGISTRY.get_sample_value("gothi_bridge_failing", {"step": step})


@pytest.mark.parametrize("confirmations", [None, 2])
async def test_a_reorganization_across_a_deposit_credits_what_the_final_chain_has(
    net, go, stack, confirmations
):
    await net.serve(stack, *SERVICES, chain_url=go.url, chain_confirmations=confirmations)
    client, wallet = await with_tokens(net, stack)
    wallet.do("transfer", (other := net.wallet()).address, GTH)

    fork = net.client.ask("evm_snapshot")
    wallet.do("deposit", 3 * GTH)
    net.mine(1)
    await go.rounds()
    assert net.coin.status().requests == 1 and await credited(stack) == []

    net.client.ask("evm_revert", fork)
    other.do("deposit", GTH)  # it takes the other's number, and the other comes again behind it
    wallet.do("deposit", 3 * GTH)
    net.mine()
    await stack.event(wallet.address, DepositCredited, LEDGER)
    await net.settle(stack)
    assert await credited(stack) == [(1, other.address, GTH), (2, wallet.address, 3 * GTH)]
    assert (await client.coins.wallet()).vested == 5
    assert net.coin.status().balances == net.coin.view("balanceOf", net.coin.address) == 7 * GTH


async def test_checkpoints_that_a_reorganization_undid_are_made_final_and_posted_again(
    net, go, stack
):
    await net.serve(stack, *SERVICES, chain_url=go.url)
    client, wallet = await stack.player(), net.wallet()
    await wallet.link(client)
    await won(stack, client)
    await net.until(lambda it: it.pending)
    fork = net.client.ask("evm_snapshot")
    await client.chain.withdraw(2)
    assert (await net.next_checkpoint(stack)).posted == 2

    net.client.ask("evm_revert", fork)
    assert net.coin.status().final == 0
    await net.settle(stack)
    wallet.claim(await client.chain.proofs(wallet.address))
    assert (wallet.tokens, net.coin.view("totalSupply")) == (2 * GTH, 8 * GTH)


async def test_after_a_reorganization_of_final_blocks_no_checkpoint_is_posted(
    net, go, stack, capsys
):
    """Whoever's deposit took the place of the credited one could challenge it, and win."""
    await net.serve(stack, *SERVICES, chain_url=go.url)
    _, wallet = await with_tokens(net, stack)
    wallet.do("transfer", (other := net.wallet()).address, GTH)
    fork, posted = net.client.ask("evm_snapshot"), net.coin.status().posted
    wallet.do("deposit", GTH)
    net.mine()
    await stack.event(wallet.address, DepositCredited, LEDGER)

    net.client.ask("evm_revert", fork)
    other.do("deposit", GTH)
    net.wait(WINDOW)
    await net.until(lambda it: it.final == posted)
    await go.rounds()
    assert net.coin.status().posted == posted and failing("contract")
    assert "taken for final have been replaced" in "".join(capsys.readouterr())


async def test_a_stuck_transaction_is_outbid_up_to_the_limit_and_a_dropped_one_sent_again(
    net, go, stack
):
    quick = {"chain_url": go.url, "chain_resend_seconds": 0.001, "chain_max_fee_gwei": 6}
    bridge = await net.serve(stack, *SERVICES, **quick)
    nonce = net.operator.signer.nonce()
    net.client.ask("evm_setAutomine", False)
    await won(stack, await stack.player())
    await go.more("eth_sendRawTransaction", 3)
    nonces, fees = zip(*offers(go)[:3], strict=True)
    assert set(nonces) == {nonce} and fees[1] > 1.1 * fees[0] and fees[2] > 1.1 * fees[1]

    await bridge.stop()  # the next one knows nothing of what is in the pool
    await net.bridge(stack, **quick)
    await go.more("eth_sendRawTransaction", 8)
    assert max(offers(go)) == (nonce, 6 * GWEI) == offers(go)[-1]

    net.client.ask("anvil_dropAllTransactions")
    await go.more("eth_sendRawTransaction", 2)
    net.mine(1)
    assert net.coin.status().posted == 1
    await go.rounds()
    assert net.operator.signer.nonce("pending") == nonce + 1
    assert len(await stack.events("*", CheckpointBuilt, LEDGER)) == 2  # one for each bridge


async def test_deposits_and_challenges_are_found_through_a_node_that_limits_its_logs(
    net, go, stack
):
    async def narrow(call):
        if call["method"] == "eth_getLogs":
            (wanted,) = call["params"]
            if int(wanted["toBlock"], 16) - int(wanted["fromBlock"], 16) >= 5:
                return declined("query exceeds max block range 5")
        return None

    go.meddle = narrow
    bridge = await net.serve(stack, *SERVICES, chain_url=go.url)
    client, wallet = await with_tokens(net, stack)
    await bridge.stop()
    for _ in range(3):
        wallet.do("deposit", GTH)
        net.mine(12)
    await net.bridge(stack, chain_url=go.url)
    await stack.event(wallet.address, DepositCredited, LEDGER, request=3)
    assert await credited(stack) == [(n, wallet.address, GTH) for n in (1, 2, 3)]

    await net.seen(stack)
    final, _ = (await client.chain.proofs(wallet.address)).proofs[-2:]
    wallet.do("challenge", *branch_of(wallet.address, final))
    await net.until(lambda it: not it.open_challenges)


async def test_a_gap_in_a_nodes_logs_is_not_jumped(net, go, stack):
    async def forgetful(call):
        answer = await go.pass_on(call)
        return (
            answer | {"result": answer["result"][1:]} if call["method"] == "eth_getLogs" else answer
        )

    await net.serve(stack, *SERVICES, chain_url=go.url)
    _, wallet = await with_tokens(net, stack)
    go.meddle = forgetful
    wallet.do("deposit", GTH)
    wallet.do("deposit", 2 * GTH)
    net.mine()
    await go.rounds()
    assert (await progress(stack)).requests == 0 and failing("ledger")
    go.meddle = None
    await stack.event(wallet.address, DepositCredited, LEDGER, request=2)
    assert await credited(stack) == [(1, wallet.address, GTH), (2, wallet.address, 2 * GTH)]


async def test_with_the_node_down_the_server_starts_and_proofs_are_served(net, go, stack):
    async def down(_):
        return web.Response(status=502)

    go.meddle = down
    await stack.start(*SERVICES, dispute_window_seconds=0)
    await stack.start("bridge", **net.settings | {"chain_url": go.url})
    await go.more("eth_chainId", 2)
    assert failing("node")
    go.meddle = None
    await go.rounds()
    client, wallet = await stack.player(), net.wallet()
    await wallet.link(client)
    await won(stack, client)
    await client.chain.withdraw(1)
    await net.settle(stack)

    go.meddle = down
    await go.more("eth_getBlockByNumber", 2)
    (withdrawal,) = (await client.chain.proofs(wallet.address)).withdrawals
    assert (withdrawal.amount, withdrawal.status) == (1, "claimable")
