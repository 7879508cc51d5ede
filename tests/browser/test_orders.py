"""Every kind of order, given through the page and found on the server."""

import asyncio
import re
from contextlib import asynccontextmanager
from decimal import Decimal

import pytest_asyncio
from playwright.async_api import expect

from gothi_rules.skald import SKALD_ORDERS
from tests.browser.person import LAPTOP, is_live_feed
from tests.harness.table import Table, assault, conquest, skald, support, you

TWO = "Whose Comm? Pick two"

# What Aud taps, and the suborders that it must come to.
SKALDS = {
    "contact": ({}, {}),
    "survey": ({}, {}),
    "denounce": ({}, {}),
    "leak": ({TWO: ["Njal", "Egil"]}, {"between": ["Egil", "Njal"]}),
    "enjoin": (
        {
            "Who supports, if anyone?": ["Egil", "Njal"],
            "Who leads?": ["Njal"],
            "Which Longhouse?": ["Aud"],
        },
        {"leader": "Njal", "supporters": ["Egil"], "longhouse": "Aud"},
    ),
    "bind": ({}, {"gothi": "Gudrid"}),
    "mask": ({}, {}),
    "disrupt": ({TWO: ["Gunnar", "Egil", "Njal"]}, {"between": ["Egil", "Njal"]}),
    "recon": ({"Which Gothi?": ["Njal"]}, {"gothi": "Njal"}),
    "intercept": ({}, {}),
    "harvest": ({}, {}),
    "tap": (
        {TWO: ["Egil", "Njal"], "Their relationship": ["Defense Pact"]},
        {"between": ["Egil", "Njal"], "relationship": "defense_pact"},
    ),
    "hedge": ({"Which Longhouse?": ["Thord"]}, {"longhouse": "Thord"}),
    "stretch": (
        {"To do what?": ["Support"], "Which Longhouse?": ["Egil"]},
        {"action": "support", "longhouse": "Egil"},
    ),
    "berserker": ({}, {}),
    "puppeth": ({"Which Gothi?": ["Egil"]}, {"gothi": "Egil"}),
}


@pytest_asyncio.fixture(loop_scope="session")
async def table(stack):
    """Turn 3. Aud has every rank, holds Thord's Longhouse too, and is Gudrid's ally."""
    await stack.start(elite_points=0)
    table = await Table.open(stack)
    await table.play({gothi: skald("contact") for gothi in table.seats})
    sheets = conquest("Thord", "Aud", "Gudrid", "Gunnar")
    sheets["Aud"] |= {"pledges": {"Gudrid": "allies"}}
    sheets["Gudrid"] |= {"pledges": {"Aud": "allies"}}
    await table.play(sheets)
    return table


async def stored(table, person):
    await person.saved()
    return (await you(table, "Aud")).sheet.model_dump(mode="json")


async def test_every_skald_order_can_be_given(table, sit):
    assert {*SKALDS, "sue_for_peace"} == set(SKALD_ORDERS)
    aud = await sit(table, "Aud", size=LAPTOP)
    for order, (taps, suborders) in SKALDS.items():
        await aud.order_skald(SKALD_ORDERS[order].tree.title(), order.title())
        for question, names in taps.items():
            await aud.choose(question, *names)
        assert (await stored(table, aud))["skald"] == {"order": order, **suborders}
    await aud.sees("Puppeth will fail: none of your companies supports an assault on Egil.")

    # A third name takes the place of the first that she picked, also once the server has the pair.
    await aud.order_skald("Spy", "Disrupt")
    await aud.choose(TWO, "Gunnar", "Egil")
    await aud.saved()
    async with aud.page.expect_event("requestfinished", lambda it: it.url.endswith(table.game)):
        await table.http("Aud").put(f"/games/{table.game}/mutes/Gudrid")
    await aud.choose(TWO, "Njal")
    assert (await stored(table, aud))["skald"]["between"] == ["Egil", "Njal"]
    await aud.look("skald")

    await aud.order_skald("Diplomat", "Sue For Peace")
    coins = aud.page.get_by_role("spinbutton")
    for name, typed in [("Njal", "99"), ("Egil", "-3"), ("Aud", "0.1234567"), ("Gunnar", "")]:
        await aud.page.get_by_label(f"Coins for {name}").fill(typed)
        await aud.page.keyboard.press("Tab")
        assert sum([Decimal(await it.input_value()) for it in await coins.all()]) == 7
    terms = {
        "Aud": "2.5",
        "Egil": "0.1",
        "Gudrid": "1.2",
        "Gunnar": "0",
        "Hallgerd": "3",
        "Njal": "0.2",
    }
    await aud.press("Equal shares")
    for name, amount in terms.items():
        await aud.page.get_by_label(f"Coins for {name}").fill(amount)
        await aud.page.keyboard.press("Tab")
    signed = (await stored(table, aud))["skald"]["allocation"]
    assert {it: Decimal(signed.get(it, 0)) for it in terms} == {
        it: Decimal(amount) for it, amount in terms.items()
    }
    await aud.look("peace")

    await aud.press("Propose in all my Comms")
    gudrid = await sit(table, "Gudrid")
    await gudrid.open("Comms")
    await gudrid.choose("Comms", "Aud")
    await gudrid.press("Order it: Sign this peace, and defend")
    await gudrid.saved()
    assert (await you(table, "Gudrid")).sheet.skald == (await you(table, "Aud")).sheet.skald


async def test_every_kinsmen_order_a_gift_and_a_pledge_can_be_given(table, sit):
    aud = await sit(table, "Aud")
    await aud.press("Close the guide")
    await aud.sees("No orders given yet")

    await aud.longhouse("Njal").click()
    await aud.press("Assault Njal")
    await aud.longhouse("Njal").click()
    await aud.look("two-companies")
    await expect(
        aud.page.get_by_role("group", name="Support an assault by").get_by_role("button")
    ).to_have_text(["Aud", "Egil", "Gudrid", "Gunnar", "Hallgerd"])
    await aud.choose("Support an assault by", "Aud")
    marches = {"Aud": assault("Njal"), "Thord": support("Aud", "Njal")}
    assert (await stored(table, aud))["kinsmen"] == marches

    await aud.longhouse("Thord").click()
    await expect(aud.button("Assault Thord")).to_have_count(0)
    await aud.choose("Your company", "Aud")
    await aud.press("Defend Thord")
    await aud.sees("The company Thord will be wasted: Aud is not ordered to assault Njal.")
    await aud.press("Ready")
    await expect(aud.page.get_by_role("alertdialog")).to_contain_text("will be wasted")
    await aud.look("warning")
    await aud.press("Change my orders")
    assert (await you(table, "Aud")).ready == ()

    await aud.open("Orders")
    await aud.longhouse("Gudrid").click()
    await aud.choose("Your company", "Thord")
    await aud.choose("Support its defense by", "Gudrid")
    await aud.page.get_by_label("Give Thord to").select_option("Gunnar")
    await expect(aud.page.get_by_label("Give Aud to")).to_be_disabled()
    await aud.look("orders")
    await aud.open("Comms")
    await aud.choose("Comms", "Gudrid")
    await aud.choose("Your pledge to Gudrid", "Defense Pact")
    assert await stored(table, aud) == {
        "kinsmen": {
            "Aud": {"order": "defend", "longhouse": "Thord"},
            "Thord": support("Gudrid", "Gudrid", "defend"),
        },
        "skald": None,
        "gifts": {"Thord": "Gunnar"},
        "pledges": {"Gudrid": "defense_pact"},
    }

    await aud.open("Orders")
    await aud.longhouse("Egil").click()
    await aud.choose("Your company", "All of them")
    await aud.press("Assault Egil")
    assert (await stored(table, aud))["kinsmen"] == dict.fromkeys(marches, assault("Egil"))

    await table.order("Aud", skald("mask"))  # as from another device
    await expect(aud.page.get_by_role("list", name="Your orders")).to_contain_text("Mask")


async def test_a_turn_can_be_played_by_keyboard_alone(table, sit):
    aud = await sit(table, "Aud", size=LAPTOP)
    keys = aud.page.keyboard

    async def tab_to(target):
        for _ in range(40):
            if await target.evaluate("it => it === document.activeElement"):
                return
            await keys.press("Tab")
        raise AssertionError(f"Tab does not reach {target}")

    await expect(aud.longhouse("Egil")).to_have_role("button")
    await tab_to(aud.longhouse("Egil"))
    await keys.press("Space")
    await keys.press("Escape")
    await expect(aud.longhouse("Egil")).to_be_focused()
    await keys.press("Enter")
    await tab_to(aud.button("Assault Egil"))
    await keys.press("Enter")
    await aud.hears("Orders saved.")
    await tab_to(aud.page.get_by_role("tab", name="Orders"))
    await keys.press("ArrowRight")
    await tab_to(aud.panel.get_by_role("button", name=re.compile("^Survey")))
    await keys.press("Enter")
    await tab_to(aud.button("Ready"))
    await keys.press("Enter")
    await expect(aud.button("Waiting for the others")).to_be_focused()
    del table.seats["Aud"]  # he is ready by his own hand
    report = await table.reconcile({})
    assert (report.kinsmen["Aud"].order.longhouse, report.skalds["Aud"].order) == ("Egil", "survey")
    await aud.hears(report.headline)


async def test_a_futile_sheet_gets_a_warning_and_a_sound_one_none(table, sit):
    aud = await sit(table, "Aud", size=LAPTOP)
    lent = {"kinsmen": {"Aud": support("Egil", "Njal")}}
    peace = skald("sue_for_peace", allocation={"Aud": 7})
    for futile, warning, sound in [
        ({"kinsmen": {"Aud": support("Njal", "Njal")}}, "Njal cannot assault Njal", lent),
        (peace | lent, "peace needs every company to Defend", peace),
        (it := skald("hedge", longhouse="Aud"), "supports an assault", it | lent),
        (
            skald("stretch", action="assault", longhouse="Njal") | lent,
            "it needs a second Longhouse",
            skald("stretch", action="assault", longhouse="Gunnar") | lent,
        ),
        (it := skald("harvest"), "leads an assault", it | {"kinsmen": {"Aud": assault("Njal")}}),
        (
            skald("puppeth", gothi="Gunnar") | lent,
            "on Gunnar",
            skald("puppeth", gothi="Njal") | lent,
        ),
    ]:
        await table.order("Aud", futile)
        await expect(aud.panel.locator(".warning")).to_contain_text(warning)
        await table.order("Aud", sound)
        await expect(aud.panel.locator(".warning")).to_have_count(0)


async def test_a_request_in_a_comm_comes_with_the_legal_orders_that_grant_it(table, sit):
    aud = await sit(table, "Aud")
    await aud.open("Comms")
    await aud.choose("Comms", "Gunnar")
    for text, orders in {
        "Pray support Egil's assault on Njal.": ["Support Egil\u2019s assault on Njal"],
        "Support my defense of gunnar!": ["Support Gunnar\u2019s defense of Gunnar"],
        "You assault Egil. I will support your assault on Egil.": ["Assault Egil"],
        "Pledge allies, and leak the Comm of Njal and Egil.": [
            "Pledge allies",
            "Leak the Comm of Egil and Njal",
        ],
        "Gladly. I shall join your assault on Hallgerd.": ["Assault Hallgerd"],
        "I will be your ally.": ["Pledge allies"],
        "Peace: Aud 4.5, Gunnar 2.5.": ["Sign this peace, and defend"],
        "Peace: Aud 4, Gunnar 2.": [],
        "Peace: Aud 4, Thord 3.": [],
        "Support my assault on Thord.": [],
        "Do not support my assault on Njal.": [],
        "I will support Egil's assault on Njal.": [],
    }.items():
        await table.say("Gunnar", "Aud", text)
        line = aud.panel.get_by_role("listitem").last
        await expect(line).to_contain_text(text)
        await expect(line.get_by_role("button")).to_have_text([f"Order it: {it}" for it in orders])

    standing = aud.panel.get_by_role("button", name=re.compile("Assault Egil|Sign this peace"))
    await table.say("Gunnar", "Aud", "I will not march on Egil after all.")
    await expect(standing).to_have_text(["Order it: Sign this peace, and defend"])
    await table.say("Gunnar", "Aud", "Better terms: Aud 1, Gunnar 6.")
    await expect(line.get_by_role("button")).to_be_visible()
    await expect(standing).to_have_count(1)


@asynccontextmanager
async def feed_held(person):
    """His page is loaded anew, and hears no news until the end of the block."""
    held, flowing = asyncio.Event(), asyncio.Event()

    async def hold(route):
        if is_live_feed(route.request):
            held.set()
            await flowing.wait()
        await route.continue_()

    await person.caught_up()
    await person.page.route("**/events?*", hold)
    await person.page.reload()
    await held.wait()
    yield
    flowing.set()


async def test_a_feed_that_lags_takes_nothing_from_under_his_hand(table, sit):
    aud = await sit(table, "Aud")
    async with feed_held(aud):
        await aud.open("Comms")
        await aud.choose("Comms", "Gudrid")
        report = await table.play()
        await aud.press("Mute Gudrid")  # which has the page look at the game
        await aud.in_phase(4, "Open Comms")
        await aud.open("Orders")
        await aud.longhouse("Njal").click()
    await aud.hears(report.headline)
    await aud.hears("Turn 4: Open Comms")
    await expect(aud.button("Assault Njal")).to_be_visible()

    async with feed_held(aud):
        await table.make_peace(Aud=7)
        with aud.failing_requests("409"):
            await aud.ready()  # too late, so the page looks at the game
            await aud.sees("Peace is made")
        await expect(aud.button("See the truth")).to_have_count(0)  # it would lack the last turn
    await aud.press("See the truth", "Latest turn")
    await aud.sees("The truth of turn 4")
