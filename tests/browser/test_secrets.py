"""Taps, puppets and Intel while the game runs, and the truth after it."""

import re

from playwright.async_api import expect

from tests.browser.person import LAPTOP
from tests.harness.table import Table, assault, conquest, skald


async def test_a_spy_a_puppeteer_and_the_replay_that_shows_them_up(stack, sit):
    await stack.start(elite_points=0)
    table = await Table.open(stack)
    await table.play({gothi: skald("contact") for gothi in table.seats})
    await table.say("Thord", "Hallgerd", "I fear Njal.")
    sheets = conquest("Thord", "Njal", "Aud", "Egil")
    sheets["Aud"] |= skald("puppeth", gothi="Thord")
    sheets["Gunnar"] = skald("tap", between=["Hallgerd", "Thord"], relationship="contact")
    sheets["Gudrid"] = skald("mask") | {"kinsmen": {"Gudrid": assault("Hallgerd")}}
    await table.play(sheets)

    aud, gunnar = await sit(table, "Aud", size=LAPTOP), await sit(table, "Gunnar")
    await gunnar.caught_up()
    await aud.sees("Thord has fallen, and the Report hid it.")
    await expect(aud.longhouse("Thord")).to_have_accessible_name(re.compile("held by Njal"))
    await expect(gunnar.longhouse("Thord")).to_have_accessible_name(re.compile("held by Thord"))
    await aud.open("Comms")
    await aud.choose("Comms", "As Thord to Hallgerd")
    await aud.sees("I fear Njal.")
    await aud.say("All is well here.")
    await aud.look("puppet")

    await gunnar.open("Comms")
    await gunnar.choose("Comms", "Tap: Hallgerd and Thord")
    await gunnar.sees("All is well here.")
    await expect(gunnar.panel).not_to_contain_text("I fear Njal.")
    await expect(gunnar.composer).to_have_count(0)
    await gunnar.look("tap")

    await table.play(
        {"Gunnar": skald("intercept"), "Njal": skald("disrupt", between=["Aud", "Gunnar"])}
    )
    await aud.in_phase(4, "Open Comms")
    await aud.open("Comms")
    await aud.choose("Comms", "Gunnar")
    await aud.sees("A Skald has disrupted this Comm")
    await expect(aud.button("Send")).to_be_disabled()
    await table.play({"Gunnar": skald("recon", gothi="Aud")})
    await gunnar.in_phase(5, "Open Comms")
    await expect(gunnar.page.get_by_role("tab", name="Intel")).to_contain_text("2 unread")
    await gunnar.open("Intel")
    await gunnar.sees("All is well here.")
    await gunnar.sees("How Aud\u2019s talk is shared")
    await expect(gunnar.page.get_by_role("img", name="Map of Comms")).to_have_accessible_name(
        re.compile("Gunnar and Aud")
    )
    await gunnar.look("intel")

    await table.make_peace(Aud=4, Gunnar=3)
    await gunnar.sees("You win 3 of the pot")
    await gunnar.press("See the truth", "Later turn")
    await gunnar.sees("Gudrid wore a Mask")
    await gunnar.sees("Assault Hallgerd")
    await gunnar.sees("Skald: Puppeth Thord")
    await expect(gunnar.longhouse("Thord")).to_have_accessible_name(re.compile("captured by Njal"))
    await gunnar.look("truth-orders")
    await gunnar.press("Later turn")
    await gunnar.page.get_by_text("1 line, tapped by Gunnar").click()
    await expect(gunnar.panel.get_by_role("listitem").first).to_contain_text(
        re.compile("Thord +really Aud.*All is well here.")
    )
    await gunnar.look("truth-talk")

    stranger = await sit(table)
    await stranger.press("See the truth", "Later turn", "Later turn")
    await stranger.page.get_by_text("1 line").click()
    await stranger.sees("really Aud")
    await expect(stranger.panel).not_to_contain_text("All is well here.")
