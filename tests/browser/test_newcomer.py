"""From the front page to the end of a game, and the pages around it."""

import re

from playwright.async_api import expect

from gothi_events.game import ReadinessDeclared
from gothi_runtime.tasks import utc_now
from tests.browser.person import LAPTOP
from tests.harness.table import classic_draw


async def play_on(person, server, game, turn):
    """Do whatever a partner asks. Returns whether there is another turn to play."""
    await server.event(game, ReadinessDeclared, turn=turn)  # the bots talk before they are ready
    await person.open("Comms")
    partners = person.page.get_by_role("group", name="Comms", exact=True).get_by_role("button")
    for partner in await partners.all():
        await partner.click()
        # In one step, since a bot that is ready still answers, and may call its assault off.
        offers = person.panel.get_by_role("button", name="Order it:")
        await offers.evaluate_all("offers => offers.at(-1)?.click()")
    await person.ready()
    onward, out = person.button("Next turn"), person.button("Play against bots")
    await expect(onward.or_(out)).to_be_visible()
    if await out.count():
        return False
    await onward.click()
    await person.in_phase(turn + 1, "Open Comms")
    return True


async def test_a_stranger_plays_against_bots_to_the_end_and_keeps_his_account(server, visit):
    ari = await visit()
    await ari.look("front")
    with classic_draw():
        await ari.press("Play against bots")
        await ari.in_phase(1, "Open Comms")
    await ari.sees("You are Aud, one of seven chieftains")
    await ari.look("first-turn")
    await ari.press("Order Contact")
    await ari.saved()
    await ari.page.clock.set_fixed_time(now := utc_now())  # or it could pass `now` first
    await ari.page.clock.pause_at(now)
    await ari.press("Ready")
    await ari.in_phase(1, "Solitary Analysis")
    await expect(ari.button("Next turn")).to_be_disabled()  # against a double tap
    await ari.page.clock.set_system_time(utc_now())
    await ari.page.clock.resume()
    await expect(ari.panel.get_by_role("article")).to_contain_text("The Saga Times")
    await ari.sees("You can now talk to")
    await ari.press("Next turn", "Open Comms")

    await ari.say("the quick brown fox")
    await expect(ari.panel).to_contain_text(re.compile("brown fox.*(understand|follow)", re.I))
    await ari.choose("Suggestions", "Shall we be allies?")
    await expect(ari.panel.locator(".line.own + .line:not(.own)")).to_have_count(2)
    await ari.look("first-talk")
    game, turn = ari.page.url.rpartition("/")[2], 2
    while await play_on(ari, server, game, turn):
        turn += 1

    await expect(ari.phase).to_contain_text("The saga is told", timeout=120_000)
    ending = (await server.client().game(game)).ending
    payout = ari.page.get_by_role("list", name="Payout").get_by_role("listitem")
    await expect(payout).to_have_count(len(ending.payout))
    assert sorted(await payout.all_inner_texts()) == sorted(
        f"{name} {amount.normalize()}" for name, amount in ending.payout.items()
    )
    await ari.look("ending")
    await ari.press("See the truth", "Latest turn")
    await ari.open("Times")
    await ari.press("See the truth")  # with the last turn up, as it is for one who fell in it
    await ari.sees("The truth of turn 1")
    await ari.press("Later turn")
    await ari.sees("The truth of turn 2")
    await ari.sees("a bot")

    await ari.open("Times")
    await ari.follow("Keep this account")
    await ari.look("account")
    await ari.submit_credentials("Keep this account", "Ari")
    await ari.follow("Ari")
    await ari.sign_out()
    await ari.follow("Sign in")
    with ari.failing_requests("401"):
        await ari.submit_credentials("Sign in", "ari", "a wrong secret")
        await expect(ari.page.get_by_role("alert")).to_contain_text("password")
    await ari.submit_credentials("Sign in", "ari")
    await ari.sees(f"{ending.kind.title()} in turn")
    await ari.look("my-games")


async def test_the_queue_seats_him_and_a_stranger_can_watch(server, visit):
    ari = await visit("/account", size=LAPTOP)
    await ari.submit_credentials("Sign up", "Ari")
    await ari.follow("Find a game")
    await ari.press("Join the Blitz queue")
    await ari.sees("Waiting for seven")
    others = [await server.player() for _ in range(6)]
    for other in others:
        await other.join_queue("blitz")
    await ari.press("I am here")
    for other in others:
        assert await other.lobby.answer_roll_call()
    await ari.in_phase(1, "Open Comms")
    await expect(ari.page.get_by_role("timer")).to_contain_text(re.compile(r"^ ?[0-3]:\d\d"))

    stranger = await visit("/watch")
    await stranger.sees("Began")
    await stranger.look("watch")
    await stranger.follow("Blitz")
    await stranger.in_phase(1, "Open Comms")
    assert stranger.page.url == ari.page.url
    await expect(stranger.page.get_by_role("tab")).to_have_text(["Times"])
    await expect(stranger.button("Ready")).to_have_count(0)


async def test_the_rules_page_has_every_skald_order_and_a_lost_link_says_so(server, visit):
    reader = await visit("/rules")
    for entry in (await server.http().get("/rules/skald-orders")).json()["items"]:
        await reader.sees(entry["summary"])
    await reader.choose("Examples", "With two")
    await expect(reader.longhouse("Gunnar")).to_have_accessible_name(re.compile("held by Aud"))
    await reader.look("rules")
    with reader.failing_requests("404"):
        await reader.page.goto("/games/nonsense")
        await reader.sees("There is no game with this id.")
