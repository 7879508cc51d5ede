"""Two people at one table."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.person import LAPTOP
from tests.harness.stack import told
from tests.harness.table import classic_draw


async def test_two_people_share_a_link_chat_plot_and_capture_a_longhouse(server, visit):
    aud = await visit("/tables/new", size=LAPTOP, reduced_motion="no-preference")
    await aud.page.get_by_label("Who plays").select_option("7 people")
    await aud.page.get_by_role("radio", name="Custom").check()
    await aud.page.get_by_label("A seat that falls silent").uncheck()
    await aud.look("new-table")
    await aud.press("Make the table")
    link = await aud.page.get_by_label("Send this link").input_value()
    game, invite = link.rpartition("/")[2].split("#")
    assert aud.page.url == link
    await aud.look("waiting")

    # In this order of seating the friend is Gudrid, whom Aud's Contact draws.
    others = await asyncio.gather(*(server.player() for _ in range(5)))
    await others[0].take_seat(game, invite)
    gudrid = await visit(link)
    await gudrid.press("Take a seat")
    await aud.sees("The game starts when 4 more seats are taken.")
    with classic_draw():
        for other in others[1:]:
            await other.take_seat(game, invite)
        await told(others[0], game, "phase.started")

    async def end_turn(turn, phase="open_comms"):
        if phase == "open_comms":  # or bots would take their seats
            await asyncio.gather(*(other.submit_orders(game, turn, {}) for other in others))
        await asyncio.gather(*(other.ready(game, turn, phase) for other in others))
        for person in (aud, gudrid):
            await (person.ready() if phase == "open_comms" else person.press("Next turn"))

    async def next_turn(turn):
        await aud.in_phase(turn - 1, "Solitary Analysis")
        await end_turn(turn - 1, "solitary_analysis")
        for person in (aud, gudrid):
            await person.in_phase(turn, "Open Comms")

    for person in (aud, gudrid):
        await person.press("Close the guide")
    await aud.order_skald("Diplomat", "Contact")
    await end_turn(1)
    await next_turn(2)

    await gudrid.open("Comms")
    await gudrid.composer.press_sequentially("Well met, and wh")
    await aud.open("Comms")
    await aud.choose("Suggestions", "Support my assault on")
    await aud.choose("Name", "Njal")
    await aud.press("Order it: Assault Njal")
    await gudrid.sees("Support my assault on Njal.")
    await gudrid.hears("Aud to Gudrid: Support my assault on Njal.")
    await expect(gudrid.composer).to_be_focused()
    await gudrid.page.keyboard.type("y not?")
    await gudrid.page.reload()
    await expect(gudrid.composer).to_have_value("Well met, and why not?")

    await aud.open("Orders")
    await gudrid.composer.press("Enter")
    await expect(aud.page.get_by_role("tab", name="Comms")).to_contain_text("1 unread")
    await expect(aud.page).to_have_title(re.compile(r"^\(1\) Open Comms"))
    await aud.open("Comms")
    await aud.sees("Well met, and why not?")
    await expect(aud.page.get_by_role("tab", name="Comms")).to_have_text("Comms")
    await gudrid.press("Order it: Support Aud\u2019s assault on Njal")
    await end_turn(2)
    await expect(gudrid.longhouse("Njal")).to_have_accessible_name(
        re.compile("breached: 2 against 1")
    )
    await next_turn(3)

    await aud.longhouse("Njal").click()
    await aud.press("Assault Njal")
    await gudrid.longhouse("Njal").click()
    await gudrid.look("card")
    await gudrid.choose("Support an assault by", "Aud")
    await expect(gudrid.page.locator(".arrow.support")).to_have_count(1)
    await end_turn(3)
    await expect(aud.longhouse("Njal")).to_have_accessible_name(
        re.compile("yours, intact.*captured")
    )
    await expect(aud.page.get_by_text("Captured 2:1")).to_have_css("opacity", "1")
    assert (await others[0].game(game)).longhouses["Njal"].owner == "Aud"
    await aud.look("capture")

    await gudrid.in_phase(3, "Solitary Analysis")
    await gudrid.press("Earlier turn")
    await expect(gudrid.longhouse("Njal")).to_have_accessible_name(
        re.compile("held by Njal, breached")
    )
    await expect(gudrid.panel.get_by_role("article")).to_contain_text(
        (await others[0].report(game, 2)).headline
    )
