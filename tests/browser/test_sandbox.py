"""The sandbox, and the page that `gothi replay` writes."""

import json
import re

from playwright.async_api import expect

from gothi_cli.replay.run import replay_file
from gothi_events import TurnReconciled
from gothi_rules.sandbox import Setup
from tests.browser.person import LAPTOP, PHONE, Person
from tests.replay.scenes import MARKUP, up_to_the_puppet, with_every_text


async def shared(person):
    await person.open("Share")
    setup = Setup.read(json.loads(await person.page.get_by_label("As JSON").input_value()))
    await person.open("Orders")
    return setup


async def reads(person, longhouse, words):
    await expect(person.longhouse(longhouse)).to_have_accessible_name(re.compile(words))


async def test_what_if_from_a_running_game_a_report_and_the_truth(stack, visit):
    table = await up_to_the_puppet(stack)
    page = f"/games/{table.game}"
    gunnar = await visit(page, token=table["Gunnar"].token)

    async def what_if(words):
        link = gunnar.page.get_by_role("link", name=f"What if? {words}")
        await gunnar.page.goto(await link.get_attribute("href"))

    await what_if("Try turn 3")
    await gunnar.sees("The seed is made up")
    await reads(gunnar, "Thord", "held by Thord")
    seen = (await shared(gunnar)).position
    assert ("Hallgerd", "Thord") in [it.between for it in seen.comms]
    assert (seen.turn, seen.puppets, seen.partners("Njal")) == (3, {}, ())
    assert (seen.points["Gudrid"].spy, seen.points["Gudrid"].diplomat) == (1, 1)

    await gunnar.longhouse("Egil").click()
    await gunnar.press("Egil is breached", "Assault Egil")
    await gunnar.choose("Give orders for", "Aud")
    await gunnar.longhouse("Egil").click()
    await gunnar.look("sandbox-card")
    await gunnar.choose("Support an assault by", "Gunnar")
    await gunnar.order_skald("Spy", "Recon")
    await gunnar.choose("Which Gothi?", "Gunnar")
    await gunnar.open("Position")
    await gunnar.page.get_by_label("Holder of Thord").select_option("Njal")
    await gunnar.page.get_by_label("Comm with Njal").select_option("Allies")
    await expect(gunnar.page.get_by_label("Lines with Njal")).to_have_value("1")
    await gunnar.look("sandbox-position")
    await gunnar.press("Resolve")
    await gunnar.sees("The Longhouse Egil was captured by Gunnar: 2 against 1.")
    await gunnar.sees("Aud\u2019s Recon: Gunnar talks with")
    await gunnar.look("sandbox-result")
    await gunnar.press("On to turn 4")
    await gunnar.in_phase(4, "Sandbox")
    await reads(gunnar, "Egil", "yours")
    await gunnar.press("Undo", "Change the orders")
    await gunnar.sees("Recon Gunnar")
    await gunnar.look("sandbox-orders")

    before = await shared(gunnar)
    await gunnar.open("Share")
    await gunnar.sees("That includes your secrets")
    link = await gunnar.page.get_by_role("textbox", name="Link").input_value()
    await gunnar.page.get_by_label("As JSON").fill('{"trun": 2}')
    with gunnar.failing_requests("422"):
        await gunnar.press("Load it")
        await gunnar.sees("trun: there is no such key")
    await gunnar.look("sandbox-share")
    await gunnar.page.goto(link)
    assert await shared(gunnar) == before
    await gunnar.page.goto(link[:-9])
    await gunnar.sees("This link is cut short")
    await gunnar.follow("Start from the opening")
    await gunnar.in_phase(1, "Sandbox")

    await gunnar.page.goto(page)
    await gunnar.open("Times")
    await what_if("Play turn 2")
    await gunnar.sees("The companies of Gudrid stay at home")
    await gunnar.sees("Njal\u2019s Recon is left out")
    await gunnar.sees("Tap Hallgerd and Thord")
    assert (await shared(gunnar)).resolve().battles == {}

    await table.play()
    await table.make_peace(Aud=4, Gunnar=3)
    await gunnar.follow("The game")
    await gunnar.press("See the truth", "Later turn")
    await gunnar.follow("Play turn 2 again")
    await gunnar.sees("as turn 2 truly stood")
    played = (await stack.events(table.game, TurnReconciled))[1].data.outcome
    assert (await shared(gunnar)).resolve() == played


async def test_a_replay_needs_only_its_file_and_keeps_text_as_text(browser, tmp_path):
    replay_file(with_every_text(tmp_path, MARKUP), html=(file := tmp_path / "game.html"))
    reader = await Person.at(browser, file.as_uri(), None, PHONE)
    page = reader.page
    await page.goto(file.as_uri())
    await reader.press("Later turn")
    await reader.in_phase(2, "The truth")
    await reads(reader, "Thord", "captured by Njal")
    await reader.look("replay-orders")
    await page.set_viewport_size(LAPTOP)
    for tab in ("Talk", "Intel", "Times"):
        await reader.open(tab)
        await expect(reader.panel).to_contain_text(MARKUP)
        await expect(page.locator("#app :is(img, script)")).to_have_count(0)
    await reader.look("replay-times")
    await reader.open("Talk")
    await page.keyboard.press("ArrowRight")
    await reader.sees("really Aud")
    await reader.look("replay-talk")
    await page.keyboard.press("Home")
    await reader.in_phase(1, "The truth")
    assert reader.complaints == []
