from playwright.async_api import expect

from gothi_cli.admin.pausing import cancel
from tests.browser.person import LAPTOP
from tests.harness.table import Table, skald, you
from tests.seats.scenes import without


async def test_the_table_votes_to_pause_and_to_go_on_and_hears_of_a_cancellation(stack, sit):
    await stack.start()
    table = await Table.open(stack)
    njal = await sit(table, "Njal")
    await njal.caught_up()
    others = [it for name, it in table.seats.items() if name != "Njal"]

    await njal.press("Propose a pause")
    await njal.look("pause-lengths")
    await njal.press("30 min", "Withdraw my vote")
    await expect(njal.button("Propose a pause")).to_be_focused()
    for it in others:
        await it.seats.vote_to_pause(table.game)
    await njal.hears("Someone proposes a pause.")
    await njal.press("Agree", "5 min")
    await njal.sees("The table has voted to pause. It goes on by")
    await expect(njal.page.get_by_role("timer")).to_have_count(0)
    await njal.look("paused")

    await njal.press("Vote to go on")
    await njal.sees("You are for going on.")
    for it in others:
        await it.seats.vote_to_resume(table.game)
    await expect(njal.page.get_by_role("timer")).to_be_visible()

    await cancel(stack.bus, table.game)
    await njal.sees("The game is cancelled")
    await njal.look("cancelled")


async def test_a_leaver_is_warned_and_told_and_his_substitute_finds_what_he_left(stack, sit, visit):
    await stack.start()
    table, newcomer = await Table.queued(stack), await stack.player()
    await table.play({"Njal": skald("contact")})
    partner = (await you(table, "Njal")).comms[0].partner
    await table.say(partner, "Njal", "We ride at dawn.")
    await table.play({it: {} for it in table.seats})
    await without(table, "Njal")
    leaver = await sit(table, "Njal")
    await leaver.sees("Your seat is offered to substitutes")
    await leaver.look("offered")

    substitute = await visit("/lobby", token=newcomer.token, size=LAPTOP)
    await substitute.press("Stand in")
    await substitute.look("vacancy")
    await substitute.press("Take the seat")
    await substitute.sees("You have taken over Njal")
    await substitute.open("Comms")
    await substitute.sees("We ride at dawn.")
    await substitute.look("substitute")

    await leaver.sees("in turn 5 a substitute took over Njal")
    await expect(leaver.page.get_by_role("tab")).to_have_text(["Times"])
    await leaver.look("leaver")

    table.seats["Njal"] = newcomer
    await table.make_peace(Njal=7)
    await leaver.press("See the truth", "Latest turn")
    await leaver.sees("a person, standing in")
