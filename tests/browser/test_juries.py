"""A case as its people see it."""

from hashlib import sha256

from playwright.async_api import expect

from gothi_events import ALTHING, HearingOpened, ModeratorAppointed, PlayerVerified
from tests.harness.althing import standing
from tests.harness.coins import fund, holds
from tests.harness.juries import INSULT, at_stage, insulted, new_jurors, summoned, vote
from tests.harness.table import Table, refused

MARKUP = "<b>Unprovoked</b>, and <img src=x>"


async def test_a_case_goes_from_a_report_to_a_verdict_an_appeal_and_a_forfeit(stack, visit, sit):
    await stack.start()
    table, jorunn = await Table.queued(stack), await stack.player()
    await fund(stack, table["Aud"], "0.1")
    await insulted(table)

    aud = await sit(table, "Aud")
    await aud.sees("Report a player")
    await aud.open("Comms")
    await aud.look("court-table")
    await aud.follow("Report Gudrid")
    await expect(aud.page.get_by_label("Whom you accuse")).to_have_value("Gudrid")
    await aud.page.get_by_role("radio", name="Abuse").check()
    await aud.page.get_by_label("What happened").fill(MARKUP)
    await aud.page.get_by_role("checkbox", name=INSULT).check()
    await aud.look("court-report")
    await aud.press("Bring the case")
    await aud.sees("Waits for the game to end")
    await aud.sees("Your bond of 0.1 GTH is held.")
    case = aud.page.url.rpartition("/")[2]

    await standing(stack, jorunn, PlayerVerified())
    juror = await visit("/cases", token=jorunn.token)
    await juror.press("Serve on juries")
    await juror.sees("You can be drawn for a jury.")
    others = list((await new_jurors(stack, 2)).values())

    await table.make_peace(Gudrid=4, Aud=3)
    await at_stage(stack, table["Aud"], case, "answer")
    gudrid = await visit("/cases", token=table["Gudrid"].token)
    await gudrid.sees("You are accused")
    await gudrid.look("court-mine")
    await gudrid.follow("Gudrid, accused of abuse")
    await gudrid.page.get_by_label("What the jury should know").fill("It was in jest.")
    await gudrid.press("Send my answer")
    await gudrid.sees("The jury is voting")

    await juror.page.goto(f"/cases/{case}")
    for text in (MARKUP, "It was in jest.", INSULT):
        await juror.sees(text)
    await juror.page.get_by_role("radio", name="Forfeit").check()
    await juror.look("court-vote")
    await juror.press("Seal my vote")
    await juror.sees("Your vote is sealed: Forfeit.")
    await juror.page.goto("/rules")
    await vote(others, case, "ban", "not_guilty")
    await juror.follow("Court")
    await juror.hears("Your vote is revealed, and counts.")

    pool = await new_jurors(stack, 7)
    await at_stage(stack, table["Gudrid"], case, "appeal")
    await gudrid.page.reload()
    await gudrid.sees("Guilty: forfeit.")
    await gudrid.look("court-verdict")
    await gudrid.press("Appeal")
    await gudrid.sees("The appeal, by the accused")
    await vote(await summoned(pool.values(), case), case, *["forfeit"] * 5, *["not_guilty"] * 2)

    await at_stage(stack, table["Gudrid"], case, "closed")
    await gudrid.page.reload()
    await gudrid.sees("4 GTH of winnings went to the developers")
    await gudrid.page.get_by_text("Check the draw").first.click()
    await gudrid.look("court-closed")
    await gudrid.follow("your wallet")
    forfeit = gudrid.page.get_by_role("row", name="A verdict forfeited your")
    await expect(forfeit.get_by_role("cell").last).to_contain_text("4")
    await gudrid.look("court-wallet")
    assert await holds(stack, table["Gudrid"]) == (0, 0)

    await aud.page.goto(f"/games/{table.game}")
    await aud.sees("Report a player")
    await juror.follow("Decided cases")
    await juror.sees("Guilty: forfeit")


async def test_a_moderator_rules_on_a_signal_where_there_is_no_jury(stack, visit):
    await stack.start()
    table, moderator = await Table.queued(stack), await stack.player()
    await standing(stack, moderator, ModeratorAppointed())
    await insulted(table)
    for _ in range(3):
        with refused(422, "outside_contact"):
            await table.say("Gudrid", "Aud", "Write to gudrid@example.com")
    await table.say("Gudrid", "Aud", "You know where to find me")
    await table.make_peace(Gudrid=4, Aud=3)
    case = (await stack.event("*", HearingOpened, ALTHING)).subject
    await table["Gudrid"].juries.answer(case, "It was in jest.")

    judge = await visit("/cases/desk", token=moderator.token)
    await judge.follow("Gudrid, accused of outside contact")
    for text in ("Messages stopped", "You know where to find me", "So it fell to a moderator."):
        await judge.sees(text)
    await judge.page.get_by_role("radio", name="Warning").check()
    await judge.page.get_by_label("Your reasons").fill("A first offence.")
    await judge.look("court-ruling")
    await judge.press("Rule")
    await judge.sees("Guilty: warning.")
    assert (await table["Gudrid"].juries.case(case)).rounds[0].reasons == "A first offence."
    assert "It was in jest." in (await table.http("Gudrid").get("/players/me/export")).text

    texts = ["\u00fe" * (n % 2) + "x" * n for n in range(200)]
    hashing = "async (texts) => texts.map((await import('/static/js/juries/sha256.js')).sha256)"
    hashes = await judge.page.evaluate(hashing, texts)
    assert hashes == [sha256(it.encode()).hexdigest() for it in texts]
