"""Addresses and mail, against a real SMTP server."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from aiosmtpd.smtp import AuthResult

from gothi_events import ALTHING, NoticeRaised, PenaltyImposed
from gothi_events.envelope import new_id
from gothi_events.notifications.requests import MailRecovery
from gothi_events.settings import Settings
from gothi_notifications.errands import Undelivered
from gothi_notifications.mailer import Letter, Mailer
from gothi_runtime.errors import CannotStart
from gothi_runtime.personal import Personal
from gothi_runtime.tasks import utc_now
from tests.harness.althing import id_of, record
from tests.harness.coins import event
from tests.harness.mail import SITE, mail_server
from tests.harness.stack import PASSWORD
from tests.harness.table import refused
from tests.notifications.scenes import an_address, enrolled, notice, shared

LETTER = Letter("Skál", f"Þú: {SITE}")


async def all_is_sent(stack):
    """Mail is begun in the order of its news, so what another player gets now came last."""
    other, address = await enrolled(stack)
    await notice(stack, other)
    await stack.post.mail_to(address, "jury duty")


@shared
async def test_nothing_but_its_link_goes_to_an_address_until_its_player_confirms_it(hall):
    ari, other, address = await hall.player(), await hall.player(), an_address()
    await ari.notifications.set_address(f" {address} ", PASSWORD)
    mail = await hall.post.mail_to(address)
    assert mail.link.startswith(f"{SITE}/notifications/confirm#")
    await notice(hall, ari)
    await hall.bus.ask(MailRecovery(player=await id_of(hall, ari), code="x", expires_at=utc_now()))
    setup = await ari.notifications.setup()
    assert (setup.address, setup.unconfirmed_address) == (None, address)
    for client, code in ((other, mail.code), (ari, mail.code[:-1])):
        with refused(422, "bad_confirmation"):
            await client.notifications.confirm_address(code)

    for _ in range(2):
        await ari.notifications.confirm_address(mail.code)
    assert (await ari.notifications.setup()).address == address
    await all_is_sent(hall)
    assert hall.post.sent_to(address) == [mail]
    assert address not in str([it.encode() for it in await hall.events("*", stream=ALTHING)])


@shared
async def test_a_mailed_link_recovers_the_account(hall):
    ari, address = await hall.player("Forgetful"), an_address()
    await hall.post.enrol(ari, address)
    stranger = hall.client()
    await stranger.account.ask_for_recovery_mail("forgetful")
    mail = await hall.post.mail_to(address, "recover")
    assert mail.link.startswith(f"{SITE}/account/recovery#")
    assert (await stranger.account.recover(mail.code, "a new secret")).name == "Forgetful"


@shared
async def test_an_address_needs_the_password_and_a_session_and_the_old_one_is_told(hall):
    ari, old = await enrolled(hall)
    script = hall.client((await ari.account.make_token("Script")).token).notifications
    for call in (
        script.set_address(an_address(), PASSWORD),
        script.confirm_address("x"),
        script.remove_address(),
        script.setup(),
    ):
        with refused(403, "api_token"):
            await call
    with refused(401, "wrong_password"):
        await ari.notifications.set_address(an_address(), "a guess")

    await hall.post.enrol(ari, new := an_address())
    assert new not in (await hall.post.mail_to(old, "taken off")).raw
    await ari.notifications.remove_address()
    await hall.post.mail_to(new, "taken off")
    assert (await ari.notifications.setup()).address is None


@shared
async def test_an_address_cannot_carry_a_header_or_a_second_recipient(hall):
    ari = await hall.player()
    for address in (
        "a@example.org\r\nBcc: b@example.org",
        "a@example.org, b@example.org",
        "Ari <a@example.org>",
        '"a\\"b"@example.org',
        "=?utf-8?q?a=0D=0ABcc=3A_b?=@example.org",
        "a@example.org> NOTIFY=SUCCESS",
        "a\0@example.org",
        "á@example.org",
        "a@[127.0.0.1]",
        "a@localhost",
        "",
    ):
        with refused(422, "bad_mail_address"):
            await ari.notifications.set_address(address, PASSWORD)


@shared
async def test_neither_one_account_nor_many_can_flood_an_inbox(hall):
    ari, bera = await hall.player(), await hall.player()
    for number in range(5):
        await ari.notifications.set_address(f"victim+{number}@example.org", PASSWORD)
    for client, address in ((ari, an_address()), (bera, "Vic.Tim@example.org")):
        with refused(429, "too_many_confirmations") as caught:
            await client.notifications.set_address(address, PASSWORD)
        assert "GOTHI_MAX_CONFIRMATIONS_PER_DAY" in caught.value.detail

    http, body = hall.http(bera.token), {"address": an_address(), "password": PASSWORD}
    for _ in range(6):
        again = await http.put(
            "/players/me/mail-address", json=body, headers={"Idempotency-Key": "k"}
        )
        assert again.status_code == 204
    await all_is_sent(hall)
    assert len(hall.post.sent_to(body["address"])) == 1


@shared
async def test_a_mail_has_his_time_zone_and_one_click_ends_all_but_recovery(hall):
    ari, address = await enrolled(hall)
    await ari.notifications.set_preferences(time_zone="asia/tokyo")
    case = await notice(hall, ari, by=datetime(2099, 7, 1, 18, 30, tzinfo=UTC))
    mail = await hall.post.mail_to(address, "jury duty")
    assert mail.link == f"{SITE}/cases/{case}"
    assert "Deadline: Thu 2 Jul 2099, 03:30 (Asia/Tokyo)" in mail.text
    assert mail.headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"

    path = re.search(f"^List-Unsubscribe: <{SITE}/api/v1(.*)>", mail.raw, re.MULTILINE)[1]
    http = hall.http()
    assert f"Unsubscribe: {SITE}{(await http.get(path)).headers['location']}" in mail.text
    assert (await http.post(path[:-24] + new_id())).json()["code"] == "unknown_link"
    assert (await ari.notifications.setup()).preferences.mail
    assert (await http.post(path, data={"List-Unsubscribe": "One-Click"})).status_code == 204

    await notice(hall, ari, "jury_reveal")
    await all_is_sent(hall)
    later = utc_now() + timedelta(hours=1)
    await hall.bus.ask(MailRecovery(player=await id_of(hall, ari), code="c", expires_at=later))
    assert (await hall.post.mail_to(address, number=3)).link == f"{SITE}/account/recovery#c"


@shared
async def test_what_is_stale_unwanted_or_past_its_deadline_is_not_mailed(hall):
    ari, address = await enrolled(hall)
    his_id = await id_of(hall, ari)
    await ari.notifications.set_preferences({"tournament": ["app"]})
    old = event(his_id, NoticeRaised(kind="jury_duty", about="x"), utc_now() - timedelta(hours=2))
    await hall.bus.log.append(ALTHING, [old])
    await notice(hall, ari, "roll_call", by=utc_now())
    await notice(hall, ari, "tournament_ended")
    await notice(hall, ari, "forum_reply")
    await record(hall, his_id, PenaltyImposed(penalty=new_id(), kind="ban"))
    await hall.post.mail_to(address, "banned")
    await all_is_sent(hall)
    assert [it.subject for it in hall.post.sent_to(address, "Gothi:")] == ["Gothi: You are banned"]


@shared
async def test_a_mail_that_is_put_off_goes_later_unless_he_has_read_it_or_is_deleted(hall):
    (ari, his), (bera, hers), (gone, nobodys) = [await enrolled(hall) for _ in range(3)]
    post, gone_id = hall.post, await id_of(hall, gone)
    post.trouble, post.turned_away = "451 Try later", 0
    for client in (gone, bera, ari):
        await notice(hall, client)
    await post.until(lambda: post.turned_away >= 3)
    await bera.notifications.mark_read(through=utc_now())
    await gone.account.delete(PASSWORD)
    post.trouble = None
    await post.mail_to(his, "jury duty")
    await all_is_sent(hall)
    assert [len(post.sent_to(it, "jury duty")) for it in (his, hers, nobodys)] == [1, 0, 0]
    assert await (await Personal.open(hall.bus)).get(gone_id, "notifications.profile") is None


@pytest.mark.parametrize("security", ["starttls", "tls"])
@pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
async def test_mail_goes_by_tls_with_a_login(certificate, security):
    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=tuple(given) == (b"gothi", b"secret"), handled=False)

    options = {
        "starttls": {"tls_context": certificate.server, "require_starttls": True},
        "tls": {"tls": certificate.server, "auth_require_tls": False},
    }[security]
    async with mail_server(authenticator=check, auth_required=True, **options) as post:
        settings = post.settings | {"smtp_user": "gothi", "mail_from": "Þing <thing@example.org>"}
        with pytest.raises(Undelivered) as caught:
            await Mailer(Settings(**settings, smtp_password="wrong")).send("a@example.org", LETTER)
        assert caught.value.cause == "SMTPAuthenticationError 535"
        await Mailer(Settings(**settings, smtp_password="secret")).send("a@example.org", LETTER)
    (mail,) = post.mails
    assert (mail.subject, mail.text.strip()) == LETTER[:2]
    assert mail.headers["From"] == "Þing <thing@example.org>"


async def test_mail_is_not_sent_in_the_clear_nor_to_a_server_that_is_not_trusted(
    certificate, monkeypatch
):
    monkeypatch.delenv("SSL_CERT_FILE")
    for options in ({}, {"tls_context": certificate.server}):
        async with mail_server(**options) as post:
            mailer = Mailer(Settings(**post.settings | {"smtp_security": "starttls"}))
            with pytest.raises(Undelivered) as caught:
                await mailer.send("a@example.org", LETTER)
        assert caught.value.again and not post.mails


async def test_an_address_that_the_server_refuses_for_good_is_not_tried_again():
    async with mail_server() as post:
        post.trouble = "550 No a@example.org here"
        with pytest.raises(Undelivered) as caught:
            await Mailer(Settings(**post.settings)).send("a@example.org", LETTER)
    assert (caught.value.again, caught.value.cause) == (False, "SMTPRecipientRefused 550")


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"public_url": None}, "GOTHI_PUBLIC_URL"),
        ({"smtp_user": "gothi"}, "GOTHI_SMTP_PASSWORD"),
        ({"mail_from": "nobody"}, "GOTHI_MAIL_FROM"),
        ({"mail_from": "a@example.org\nBcc: b@example.org"}, "GOTHI_MAIL_FROM"),
    ],
)
def test_mail_that_is_half_set_up_is_named_at_the_start(settings, named):
    with pytest.raises(CannotStart, match=named):
        Mailer(Settings(**{"smtp_host": "127.0.0.1", "public_url": SITE} | settings))
