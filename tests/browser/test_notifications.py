import asyncio
import json
import re
from datetime import timedelta

from playwright.async_api import expect

from gothi_runtime.tasks import utc_now
from tests.harness.mail import SITE, mail_server
from tests.harness.stack import PASSWORD
from tests.harness.table import UNHURRIED
from tests.notifications.scenes import eventually, listed, notice

ADDRESS = "ari@example.org"

# Chromium would call its maker's push service. This gives an endpoint that is refused unseen.
NO_PUSH_SERVICE = """
PushManager.prototype.getSubscription = async () => null;
PushManager.prototype.subscribe = async () => ({
  toJSON: () => ({endpoint: "nowhere", expirationTime: null, keys: {p256dh: "x", auth: "x"}}),
})"""


def bell(person, name):
    return person.page.get_by_role("banner").get_by_role("link", name=name, exact=True)


async def test_a_player_reads_his_news_confirms_an_address_and_unsubscribes(stack, visit):
    async with mail_server() as post:
        await stack.start(**post.settings)
        ari = await stack.player("Ari the Learned of Haukadal")
        game = (await ari.create_game(bots=6, phases=UNHURRIED)).id
        await eventually(lambda: listed(stack, ari, game))
        await notice(stack, ari, by=utc_now() + timedelta(days=2))
        await notice(stack, ari, "forum_reply")

        him = await visit("/rules", token=ari.token, timezone_id="Asia/Tokyo")
        await bell(him, "Notifications, 3 unread").click()
        await him.follow("Your game has begun")
        await him.in_phase(1, "Open Comms")
        await him.page.go_back()
        await expect(bell(him, "Notifications, 2 unread")).to_be_visible()
        await him.sees("Deadline:")
        await him.look("notifications")
        await him.press("Mark all as read")
        await expect(bell(him, "Notifications")).to_be_visible()

        await him.follow("Settings")
        await him.page.get_by_label("E-mail address").fill(ADDRESS)
        await him.page.get_by_label("Your password").fill(PASSWORD)
        await him.look("notifications-address")
        await him.press("Send me a link")
        await him.sees("A link is on its way")
        await him.page.goto((await post.mail_to(ADDRESS)).link.removeprefix(SITE))
        await him.press("Confirm")
        await him.follow("Choose what you are told")
        await him.sees(f"Mail goes to {ADDRESS}")
        await him.page.get_by_label("Replies in the forums: mail").check()
        await him.hears("Saved.")
        await him.look("notifications-settings")

        await notice(stack, ari, "forum_reply")
        mail = await post.mail_to(ADDRESS, "A reply")
        assert "(Asia/Tokyo)" in mail.text
        reader = await visit(re.search(rf"Unsubscribe: {SITE}(\S+)", mail.text)[1])
        await reader.press("Unsubscribe")
        await reader.sees("You are unsubscribed.")
        await reader.look("unsubscribed")
        assert not (await ari.notifications.setup()).preferences.mail


async def test_the_service_worker_starts_under_the_content_policy_and_shows_a_push(stack, visit):
    await stack.start()
    ari = await stack.player()
    await notice(stack, ari, by=utc_now())
    (told,) = (await ari.notifications.page()).items
    him = await visit("/notifications/settings", token=ari.token, permissions=["notifications"])
    await him.page.evaluate(f"() => {{{NO_PUSH_SERVICE}}}")
    tools, workers = await him.page.context.new_cdp_session(him.page), asyncio.Queue()
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda it: [workers.put_nowait(one["registrationId"]) for one in it["registrations"]],
    )
    await tools.send("ServiceWorker.enable")
    with him.failing_requests(422):
        await him.press("Notify me in this browser")
        await him.sees("is a P-256 point")

    data = json.dumps(told.model_dump(mode="json"))
    push = {"origin": stack.url, "registrationId": await workers.get(), "data": data}
    await tools.send("ServiceWorker.deliverPushMessage", push)
    ((title, body, link),) = await eventually(
        lambda: him.page.evaluate("""async () => {
            const [worker] = await navigator.serviceWorker.getRegistrations();
            return (await worker.getNotifications()).map((it) => [it.title, it.body, it.data.link]);
        }""")
    )
    assert (title, link) == ("Jury duty", told.link) and "Deadline:" in body
