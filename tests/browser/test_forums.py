from playwright.async_api import expect

from gothi_events import ModeratorAppointed
from tests.harness.althing import standing

TITLE = "Is <b>Mask</b> worth a turn?"
TEXT = (
    "I **doubt** it. <img src=x onerror=alert(1)>\n\n- see [the rules](/rules)\n- [x](javascript:1)"
)


async def test_a_thread_is_opened_answered_edited_found_reported_and_moderated(stack, visit):
    await stack.start()
    one, other = await stack.player("Ari"), await stack.player("Snorri")
    await standing(stack, other, ModeratorAppointed())
    ari = await visit("/watch", token=one.token)
    await ari.follow("Forums")
    await ari.follow("Strategy")
    await ari.press("New thread")
    await ari.page.get_by_label("Title").fill(TITLE)
    await ari.page.get_by_label("Your post").fill(TEXT)
    await ari.press("Preview")
    await expect(ari.page.get_by_role("region", name="Preview").locator("strong")).to_have_text(
        "doubt"
    )
    await ari.look("forum-new-thread")
    await ari.press("Open the thread")
    await expect(ari.page.get_by_role("heading", level=1)).to_have_text(TITLE)
    await ari.sees("<img src=x onerror=alert(1)>")
    await expect(ari.page.locator(".prose").get_by_role("link")).to_have_text(["the rules"])

    snorri = await visit("/forums", token=other.token)
    await snorri.sees("1 thread")
    await snorri.look("forum-boards")
    await snorri.page.get_by_role("searchbox").fill("DOUBT")
    await snorri.press("Search")
    await snorri.follow(TITLE)
    await snorri.press("Quote")
    await snorri.page.keyboard.type("It hides a Support.")
    await snorri.press("Reply")
    reply = snorri.page.get_by_role("article", name="Post 2")
    await expect(reply.locator("blockquote")).to_contain_text("I doubt it.")
    await snorri.press("Edit")
    await reply.get_by_label("Your post").fill("> I doubt it.\n\nIt hides an *Assault*.")
    await snorri.press("Save")
    await snorri.sees(", edited")
    await snorri.press("Report")
    await snorri.page.get_by_label("What is wrong").fill("It has code in it")
    await snorri.press("Send the report")
    await snorri.sees("Reported.")
    await snorri.look("forum-thread")

    await snorri.follow("Desk")
    await snorri.follow("Forum reports")
    await snorri.sees("It has code in it")
    await snorri.look("forum-reports")
    await snorri.press("Hide the thread")
    await snorri.sees("No report is open.")
    await ari.page.reload()
    await ari.sees("It hides an Assault.")
    await ari.sees("A moderator has hidden this post.")
