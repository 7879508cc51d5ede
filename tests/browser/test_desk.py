import re

from gothi_events import ModeratorAppointed
from tests.harness.althing import standing

REASON = "<b>Threats</b> in the forum"


async def test_a_moderator_suspends_a_player_who_reads_why_and_then_lifts_it(stack, visit):
    await stack.start()
    moderator, ari = await stack.player("Snorri"), await stack.player("Ari")
    await standing(stack, moderator, ModeratorAppointed())
    snorri = await visit("/watch", token=moderator.token)
    await snorri.follow("Desk")
    await snorri.page.get_by_label("name or id").fill("ari")
    await snorri.look("desk")
    await snorri.press("Open his file", "Vouch that he is a person")
    await snorri.button("Withdraw verification").wait_for()
    await snorri.page.get_by_role("combobox").select_option("suspension")
    await snorri.page.get_by_label("The reason").fill(REASON)
    await snorri.press("Suspend")
    await snorri.sees("Suspension until")
    await snorri.look("desk-file")

    him = await visit("/games", token=ari.token)
    await him.follow("See why")
    await him.sees(REASON)
    await him.look("penalties")

    await snorri.press("Lift")
    await snorri.sees("; lifted")
    await snorri.follow(re.compile("^Record$"))
    await snorri.sees("Penalty lifted")
    await snorri.look("desk-record")
    assert (await ari.me()).suspended_until is None
