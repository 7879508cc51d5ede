"""Muting a Gothi, and a line that Comms stops."""

import re

from playwright.async_api import expect

from tests.harness.table import skald


async def test_a_player_mutes_a_gothi_and_mends_a_line_that_was_stopped(table, sit):
    await table.play({"Aud": skald("contact")})
    aud = await sit(table, "Aud")
    await aud.open("Comms")
    await table.say("Gudrid", "Aud", "You fight like a sheep")
    await aud.sees("like a sheep")
    await aud.press("Mute Gudrid")
    await aud.sees("Gudrid is muted, and is not told")
    await table.say("Gudrid", "Aud", "unheard")
    await aud.look("muted")
    await aud.press("Unmute Gudrid")
    await expect(aud.button("Mute Gudrid")).to_be_focused()
    await table.say("Gudrid", "Aud", "I am sorry")
    await aud.sees("I am sorry")
    await expect(aud.panel).not_to_contain_text("unheard")

    offer = "Write to aud at mail dot com"
    with aud.failing_requests("422"):
        await aud.say(offer)
        await expect(aud.composer).to_have_accessible_description(re.compile("an e-mail address"))
    await expect(aud.composer).to_have_value(offer)
    await aud.look("stopped")
    await aud.say("Write to me here")
    await expect(aud.panel.get_by_role("group", name="Lines")).to_contain_text("to me here")
    await expect(aud.panel).not_to_contain_text("an e-mail address")
