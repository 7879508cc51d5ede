"""Linking, signing and withdrawing, and what the ledger refuses around them."""

from datetime import timedelta
from unittest.mock import patch

import pytest
import siwe.siwe

from gothi_chain.proofs import branch_of
from gothi_chain.spending import Domain
from gothi_chain.tree import Leaf
from gothi_cli.failure import Failure
from gothi_events import LEDGER, ChainFrozen, GameCounted
from gothi_events.chain.events import CHAIN
from gothi_events.coins.requests import PayFromFund
from gothi_events.rpc import Refused
from gothi_events.setting_types import DAY
from gothi_runtime.tasks import utc_now
from tests.bridge.scene import SERVICES, progress, won
from tests.harness.althing import id_of
from tests.harness.chain import GTH, Net
from tests.harness.databases import only_on
from tests.harness.stack import PASSWORD
from tests.harness.table import refused
from tests.ledger import scene

pytestmark = only_on("sqlite")


async def test_a_link_takes_the_wallets_own_signature_of_the_players_own_message_once(net, stack):
    await net.serve(stack, *SERVICES, public_url="https://gothi.example")
    ari, bera, wallet = await stack.player(), await stack.player(), net.wallet()
    with refused(409, "stale_message"):
        await ari.chain.link(wallet.sign_text("anything"))
    message = (await ari.chain.link_message(wallet.address.upper())).message
    parsed, signature = siwe.SiweMessage.from_message(message), wallet.sign_text(message)
    assert (parsed.domain, parsed.address) == ("gothi.example", wallet.account.address)
    assert parsed.chain_id == net.coin.domain.chain_id

    await bera.chain.link_message(wallet.address)
    for client, wrong in (ari, net.wallet().sign_text(message)), (bera, signature):
        with refused(422, "bad_signature"):
            await client.chain.link(wrong)
    later = utc_now() + timedelta(seconds=601)
    with patch.object(siwe.siwe, "utc_now", lambda: later), refused(409, "stale_message"):
        await ari.chain.link(signature)

    http, once = stack.http(ari.token), {"Idempotency-Key": "once"}
    for _ in range(2):
        answer = await http.put(
            "/players/me/wallet/link", json={"signature": signature}, headers=once
        )
        assert answer.status_code == 204
    assert (await ari.coins.wallet()).link.address == wallet.address
    with refused(409, "wallet_taken"):
        await wallet.link(bera)

    await ari.chain.unlink()
    with refused(409, "stale_message"):
        await ari.chain.link(signature)
    with refused(409, "no_wallet"):
        await ari.chain.unlink()
    await net.wallet().link(ari)
    with refused(409, "already_linked"):
        await wallet.link(ari)


async def test_coins_stay_with_their_wallet_through_unlinking_and_deletion(net, stack):
    await net.serve(stack, *SERVICES)
    ari, bera, wallet = await stack.player(), await stack.player(), net.wallet()
    await won(stack, ari)
    await wallet.link(ari)
    await ari.chain.unlink()
    assert (await ari.coins.wallet()).balance == 0
    assert (await ari.coins.supply()).vested == 7
    await wallet.link(bera)
    assert [(it.purpose, it.amount) for it in (await bera.coins.entries()).items] == [("link", 7)]

    await bera.account.delete(PASSWORD)
    await wallet.link(ari)
    assert (await ari.coins.wallet()).vested == 7


async def test_a_signature_pays_once_and_only_for_this_wallet_and_contract(net, stack):
    await net.serve(stack, *SERVICES, max_wallet_changes_per_day=4)
    ari, wallet = await stack.player(), net.wallet()
    await stack.player("Bera")
    with refused(409, "no_wallet"):
        await ari.chain.sign_spending(2, wallet.sign_total(2 * GTH))
    await wallet.link(ari)
    await won(stack, ari)
    await net.until(lambda it: it.pending)
    with refused(409, "signature_needed"):
        await ari.coins.send("Bera", 2)
    elsewhere = Domain(1, net.coin.address).sign(wallet.account, 2 * GTH)
    for wrong in (
        elsewhere,
        net.wallet().sign_total(2 * GTH),
        wallet.sign_total(GTH),
        "0x" + "00" * 65,
    ):
        with refused(422, "bad_signature"):
            await ari.chain.sign_spending(2, wrong)

    signature = wallet.sign_total(2 * GTH)
    await ari.chain.sign_spending(2, f"{signature[:-2]}{int(signature[-2:], 16) - 27:02x}")
    await ari.chain.sign_spending(1, wallet.sign_total(GTH))  # a lower one takes nothing back
    await ari.coins.send("Bera", 2)
    with refused(409, "signature_spent"):
        await ari.chain.sign_spending(2, signature)
    with refused(409, "signature_needed"):
        await ari.coins.send("Bera", "0.000001")
    with refused(409, "insufficient_coins"):
        await ari.chain.withdraw("5.000001")
    await ari.chain.withdraw(1)
    with refused(429, "too_many_wallet_changes"):
        await ari.chain.withdraw(1)

    # The contract takes the signature, though its wallet ended it with 0 or 1.
    await net.next_checkpoint(stack)
    final, pending = (await ari.chain.proofs(wallet.address)).proofs[-2:]
    assert (pending.balance, pending.withdrawal, pending.spent) == (4, 1, 2)
    wallet.do("challenge", *branch_of(wallet.address, final))
    await net.until(lambda it: not it.open_challenges)


async def test_coins_wait_until_the_whole_game_counts_and_the_cap_has_room(tmp_path, stack):
    async with Net.open(tmp_path, games_per_day=1) as net:
        await net.serve(stack, *SERVICES)
        ari, bera = await stack.player(), await stack.player()
        players = [await id_of(stack, it) for it in (ari, bera)]
        game = await scene.standard_game(stack, [*players, *scene.seven()[2:]])
        case = await scene.hold(stack, players[1], game)
        await scene.end(stack, game, Aud=4, Egil=3)
        first, second = await won(stack, ari), await won(stack, ari, counted=False)
        wallet = await ari.coins.wallet()
        assert (wallet.vested, wallet.unvested) == (7, 11)
        statuses = {it.about.id: it.vesting.status for it in (await ari.coins.entries()).items}
        assert statuses == {game: "vesting", first: "vested", second: "vesting"}

        assert await scene.release(stack, case, forfeit=True) == 3 * GTH
        grant = {"player": "operator", "recipient": players[0], "note": "For work"}
        with pytest.raises(Refused, match=r"at most 1 GTH\. The other 5 "):
            await stack.bus.ask(PayFromFund(**grant, amount=2))
        await net.until(lambda it: it.pending)
        net.wait(2 * DAY)
        await stack.event("*", GameCounted, LEDGER, number=3)
        await stack.bus.ask(PayFromFund(**grant, amount=6))
        assert (await ari.coins.wallet()).vested == 24
        await net.settle(stack)
        assert net.coin.view("totalSupply") == 24 * GTH
        await stack.stop()


async def test_a_ledger_older_than_its_chain_takes_wallets_once_its_games_count(net, stack):
    await stack.start(*SERVICES, dispute_window_seconds=0)
    ari, wallet = await stack.player(), net.wallet()
    for call in ari.chain.status(), ari.chain.link_message(wallet.address), ari.chain.withdraw(1):
        with refused(404, "no_chain"):
            await call
    await won(stack, ari, counted=False)
    game = await scene.standard_game(stack, players := scene.seven())
    case = await scene.hold(stack, players[0], game)
    await scene.end(stack, game, Aud=7)

    await net.bridge(stack)
    assert (await ari.coins.wallet()).vested == 7
    with refused(409, "chain_not_ready"):
        await wallet.link(ari)
    await scene.release(stack, case, forfeit=False)
    await net.next_checkpoint(stack)
    await stack.event(game, GameCounted, LEDGER)
    await wallet.link(ari)
    await net.settle(stack)
    assert (await ari.chain.proofs(wallet.address)).proofs[0].balance == 7
    assert net.coin.view("totalSupply") == 16 * GTH


async def test_after_a_freeze_a_leaf_is_not_spent_here_too_and_play_goes_on(net, stack):
    bridge = await net.serve(stack, *SERVICES)
    ari, wallet = await stack.player(), net.wallet()
    await stack.player("Bera")
    await wallet.link(ari)
    await won(stack, ari)
    await wallet.sign_for(ari, 7)
    await net.next_checkpoint(stack)
    await bridge.stop()
    net.wait(30 * DAY)
    wallet.do("freeze")
    net.mine()

    await net.bridge(stack)
    await stack.event(CHAIN, ChainFrozen, LEDGER, checkpoint=1)
    assert (await net.seen(stack)).pending is None
    (proof,) = (await ari.chain.proofs(wallet.address)).proofs
    wallet.do("escape", *branch_of(wallet.address, proof))
    assert wallet.tokens == 7 * GTH
    for call in ari.coins.send("Bera", 1), ari.chain.withdraw(1):
        with refused(409, "chain_frozen"):
            await call
    await ari.chain.unlink()
    assert (await ari.coins.wallet()).balance == 0
    await won(stack, ari)
    await ari.coins.send("Bera", 1)


async def test_a_bridge_that_is_set_up_wrongly_says_how_and_does_not_start(net, stack):
    async def complaint(**settings):
        with pytest.raises(Failure) as failure:
            await stack.start("bridge", **net.settings | settings)
        assert net.operator.key[2:] not in str(failure.value)
        return str(failure.value)

    other = net.wallet()
    assert "needs GOTHI_CHAIN_CONTRACT," in await complaint(chain_contract=None)
    assert "needs GOTHI_CHAIN_URL," in await complaint(chain_url=None)
    assert "one of GOTHI_CHAIN_KEY_FILE and" in await complaint(chain_key=None)
    assert "64 hexadecimal digits" in await complaint(chain_key=net.operator.key + "0")
    assert "cannot be read" in await complaint(chain_key=None, chain_key_file=net.operator.key)
    assert "http://HOST:PORT" in await complaint(chain_url="127.0.0.1:1")
    assert "has no contract at" in await complaint(chain_contract=other.address)
    assert f"the operator is {net.operator.address}" in await complaint(chain_key=other.key)

    used = Net(net.url)
    used.post([Leaf(other.address)])
    assert "of another ledger" in await complaint(**used.settings)
    await net.serve(stack, "ledger")
    assert f"belongs to the contract {net.coin.address}" in await complaint(**used.settings)
    assert (await progress(stack)).contract.address == net.coin.address
