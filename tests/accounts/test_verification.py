"""One person verifies one account, by a real OpenID provider."""

import asyncio
import json
import secrets
from base64 import urlsafe_b64encode
from datetime import timedelta
from hashlib import sha256
from time import time
from unittest.mock import patch

import pytest
from joserfc import jwt
from joserfc.jwk import ECKey, KeySet, OctKey
from pydantic import ValidationError
from structlog.testing import capture_logs

from gothi_althing.players import verification
from gothi_cli.premises import bind
from gothi_events import ALTHING, PlayerVerified
from gothi_events.settings import Settings
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now
from tests.accounts.scenes import BAN, holding, member, signed_in, stored
from tests.gateway.answers import assert_refused
from tests.harness.althing import id_of, standing
from tests.harness.issuer import query_of
from tests.harness.stack import PASSWORD
from tests.harness.table import refused

sharing = pytest.mark.asyncio(loop_scope="module")

DISCOVERY = "/.well-known/openid-configuration"
KEY = ECKey.generate_key(auto_kid=True)


def person():
    return f"person-{secrets.token_hex(6)}"


def signed(claims, key=KEY, alg="ES256"):
    return jwt.encode({"alg": alg, "kid": KEY.kid}, claims, key)


def unsigned(claims):
    parts = (json.dumps(it).encode() for it in ({"alg": "none", "kid": KEY.kid}, claims))
    return "".join(urlsafe_b64encode(it).decode().rstrip("=") + "." for it in parts)


@sharing
async def test_a_player_is_verified_across_gateways_and_nothing_keeps_who_he_is(shared, issuer):
    (_, ari), subject = await member(shared), person()
    assert (await ari.account.details()).issuer == "localhost"
    with capture_logs() as lines:
        asked = query_of(url := await ari.account.begin_verification())
        back = await issuer.sign_in(url, subject)
        for _ in range(2):
            await shared.client(ari.token, shared.other_url).account.finish_verification(**back)
    me = await ari.me()
    assert me.verified
    assert len(await shared.events(me.id, PlayerVerified, ALTHING)) == 1
    with refused(409, "already_verified"):
        await ari.account.begin_verification()

    form, client = issuer.token_requests[-1]
    proof = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest()).decode()
    assert (asked["code_challenge_method"], asked["code_challenge"] + "=") == ("S256", proof)
    assert 43 <= len(form["code_verifier"]) <= 128 and form["code_verifier"] not in url
    assert (asked["scope"], client.username) == ("openid", "gothi")
    assert asked["redirect_uri"] == f"{shared.url}/account/verification"

    found, bucket = await stored(shared), await shared.bus.bucket("gothi_identities")
    [hashed] = [it for it in await bucket.keys() if (await bucket.get(it)).value == me.id.encode()]
    assert not holding(found, subject, sha256(subject.encode()).hexdigest())
    assert holding(found, hashed) == {"KV_gothi_identities", "KV_gothi_accounts"}
    assert subject not in str(lines) and hashed not in str(lines)


@sharing
async def test_one_person_who_verifies_four_accounts_at_once_gets_one(shared, issuer):
    subject, clients = person(), [await shared.player() for _ in range(4)]
    backs = [await issuer.visit(it, subject) for it in clients]
    finishing = (
        it.account.finish_verification(**back) for it, back in zip(clients, backs, strict=True)
    )
    errors = await asyncio.gather(*finishing, return_exceptions=True)
    assert [it.code for it in errors if it] == ["identity_used"] * 3
    assert [(await it.me()).verified for it in clients] == [it is None for it in errors]

    loser = next(it for it, error in zip(clients, errors, strict=True) if error)
    await issuer.verify(loser, person())
    assert (await loser.me()).verified


@sharing
async def test_neither_a_ban_nor_a_deletion_frees_a_person(shared, issuer):
    subject, first, second = person(), await shared.player(), await shared.player()
    await issuer.verify(first, subject)
    player = await standing(shared, first, BAN)
    with refused(409, "identity_used"):
        await issuer.verify(second, subject)
    await first.account.delete(PASSWORD)
    with refused(409, "identity_used"):
        await issuer.verify(second, subject)
    assert "KV_gothi_identities" not in holding(await stored(shared), player)


@sharing
async def test_the_issuers_answer_is_good_only_in_the_session_that_asked(shared, issuer):
    (name, ari), victim = await member(shared), await shared.player()
    back, own = await issuer.visit(ari, person()), await issuer.visit(victim, person())
    for client, answer in (
        (victim, back),
        (await signed_in(shared, name), back),
        (ari, back | {"state": "þ\0"}),
    ):
        with refused(409, "unknown_verification"):
            await client.account.finish_verification(**answer)
    with refused(403, "not_vouched_for"):  # PKCE: a stolen code is of no use
        await victim.account.finish_verification(own["state"], back["code"])
    too_late = patch.object(verification, "utc_now", lambda: utc_now() + timedelta(minutes=15))
    with too_late, refused(409, "unknown_verification"):
        await ari.account.finish_verification(**back)
    await ari.account.finish_verification(**back)
    assert [(await it.me()).verified for it in (ari, victim)] == [True, False]


@sharing
@pytest.mark.parametrize(
    ("forge", "cause"),
    [
        (lambda it: signed(it | {"iss": "https://other.test"}), "`iss`"),
        (lambda it: signed(it | {"aud": "another client"}), "`aud`"),
        (lambda it: signed(it | {"aud": ["gothi", "another"], "azp": "another"}), "`azp`"),
        (lambda it: signed(it | {"exp": int(time()) - 120}), "`exp`"),
        (lambda it: signed(it | {"iat": int(time()) + 600}), "`iat`"),
        (lambda it: signed(it | {"nonce": "of another visit"}), "`nonce`"),
        (lambda it: signed({k: v for k, v in it.items() if k != "nonce"}), "`nonce`"),
        (lambda it: signed(it | {"sub": ""}), "`sub`"),
        (lambda it: signed(it | {"at_hash": "AAAA"}), "`at_hash`"),
        (lambda it: signed(it, ECKey.generate_key()), "signed"),
        (lambda it: signed(it, OctKey.import_key(json.dumps(KEY.as_dict())), "HS256"), "signed"),
        (unsigned, "signed"),
        (lambda _: "no token", "signed"),
    ],
)
async def test_an_id_token_with_any_flaw_verifies_nobody(shared, issuer, forge, cause):
    ari = await shared.player()
    issuer.forge, issuer.answers["/jwks"] = forge, KeySet([KEY]).as_dict()
    back = await issuer.visit(ari, person())
    answer = await shared.http(ari.token).put("/players/me/verification", json=back)
    assert_refused(answer, 403, "not_vouched_for", cause)
    assert not (await ari.me()).verified


@sharing
async def test_a_new_key_is_believed_at_once_and_a_withdrawn_one_no_more(shared, issuer):
    await issuer.verify(await shared.player(), person())
    ari, issuer.answers["/jwks"] = await shared.player(), KeySet([KEY]).as_dict()
    with refused(403, "not_vouched_for"):
        await issuer.verify(ari, person())
    issuer.forge = signed
    await issuer.verify(ari, person())
    assert (await ari.me()).verified


@sharing
async def test_an_issuer_that_fails_is_named_and_can_be_tried_again(shared, issuer):
    ari = await shared.player()
    http, back = shared.http(ari.token), await issuer.visit(ari, person())
    sound = (await shared.http().get(issuer.url + DISCOVERY)).json()
    for path, answer, cause in (
        (DISCOVERY, ("Down for repairs", 503), "status 503"),
        (DISCOVERY, "<html>", "discovery document"),
        (DISCOVERY, sound | {"issuer": issuer.url + "/"}, "GOTHI_OIDC_ISSUER"),
        (DISCOVERY, sound | {"authorization_endpoint": "javascript:alert(1)"}, "TLS"),
        ("/oauth2/token", ("", 500), "token endpoint"),
    ):
        issuer.answers = {path: answer}
        failed = await http.put("/players/me/verification", json=back)
        assert_refused(failed, 424, "issuer_failed", cause)
    issuer.answers = {"/oauth2/token": ({"error": "invalid_client"}, 401)}
    refusal = await http.put("/players/me/verification", json=back)
    assert_refused(refusal, 403, "not_vouched_for", "invalid_client")
    issuer.answers = {}
    await ari.account.finish_verification(**back)


@sharing
async def test_a_guest_cannot_verify_and_nobody_can_flood_the_issuer(shared):
    guest, ari = shared.client(), await shared.player()
    await guest.enter_as_guest()
    with refused(403, "guest"):
        await guest.account.begin_verification()
    for _ in range(10):
        await ari.account.begin_verification()
    with refused(429, "too_many_verifications"):
        await ari.account.begin_verification()


async def test_a_verification_outlasts_a_crash_and_the_key_must_not_change(stack, issuer):
    async def restart(**settings):
        await althing.stop()
        return await stack.start("althing", **settings)

    await stack.start("gateway", public_url="https://gothi.test")
    althing, ari, bera = await stack.start("althing"), await stack.player(), await stack.player()
    assert (await ari.account.details()).issuer is None
    with refused(409, "no_issuer"):
        await ari.account.begin_verification()

    keyed = issuer.settings | {"identity_key": "k" * 32}
    with bind("127.0.0.1", 0) as silent:
        althing = await restart(
            **keyed | {"oidc_issuer": f"http://127.0.0.1:{silent.getsockname()[1]}"}
        )
        with patch("gothi_althing.players.issuer._PATIENCE_SECONDS", 0.1):
            down = await stack.http(ari.token).post("/players/me/verification")
    assert_refused(down, 424, "issuer_failed", "cannot be reached")

    althing = await restart(**keyed)
    url = await ari.account.begin_verification()
    assert query_of(url)["redirect_uri"] == "https://gothi.test/account/verification"
    back = await issuer.sign_in(url, subject := person())
    with patch.object(Owner, "command", side_effect=ConnectionError), refused(503, "unavailable"):
        await ari.account.finish_verification(**back)
    althing = await restart(**keyed)
    with refused(409, "identity_used"):
        await issuer.verify(bera, subject)
    await ari.account.finish_verification(**back)
    assert await stack.events(await id_of(stack, ari), PlayerVerified, ALTHING)
    assert not holding(await stored(stack), "k" * 32)

    althing = await restart(**issuer.settings)
    with refused(409, "identity_key_changed"):
        await issuer.verify(bera, subject)


@pytest.mark.parametrize("url", ["http://issuer.test", "issuer.test", "https://", "http://[::"])
def test_an_issuer_without_tls_is_refused_at_the_start(url):
    with pytest.raises(ValidationError):
        Settings(oidc_issuer=url)
