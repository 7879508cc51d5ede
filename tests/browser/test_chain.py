"""A linked wallet's pages, on a real node with a real bridge."""

import json
import re
import time
from decimal import Decimal

import pytest_asyncio
from playwright.async_api import expect

from gothi_chain.proofs import branch_of
from gothi_events import LEDGER, DepositCredited, GameCounted
from gothi_events.chain.api import Proofs
from gothi_events.chain.events import CHAIN, ChainFrozen
from gothi_events.setting_types import DAY
from gothi_rules.names import CLASSIC_NAMES
from tests.browser.ethereum import Extension
from tests.harness.althing import id_of
from tests.harness.chain import GTH, Net
from tests.harness.coins import fund
from tests.harness.juries import INSULT, at_stage, insulted, new_jurors, vote
from tests.harness.table import Table
from tests.ledger import scene

COINS = "gateway", "althing", "ledger", "notifications"
CALM = {"chain_poll_seconds": 0.25}  # a browser is slow, and each round of the bridge costs CPU


@pytest_asyncio.fixture(loop_scope="session")
async def net(tmp_path):
    async with Net.open(tmp_path) as net:
        yield net


async def funded(stack, client, amount):
    await fund(stack, client, amount)
    await stack.event("*", GameCounted, LEDGER)


async def refused(person, button, words, status="none"):
    with person.failing_requests(status):
        await person.press(button)
        await expect(person.page.get_by_role("alert").filter(has_text=words)).to_be_visible()


async def looks_again(person):
    """As on coming back to the tab, which spares the test the page's own pace."""
    await person.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


async def goes(person, address):
    """By the client's own router, since loading the page anew costs far more."""
    await person.page.evaluate(
        "async (to) => (await import('/static/js/router.js')).go(to)", address
    )


async def has_tokens(person, amount):
    await expect(person.page.locator(".tokens strong")).to_have_text(amount)


async def asked_to_sign(person, button, amount):
    with person.failing_requests("409"):
        await person.press(button)
        await expect(
            person.page.get_by_role("dialog", name=f"Sign for {amount} GTH")
        ).to_be_visible()


async def test_coins_are_linked_withdrawn_claimed_deposited_and_taken_from_a_frozen_chain(
    net, stack, visit
):
    bridge = await net.serve(stack, *COINS, **CALM)
    ari, ether = await stack.player("Ari"), Extension(net)
    wallet, chain = ether.wallet, ether.chain
    await funded(stack, ari, 8)
    him = await visit("/wallet", token=ari.token)
    page = him.page
    await him.sees("This server holds your coins")
    await him.look("chain-offer")
    await him.press("Link a wallet…")
    await him.sees("Lose its key, and they are lost.")
    await refused(him, "Sign and link", "This browser has no Ethereum wallet")
    await him.look("chain-link")

    await ether.install(page)
    await page.reload()
    await him.press("Link a wallet…")
    ether.refuses = {"personal_sign": 4001}
    await refused(him, "Sign and link", "You declined in your wallet")
    ether.refuses = {}
    await him.press("Sign and link")
    await has_tokens(him, "0")
    assert (await ari.coins.wallet()).link.address == wallet.address

    await page.get_by_label("GTH to withdraw").fill("9")
    await refused(him, "Withdraw", "You can withdraw at most 8 GTH", "409")
    await page.get_by_label("GTH to withdraw").fill("4.100001")
    await him.button("Withdraw").dblclick()
    await him.sees("Waiting for checkpoint")
    await him.sees("Withdrawn to your wallet")
    await net.next_checkpoint(stack)
    await looks_again(him)
    await him.sees(re.compile(r"Pending in checkpoint \d, until"))
    await net.next_checkpoint(stack)
    await ari.chain.withdraw(1)
    await looks_again(him)
    await him.sees("Ready to claim")
    await him.look("chain-linked")

    async with page.expect_download() as saving:
        await him.press("Save my proof")
    file = await saving.value
    await him.sees(f"gothi chain verify {file.suggested_filename}")
    saved = (await file.path()).read_text()
    assert json.loads(saved) == (await stack.http().get(f"/chain/proofs/{wallet.address}")).json()
    proof = Proofs.model_validate_json(saved).proofs[0]
    assert proof.siblings and net.coin.has(proof.checkpoint, branch_of(wallet.address, proof))

    ether.selected = net.wallet()
    await refused(him, "Claim", f"Select the linked one, {wallet.address[:6]}")
    ether.selected, ether.chain = wallet, 1
    await looks_again(him)
    await him.sees("its tokens are not shown")
    for code, words in (4902, f"does not know chain {chain}"), (4001, "is on another chain"):
        ether.refuses = {"wallet_switchEthereumChain": code}
        await refused(him, "Claim", words)
    await him.look("chain-elsewhere")
    ether.refuses = {}
    assert ether.transactions == 0
    await him.press("Claim")
    await has_tokens(him, "4.100001")
    await expect(him.button("Claim")).to_have_count(0)
    assert wallet.tokens == 4_100_001
    await him.press("Show GTH in my wallet")
    await him.hears("Your wallet lists GTH now.")
    token = {"address": net.coin.address, "symbol": "GTH", "decimals": net.coin.view("decimals")}
    assert ether.watched == {"type": "ERC20", "options": token}

    amount = page.get_by_label("GTH to deposit")
    await amount.fill("5")
    await refused(him, "Deposit", "too few tokens")
    assert ether.transactions == 1
    ether.before_sending = lambda: wallet.do("transfer", net.operator.address, 1_100_001)
    await amount.fill("4")
    await refused(him, "Deposit", "Your deposit of 4 GTH failed on the chain")
    ether.before_sending, ether.held = lambda: None, []
    await amount.fill("2e0")
    await him.press("Deposit")
    await him.sees("Your deposit of 2 GTH is sent, and waits for a block.")
    await page.clock.set_system_time(time.time() + 90)
    await page.reload()
    await him.sees("It is slow, and nothing is lost.")
    await expect(him.button("Deposit")).to_be_disabled()
    await him.look("chain-slow")
    ether.release()
    await him.sees("It is credited once its block is final")  # by its own looking
    await goes(him, "/wallet")
    await him.sees("It is credited once its block is final")
    await him.look("chain-deposit")
    net.mine()
    await stack.event(wallet.address, DepositCredited, LEDGER)
    await looks_again(him)
    await him.sees("Deposited from your wallet")
    await expect(page.get_by_text("It is credited once")).to_have_count(0)

    await net.settle(stack)
    await him.follow("Supply")
    await him.sees(net.coin.address)
    await him.sees("The contract has minted 8 GTH.")
    await him.sees("The contract is unaudited.")
    await expect(page.get_by_role("row", name="On the chain")).to_contain_text("3.100001")
    await him.look("chain-supply")
    await goes(him, "/account/data")
    await him.sees("Your vested 4.899999 GTH stay with your linked wallet.")
    await him.look("chain-deletion")

    await bridge.stop()
    with him.failing_requests("503"):
        await goes(him, "/supply")
        await him.sees("bridge to the chain is down")
        await goes(him, "/wallet")
        await him.sees("bridge to the chain is down")
        await him.sees("Deposited from your wallet")
        await amount.fill("0.75")
        await him.press("Deposit")
        await has_tokens(him, "0.25")
        await him.look("chain-bridge-down")
        net.wait(30 * DAY)
        wallet.do("freeze")
        net.mine()
        await net.bridge(stack, **CALM)
        await stack.event(CHAIN, ChainFrozen, LEDGER)
        await net.seen(stack)
        await goes(him, "/wallet")
        await him.sees("Deposits of 0.75 GTH")
    await him.look("chain-frozen")
    for button, tokens in ("Take back", "1"), ("Claim", "2"), ("Take out", "6.899999"):
        await him.press(button)
        await has_tokens(him, tokens)
    await goes(him, "/wallet")
    await has_tokens(him, "6.899999")
    await expect(him.button(re.compile("^Take"))).to_have_count(0)
    await him.press("Unlink…")
    await him.look("chain-unlink")
    await him.press("Unlink the wallet")
    await him.sees("no wallet can be linked")
    await him.sees("Stayed with the wallet that you unlinked")


async def test_a_linked_player_signs_wherever_he_spends(net, stack, visit):
    bridge = await net.serve(stack, **CALM)
    table, ether = await Table.queued(stack), Extension(net)
    aud, bera = table["Aud"], await stack.player("Bera")
    await funded(stack, aud, 8)
    await ether.wallet.link(aud)
    him = await visit("/rules", token=aud.token)
    page = him.page
    await ether.install(page, among_others=True)

    await page.goto("/wallet/send?to=Bera")
    await page.get_by_label("Amount").fill("1.1")
    await him.press("Review")
    await asked_to_sign(him, "Send 1.1 GTH", "1.1")
    await refused(him, "Cancel", "You cancelled, so nothing was spent.")
    await asked_to_sign(him, "Send 1.1 GTH", "1.1")
    await refused(him, "Sign and go on", "Unlock it")
    await page.get_by_label("Which of this browser").select_option(label="<b>Own</b>")
    ether.refuses = {"eth_signTypedData_v4": 4001}
    await refused(him, "Sign and go on", "You declined")
    ether.refuses = {}
    await bridge.stop()
    await refused(him, "Sign and go on", "bridge to the chain is down", "503")
    await net.bridge(stack, **CALM)
    await net.seen(stack)
    await him.press("Hand it in")
    await him.sees("Sent to Bera")
    assert (await bera.coins.wallet()).vested == Decimal("1.1")

    await goes(him, "/tables/new")
    await page.get_by_label("Play for coins").check()
    await page.get_by_label("stake, in GTH").fill("2.2")
    await asked_to_sign(him, "Make the table", "2.2")
    await him.sees("in millionths, as 3300000.")
    await him.look("chain-sign")
    await him.press("Sign and go on")
    await him.sees("Each player stakes 2.2 GTH")

    made = await bera.create_game(stake="0.010001")
    await goes(him, f"/games/{made.id}#{made.invite}")
    await asked_to_sign(him, "Stake 0.010001 GTH and sit", "0.010001")
    await him.press("Sign and go on")
    await him.sees("Send this link to your friends")

    await goes(him, "/tournaments/new")
    await page.get_by_label("Name", exact=True).fill("Yule")
    await page.get_by_label("Play for coins").check()
    await him.press("Announce the tournament")
    await asked_to_sign(him, "Stake 1 GTH and enter", "1")
    await him.press("Sign and go on")
    await him.sees("You have entered")

    await insulted(table)
    await goes(him, f"/cases/new?game={table.game}&gothi=Gudrid")
    await page.get_by_role("radio", name="Abuse").check()
    await page.get_by_label("What happened").fill("Unprovoked.")
    await page.get_by_role("checkbox", name=INSULT).check()
    await asked_to_sign(him, "Bring the case", "0.1")
    await him.press("Sign and go on")
    await him.sees("Your bond of 0.1 GTH is held.")

    case, jurors = page.url.rpartition("/")[2], (await new_jurors(stack, 3)).values()
    await table.make_peace(Gudrid=7)
    await at_stage(stack, aud, case, "answer")
    await table["Gudrid"].juries.answer(case, "It was in jest.")
    await vote(list(jurors), case, *["not_guilty"] * 3)
    await at_stage(stack, aud, case, "appeal")
    await goes(him, page.url)
    await asked_to_sign(him, "Appeal", "0.7")
    await him.press("Sign and go on")
    await him.sees("You put down 0.7 GTH for the appeal.")
    assert ether.totals == ["1100000", "3300000", "3310001", "4310001", "4410001", "5110001"]
    link = (await aud.coins.wallet()).link
    assert link.spent * GTH == link.signed * GTH == 5_110_001

    await ether.wallet.sign_for(aud, "0.25")
    await goes(him, "/wallet")
    await him.sees("It has signed for 0.25 GTH that you have not spent.")
    await him.look("chain-unspent")


async def test_no_chain_loads_none_of_it_and_a_new_one_says_what_waits(net, stack, visit):
    await stack.start(*COINS, dispute_window_seconds=0)
    ari, ether = await stack.player("Ari"), Extension(net)
    players = [await id_of(stack, ari), *scene.seven()[1:]]
    him, asked = await visit("/rules", token=ari.token), []
    him.page.on("request", lambda it: asked.append(it.url))
    await ether.install(him.page)
    await him.page.goto("/supply")
    await him.sees("In escrow")
    await him.page.get_by_role("link", name="Wallet").first.click()
    await him.sees("No coins yet")
    await expect(him.page.get_by_text("chain")).to_have_count(0)
    assert [it for it in asked if "chain" in it] == []

    async def disputed_game():
        game = await scene.standard_game(stack, players)
        await scene.hold(stack, players[1], game)
        await scene.end(stack, game, **{CLASSIC_NAMES[0]: 3, CLASSIC_NAMES[1]: 4})

    await disputed_game()
    await net.bridge(stack, **CALM)
    await disputed_game()
    await goes(him, "/wallet")
    await him.sees("Vests once its game is counted")
    await him.sees("Your winnings wait for their game to be counted")
    await him.press("Link a wallet…")
    await refused(him, "Sign and link", "once every game from before the chain", "409")
    await him.look("chain-not-ready")

    exact = """async (texts) => {
        const {amountOf, millionths} = await import("/static/js/coins/amounts.js");
        return texts.map((it) => { try { return amountOf(millionths(it)) } catch { return null } });
    }"""
    texts = {"0": "0", "10": "10", ".50": "0.5", "1E-6": "0.000001", "1.5e2": "150", "": None}
    texts |= {"999999999999.999999": "999999999999.999999", "1e-7": None, "-1": None}
    assert await him.page.evaluate(exact, list(texts)) == list(texts.values())
