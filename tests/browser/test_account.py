"""A player looks after his account, from a recovery code to its deletion."""

import json

from playwright.async_api import expect

from gothi_events.accounts.requests import IssueRecoveryLink
from tests.harness.issuer import Issuer
from tests.harness.stack import PASSWORD
from tests.harness.table import refused

NEW = "another long secret"


async def submit(person, form, button, **fields):
    within = person.page.get_by_role("form", name=form)
    for label, value in fields.items():
        await within.get_by_label(label.replace("_", " ")).fill(value)
    await person.button(button, within).click()


async def secret_on(person):
    return await person.page.locator("#the-secret").inner_text()


async def test_he_verifies_one_account_and_cannot_verify_another(stack, visit):
    async def at_the_issuer(subject=None):
        await ari.press("Verify at localhost")
        await ari.page.wait_for_url(f"{issuer.url}/**")
        if subject:
            await ari.page.get_by_role("textbox").fill(subject)
        await ari.page.get_by_role("button", name="Authorize" if subject else "Deny").first.click()

    with Issuer.running() as issuer:
        await stack.start("gateway", "althing", "ledger", "notifications", **issuer.settings)
        first, second = await stack.player("Ari"), await stack.player("Also Ari")
        ari = await visit("/account/verification", token=first.token)
        await ari.sees("You can verify one account")
        await ari.look("verification")
        await at_the_issuer()
        await ari.sees("You turned back")
        await at_the_issuer("ari")
        await ari.sees("You are verified.")
        assert ari.page.url == f"{stack.url}/account/verification"

        await ari.page.context.clear_cookies()
        await ari.page.goto("/account")
        await ari.submit_credentials("Sign in", "Also Ari")
        await ari.follow("Also Ari")
        await ari.follow("Verification")
        with ari.failing_requests("409"):
            await at_the_issuer("ari")
            await ari.sees("You have verified another account")
        await ari.look("verification-refused")
    ari.complaints[:] = [it for it in ari.complaints if not it.startswith(issuer.url)]
    assert [(await it.me()).verified for it in (first, second)] == [True, False]


async def test_he_recovers_his_password_runs_a_bot_and_leaves_with_his_data(server, visit):
    phone = await server.player("Ari <b>")
    ari = await visit("/account", token=phone.token)
    await ari.sees("Make a recovery code")
    await ari.look("overview")
    await ari.follow("Make a recovery code")
    await submit(ari, "Change your password", "Change password", Old=PASSWORD, New=NEW)
    await ari.hears("Your password is changed")
    await submit(ari, "Recovery code", "Make a code", Your_password=NEW)
    code = await secret_on(ari)
    await ari.look("password")

    await ari.follow("Overview")
    await ari.sign_out()
    await ari.follow("Sign in")
    await ari.follow("Forgotten your password?")
    await submit(ari, "By mail", "Mail me a link", Name="Ari <b>")
    await ari.sees("a link is on its way")
    await ari.look("recovery")
    await submit(ari, "By recovery code", "Set password", Name="ari <b>", Code=code, New=NEW)
    await ari.sees("Make a recovery code")
    link = await server.bus.ask(IssueRecoveryLink(name="Ari <b>"))
    await ari.page.goto(f"/account/recovery#{link.code}")
    await submit(ari, "Set a new password", "Set password", New=PASSWORD)

    await ari.follow("Tokens")
    await submit(ari, "New bot", "Make a bot", Its_name="Golem")
    bot = server.client(await secret_on(ari))
    assert (await bot.me()).bot
    await expect(ari.button("Delete: Golem")).to_be_visible()
    await submit(ari, "New token", "Make a token", What="My <i>script")
    await expect(ari.button("Revoke: My <i>script")).to_be_visible()
    script = server.client(await secret_on(ari))
    await ari.look("tokens")
    table = await script.create_game()
    await ari.press("Revoke: First token", "Revoke for good: First token")
    await ari.hears("First token is gone")
    with refused(401, "bad_token"):
        await bot.me()

    await ari.follow("Data")
    await ari.sees("1 unfinished game")
    await ari.look("data")
    async with ari.page.expect_download() as saving:
        await ari.press("Download my data")
    exported = json.loads((await (await saving.value).path()).read_text())
    assert [it["name"] for it in exported["sections"]["bots"]] == ["Golem"]
    await script.cancel_game(table.id)
    await ari.page.get_by_label("cannot be undone").check()
    await submit(ari, "Delete your account", "Delete my account", Your_password=PASSWORD)
    await ari.hears("Your account is deleted")
    await server.player("Ari <b>")
