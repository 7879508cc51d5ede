"""Web push, to a service on loopback. The `network` fixture lets nothing reach any other."""

import asyncio
from base64 import urlsafe_b64decode

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from gothi_events.settings import Settings
from gothi_notifications.errands import Undelivered
from gothi_notifications.profiles import Device
from gothi_notifications.pusher import Gone, Pusher
from gothi_runtime.errors import CannotStart
from gothi_runtime.tasks import utc_now
from tests.harness.stack import PASSWORD, PATIENCE
from tests.harness.table import refused
from tests.notifications.push import HOST, LOOPBACK, Browser, encoded
from tests.notifications.scenes import eventually, notice, shared

KEY = encoded(bytes(range(1, 33)))


async def open_gate():
    return True


def push_to(browser, **settings):
    device = Device(endpoint=browser.endpoint, session="", since=utc_now(), **browser.keys)
    pusher = Pusher(None, Settings(vapid_private_key=KEY, **settings))
    return pusher.send(device, b"{}", 60, open_gate)


async def subscriptions(client):
    return [it.id for it in (await client.notifications.setup()).push_subscriptions]


async def until_dropped(client):
    async def dropped():
        return not await subscriptions(client)

    await eventually(dropped)


@shared
async def test_a_push_is_encrypted_for_the_browser_and_signed_by_the_servers_key(hall):
    ari = await hall.player()
    browser = await hall.push.browser().subscribe(ari)
    await browser.subscribe(ari)
    browser.answers = [{"status": 503}, {"status": 429}]
    await notice(hall, ari)
    pushed, (listed,) = await browser.shown("jury_duty"), (await ari.notifications.page()).items
    assert pushed == listed.model_dump(mode="json", exclude={"read"})

    setup, headers = await ari.notifications.setup(), browser.calls[-1]
    assert [it.host for it in setup.push_subscriptions] == [HOST]
    token, key = headers["Authorization"].removeprefix("vapid t=").split(", k=")
    point = urlsafe_b64decode(setup.push_key + "=")
    public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    claims = jwt.decode(token, public, ["ES256"], audience=f"https://{HOST}")
    assert (key, claims["sub"]) == (setup.push_key, "mailto:gothi@gothi.test")
    assert await Pusher(hall.bus, Settings()).public_key() == key
    assert (headers["Host"], len(browser.calls)) == (f"{HOST}:{hall.push.port}", 3)


@shared
async def test_subscriptions_are_limited_and_dropped_when_their_service_disowns_them(hall):
    ari = await hall.player()
    browsers = [await hall.push.browser().subscribe(ari) for _ in range(2)]
    with refused(409, "too_many_subscriptions"):
        await hall.push.browser().subscribe(ari)
    await ari.notifications.unsubscribe_from_push(browsers.pop().subscription.id)
    browsers.append(await hall.push.browser().subscribe(ari))
    for browser, status in zip(browsers, (404, 410), strict=True):
        browser.answers = [{"status": status}]
    await notice(hall, ari)
    await until_dropped(ari)
    assert [len(it.calls) for it in browsers] == [1, 1]


@shared
async def test_a_browser_hears_no_more_once_he_signs_out_there(hall):
    ari, elsewhere = await hall.player("Wanderer"), hall.client()
    await elsewhere.sign_in("Wanderer", PASSWORD)
    public, own = [await hall.push.browser().subscribe(it) for it in (elsewhere, ari)]
    await elsewhere.sign_out()
    await notice(hall, ari)
    await own.shown("jury_duty")
    assert (public.calls, await subscriptions(ari)) == ([], [own.subscription.id])


@shared
async def test_a_private_endpoint_is_refused_as_one_that_does_not_exist_is(hall, network):
    ari, details = await hall.player(), set()
    network.names |= {"inner.test": ["10.0.0.1"], "mixed.test": ["8.8.8.8", "::ffff:10.0.0.1"]}
    for host in ("inner.test", "mixed.test", "absent.test"):
        with refused(422, "bad_push_endpoint") as caught:
            await Browser(f"https://{host}/x").subscribe(ari)
        details.add(caught.value.detail)
    assert len(details) == 1
    with refused(422, "bad_push_endpoint"):
        await Browser(f"http://{HOST}:{hall.push.port}/x").subscribe(ari)
    for keys in ({"p256dh": "AAAA"}, {"p256dh": "þ"}, {"auth": "AAAA"}, {"auth": "A"}):
        (browser := hall.push.browser()).keys |= keys
        with refused(422, "bad_push_keys"):
            await browser.subscribe(ari)
    assert network.tried.empty()


@shared
async def test_a_name_is_checked_at_each_send_and_the_checked_address_is_called(hall, network):
    ari = await hall.player()
    network.names["turncoat.test"] = ["8.8.8.8"]
    await Browser("https://turncoat.test/x").subscribe(ari)
    await notice(hall, ari)
    async with asyncio.timeout(PATIENCE):
        tried = {await network.tried.get()}
    network.names["turncoat.test"] = ["10.0.0.1"]
    await until_dropped(ari)
    while not network.tried.empty():
        tried.add(network.tried.get_nowait())
    assert tried == {("8.8.8.8", 443)}


@shared
async def test_with_no_setting_even_a_listener_on_loopback_is_never_called(hall):
    for host in (HOST, LOOPBACK):
        with pytest.raises(Gone):
            await push_to(browser := hall.push.browser(host))
        assert browser.calls == []
        assert await push_to(browser, **hall.push.settings)


@shared
async def test_no_redirect_is_followed_and_no_proxy_is_used(hall, network, monkeypatch):
    for name in ("HTTPS_PROXY", "ALL_PROXY", "https_proxy"):
        monkeypatch.setenv(name, f"http://{LOOPBACK}:{hall.push.port}")
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    browser, other = hall.push.browser(), hall.push.browser(LOOPBACK)
    browser.answers = [{"status": 307, "headers": {"Location": other.endpoint}}]
    with pytest.raises(Undelivered) as caught:
        await push_to(browser, **hall.push.settings)
    assert (caught.value.cause, caught.value.again, other.calls) == ("HTTP 307", False, [])


@shared
async def test_the_certificate_must_be_for_the_endpoints_name(hall, network):
    network.names["impostor.test"] = [LOOPBACK]
    with pytest.raises(Undelivered):
        await push_to(browser := hall.push.browser("impostor.test"), **hall.push.settings)
    assert browser.calls == []


@pytest.mark.parametrize("key", ["short", "A" * 43, "-----BEGIN PRIVATE KEY-----"])
def test_a_key_that_will_not_do_is_named_at_the_start(key):
    with pytest.raises(CannotStart, match="GOTHI_VAPID_PRIVATE_KEY"):
        Pusher(None, Settings(vapid_private_key=key))
