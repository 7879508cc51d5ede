import re

from playwright.async_api import expect

from gothi_events.coins.requests import PayFromFund
from gothi_events.envelope import new_id
from gothi_rules.names import CLASSIC_NAMES
from tests.harness.althing import id_of
from tests.harness.coins import fund
from tests.harness.table import Table
from tests.ledger import scene

NOTE = "<b>For the horse</b>"


async def test_a_winner_reads_his_wallet_and_sends_coins_and_anyone_reads_the_supply(stack, visit):
    await stack.start("gateway", "althing", "ledger", "notifications")
    ari, bera = await stack.player("Ari"), await stack.player("Bera")
    player = await id_of(stack, ari)
    him = await visit("/wallet", token=ari.token, timezone_id="Atlantic/Reykjavik")
    await him.sees("No coins yet")

    await fund(stack, ari, 8)
    for share in ("2.333333", 4):
        game = await scene.standard_game(stack, [player, *scene.seven()[1:]])
        shares = {CLASSIC_NAMES[0]: share, CLASSIC_NAMES[1]: f"{7 - float(share):.6f}"}
        await scene.end(stack, game, **shares)
    await scene.hold(stack, player, game)
    await scene.stake(stack, new_id(), [player], 1)
    await him.page.get_by_role("link", name="Send", exact=True).click()
    await him.page.get_by_label("To, by name").fill("Nobody")
    await him.page.get_by_label("Amount").fill("2.5")
    await him.page.get_by_label("A note").fill(NOTE)
    with him.failing_requests("404"):
        await him.press("Review")
        await expect(him.page.get_by_role("alert")).to_contain_text("No player")
    await him.look("send")
    await him.page.get_by_label("To, by name").fill("bera")
    await him.page.keyboard.press("Enter")
    await expect(him.page.get_by_role("heading", name="Send 2.5 GTH to Bera?")).to_be_focused()
    await him.press("Change", "Review")
    await him.sees("You will have 4.5 GTH left")
    await him.look("send-confirm")
    assert (await bera.coins.wallet()).balance == 0
    await him.button("Send 2.5 GTH").dblclick()

    for text in "Sent to Bera", NOTE, "A case holds 4 GTH", "Vests ", "Your entry to a tournament":
        await him.sees(text)
    await expect(him.page.locator(".tallies strong")).to_have_text(
        ["10.833333", "4.5", "6.333333", "1"]
    )
    link = him.page.get_by_role("link", name="See the game").first
    await expect(link).to_have_attribute("href", f"/games/{game}")
    await him.look("wallet")
    assert (await bera.coins.wallet()).balance == 2.5

    await stack.bus.ask(PayFromFund(player="operator", recipient="Bera", amount=1, note="A map"))
    await him.page.context.clear_cookies()
    await him.page.goto("/supply")
    await him.sees("Paid to Bera")
    await expect(him.page.locator(".tallies strong")).to_have_text(["24", "0", "24"])
    await expect(him.page.get_by_role("row", name=re.compile("^Not yet vested"))).to_contain_text(
        "14"
    )
    await him.look("supply")


async def test_a_table_promises_no_coins_for_a_peace_that_burns_them(stack, sit):
    stack.also = ["notifications"]
    await stack.start(burn_bloodless_peace=True)
    table = await Table.queued(stack)
    aud = await sit(table, "Aud")
    await aud.order_skald("Diplomat", "Sue For Peace")
    await aud.sees("a peace burns the coins")
    await table.make_peace(Aud=7)
    await aud.sees("so the coins are burned")
    await expect(aud.page.get_by_text("You win")).to_have_count(0)
    await aud.look("burned")
