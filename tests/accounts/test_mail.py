"""Recovery through a real SMTP server."""

from gothi_events.accounts.requests import IssueRecoveryLink
from tests.accounts.scenes import NEW, holding, signed_in, stored
from tests.gateway.answers import assert_refused
from tests.harness.mail import SITE
from tests.harness.table import refused

ADDRESS = "ari@example.org"


async def test_a_mailed_link_sets_a_new_password_once(stack, post):
    await stack.start(
        "gateway", "althing", "notifications", max_recoveries_per_minute=5, **post.settings
    )
    ari, http = await stack.player("Ari"), stack.http()
    await stack.player("Bera")
    await post.enrol(ari, ADDRESS)
    sent = len(post.mails)
    for name in ("Bera", "Nobody", " ÁRI "):
        answer = await http.post("/recovery/mail", json={"name": name})
        assert (answer.status_code, answer.content) == (204, b"")
    mail = await post.mail_to(ADDRESS, number=sent + 1)
    assert mail.link.startswith(f"{SITE}/account/recovery#")
    assert not holding(await stored(stack), mail.code[25:])
    await ari.account.details()  # asking changes nothing

    assert (await stack.client().account.recover(mail.link, NEW)).name == "Ari"
    await signed_in(stack, "Ari", NEW)
    with refused(401, "bad_token"):
        await ari.account.details()
    again = {"code": mail.code, "password": NEW}
    assert_refused(await http.post("/recovery", json=again), 401, "bad_recovery_code")
    assert_refused(await http.post("/recovery", json=again), 429, "too_many_recoveries", "5")
    assert post.mails[sent:] == [mail]


async def test_a_link_ends_with_the_address_to_which_it_went(stack, post):
    await stack.start("gateway", "althing", "notifications", **post.settings)
    ari, stranger, other = await stack.player("Ari"), stack.client().account, "new@example.org"
    await post.enrol(ari, ADDRESS)
    operators = await stack.bus.ask(IssueRecoveryLink(name="Ari"))
    for address, leave in (
        (ADDRESS, lambda: post.enrol(ari, other)),
        (other, ari.notifications.remove_address),
    ):
        await stranger.ask_for_recovery_mail("Ari")
        mail = await post.mail_to(address, "Recover")
        await leave()
        with refused(401, "bad_recovery_code"):
            await stranger.recover(mail.link, NEW)
    assert (await stranger.recover(operators.code, NEW)).name == "Ari"
