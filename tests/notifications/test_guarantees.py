"""Real games, in all three channels."""

import asyncio

import pytest

from tests.harness.althing import id_of
from tests.harness.databases import only_on
from tests.harness.faults import split_brain
from tests.harness.mail import mail_server
from tests.harness.table import UNHURRIED, Table, skald
from tests.notifications.push import push_service
from tests.notifications.scenes import an_address, enrolled, eventually, listed, notice

SECRET = "the key lies under the stone"


@pytest.fixture
async def outside(stack, certificate, network):
    """The settings of a mail server and a push service."""
    async with mail_server() as post, push_service(certificate, network) as push:
        stack.post, stack.push = post, push
        yield post.settings | push.settings
        await stack.stop()


@only_on("sqlite")
async def test_a_running_games_notifications_name_no_player_and_hold_no_line(stack, outside):
    await stack.start(also=["notifications"], slow_turn_seconds=60, **outside)
    names = [f"Realname{letter}" for letter in "ABCDEFG"]
    players = await asyncio.gather(*map(stack.player, names))
    ids = [await id_of(stack, it) for it in players]
    his, address = players[0], an_address()
    await stack.post.enrol(his, address)
    browser = await stack.push.browser().subscribe(his)
    table = await Table.open(stack, players)
    await table.play({it: skald("contact") for it in table.seats})
    you = (await his.game(table.game)).you
    await table.say(writer := you.comms[0].partner, you.gothi, SECRET)
    for kind, subject in (("game_started", "begun"), ("report", "Report"), ("message", "Word")):
        await browser.shown(kind)
        await stack.post.mail_to(address, subject)
    in_the_app = await listed(stack, his, table.game)
    assert in_the_app.keys() == {"game_started", "report", "message"}

    mails = stack.post.sent_to(address)
    everything = str(
        [in_the_app, browser.pushes, browser.calls, [(it.raw, it.text) for it in mails]]
    )
    assert [it for it in (*names, *ids[1:], SECRET) if it in everything] == []
    assert f"Word from {writer}" in everything and (await table.view()).status == "running"


@only_on("sqlite")
async def test_a_reminder_comes_by_itself_and_a_mail_server_that_hangs_holds_up_nothing(
    stack, outside
):
    await stack.start(also=["notifications"], slow_turn_seconds=60, **outside)
    ari, address = await enrolled(stack)
    browser = await stack.push.browser().subscribe(ari)
    stack.post.door.clear()
    phases = {"open_comms": 3600, "order_entry": 30, "solitary_analysis": 3600}
    game = (await ari.create_game(bots=6, phases=phases, early_advance=True)).id
    await browser.shown("game_started")
    await stack.post.until(lambda: stack.post.turned_away)

    await ari.ready(game, 1, "open_comms")
    reminder = await browser.shown("deadline")
    assert (await listed(stack, ari, game))["deadline"].by == (await ari.game(game)).phase_ends_at
    assert reminder["title"] == "No sheet yet for turn 1"
    assert int(browser.calls[-1]["TTL"]) <= 31
    await ari.submit_orders(game, 1, {}, ready="order_entry")
    await browser.shown("report")
    assert "deadline" not in await listed(stack, ari, game)

    stack.post.door.set()
    for subject in ("begun", "Report"):
        await stack.post.mail_to(address, subject)
    assert stack.post.sent_to(address, "No sheet") == []


async def test_a_restart_a_rebuild_and_two_owners_send_what_waits_and_nothing_twice(
    stack, outside, new_database
):
    await stack.start()
    first = await stack.start("notifications", slow_turn_seconds=60, **outside)
    ari, address = await enrolled(stack)
    browser, post = await stack.push.browser().subscribe(ari), stack.post
    await ari.create_game(bots=6, phases=UNHURRIED)
    await post.mail_to(address, "begun")
    await browser.shown("game_started")
    post.trouble = "451 Try later"
    await notice(stack, ari, "jury_duty")
    await browser.shown("jury_duty")
    await post.until(lambda: post.turned_away)
    await ari.notifications.mark_read((await ari.notifications.page()).items[1].id)
    before = await ari.notifications.page()
    await first.stop()

    post.trouble = None
    with split_brain():
        for _ in range(2):
            rebuilt = {"database_url": await new_database(), "slow_turn_seconds": 60}
            await stack.start("notifications", **rebuilt, **outside)
        await post.mail_to(address, "jury duty")

        async def as_before():
            return await ari.notifications.page() == before

        await eventually(as_before)
        for kind, subject in (("jury_reveal", "Reveal"), ("case_decided", "decided")):
            await notice(stack, ari, kind)
            await post.mail_to(address, subject)
            await browser.shown(kind)
        assert await ari.notifications.unread() == 3
    assert len(post.sent_to(address, "Gothi:")) == len(browser.pushes) == 4
