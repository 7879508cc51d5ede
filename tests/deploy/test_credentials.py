"""Signing in to a real nats-server, and being told in one line why that failed."""

import asyncio
import base64
import json
import os

import nkeys
import pytest

from gothi_events.settings import Settings
from gothi_runtime.bus import Bus
from gothi_runtime.connection import _without_secrets
from gothi_runtime.errors import CannotStart
from tests.deploy.checkout import Checkout
from tests.deploy.servers import client_tls, nats_server, server_tls
from tests.harness.processes import complaint, gothi

PASSWORD = "h@nter:2/ %41,#?þ'"
USER = {"nats_user": "gothi", "nats_password": PASSWORD}
GUARDED = {"authorization": {"user": "gothi", "password": PASSWORD}}


async def connects(url, **settings):
    async with Bus.connect(url, Settings(nats_url=url, **settings)) as bus, bus.present("me"):
        return await bus.is_present("me", seconds=30)


async def refusal(url, **settings):
    with pytest.raises(CannotStart) as caught:
        await connects(url, **settings)
    told = str(caught.value)
    assert "\n" not in told and "nter" not in told
    return told


@pytest.fixture
async def guarded(checkout, tmp_path):
    async with nats_server(tmp_path, GUARDED | {"tls": server_tls(checkout.secrets)}) as server:
        yield server.url


async def test_a_password_of_odd_characters_and_a_certificate_let_a_process_in(guarded, checkout):
    assert await connects(guarded, **USER, **client_tls(checkout.secrets))


async def test_a_certificate_and_its_key_may_share_a_file(guarded, checkout, tmp_path):
    tls = client_tls(checkout.secrets)
    both = tmp_path / "both.pem"
    both.write_text(tls["nats_cert"].read_text() + tls["nats_key"].read_text())
    assert await connects(guarded, **USER, nats_ca=tls["nats_ca"], nats_cert=both)


async def test_a_token_lets_a_process_in(tmp_path):
    async with nats_server(tmp_path, {"authorization": {"token": PASSWORD}}) as server:
        assert await connects(server.url, nats_token=PASSWORD)


async def test_the_credentials_are_kept_from_any_other_bus(checkout, tmp_path):
    settings = Settings(nats_url="tls://bus.internal", **USER, **client_tls(checkout.secrets))
    async with (
        nats_server(tmp_path, {"authorization": {"token": "own"}}) as server,
        Bus.connect(server.url.replace("//", "//own@"), settings) as bus,
    ):
        assert bus.nc.is_connected


def key(kind):
    return nkeys.from_seed(nkeys.encode_seed(os.urandom(32), kind))


def jwt(issuer, subject, kind, **claims):
    def packed(data):
        return base64.urlsafe_b64encode(data).rstrip(b"=")

    body = {
        "iss": issuer.public_key.decode(),
        "sub": subject.public_key.decode(),
        "nats": {"type": kind, "version": 2, **claims},
    }
    parts = ({"typ": "JWT", "alg": "ed25519-nkey"}, body)
    signed = b".".join(packed(json.dumps(it).encode()) for it in parts)
    return (signed + b"." + packed(issuer.sign(signed))).decode()


async def test_a_creds_file_lets_a_process_in_whatever_its_line_ends(tmp_path):
    operator, account, user = map(
        key, (nkeys.PREFIX_BYTE_OPERATOR, nkeys.PREFIX_BYTE_ACCOUNT, nkeys.PREFIX_BYTE_USER)
    )
    unlimited = {"subs": -1, "data": -1, "payload": -1}
    accounts = {
        account.public_key.decode(): jwt(
            operator, account, "account", limits=unlimited | {"conn": -1}
        )
    }
    config = {
        "operator": jwt(operator, operator, "operator"),
        "resolver": "MEMORY",
        "resolver_preload": accounts,
    }
    text = (
        f"-----BEGIN NATS USER JWT-----\n{jwt(account, user, 'user', **unlimited)}\n"
        "------END NATS USER JWT------\n\n"
        f"-----BEGIN USER NKEY SEED-----\n{user.seed.decode()}\n------END USER NKEY SEED------\n"
    )
    creds = tmp_path / "gothi.creds"
    async with nats_server(tmp_path, config) as server:
        for line_end in ("\n", "\r\n"):
            creds.write_text(text, newline=line_end)
            assert await connects(server.url, nats_creds=creds)


async def test_a_server_that_does_not_agree_is_explained(guarded, checkout, tmp_path):
    tls = client_tls(checkout.secrets)
    (strangers := Checkout(tmp_path)).make_secrets()
    foreign = client_tls(strangers.secrets)
    async with nats_server(tmp_path, GUARDED) as plain:
        cases = [
            ("refused the credentials", guarded, tls | USER | {"nats_password": "hunter3"}),
            ("refused the credentials", guarded, tls),
            ("not trusted", guarded, USER),
            ("not trusted", guarded, USER | tls | {"nats_ca": foreign["nats_ca"]}),
            ("not valid for '127.0.0.1'", guarded.replace("localhost", "127.0.0.1"), USER | tls),
            ("Check GOTHI_NATS_CERT", guarded, USER | {"nats_ca": tls["nats_ca"]}),
            ("Check GOTHI_NATS_CERT", guarded, USER | foreign | {"nats_ca": tls["nats_ca"]}),
            ("does not offer TLS", plain.url, USER | tls),
            ("does not offer TLS", plain.url.replace("nats:", "tls:"), USER),
        ]
        told = await asyncio.gather(*(refusal(url, **settings) for _, url, settings in cases))
    assert [it for it, (words, *_) in zip(told, cases, strict=True) if words not in it] == []


async def test_settings_that_cannot_work_are_named_before_any_server_is_tried(checkout, tmp_path):
    tls = client_tls(checkout.secrets)
    junk, absent, locked = tmp_path / "junk", tmp_path / "absent", tmp_path / "locked.key"
    junk.write_text("-----BEGIN NATS USER JWT-----\nhunter\n-----BEGIN USER NKEY SEED-----\nhunter")
    lock = ("-aes128", "-passout", "pass:hunter2", "-out", locked)
    checkout.run("openssl", "ec", "-in", tls["nats_key"], *lock)
    async with nats_server(tmp_path, {}) as server:
        for words, settings in [
            ("GOTHI_NATS_PASSWORD go together", {"nats_user": "gothi"}),
            ("GOTHI_NATS_PASSWORD go together", {"nats_password": PASSWORD}),
            ("not GOTHI_NATS_USER and GOTHI_NATS_TOKEN", USER | {"nats_token": PASSWORD}),
            (f"GOTHI_NATS_CA is {absent}, which cannot be read", tls | {"nats_ca": absent}),
            (f"GOTHI_NATS_KEY is {tmp_path}, which cannot be read", tls | {"nats_key": tmp_path}),
            ("holds no PEM certificate", tls | {"nats_ca": junk}),
            ("and its own key", tls | {"nats_key": checkout.secrets / "nats.key"}),
            ("and its own key", tls | {"nats_key": None}),
            ("has a passphrase", tls | {"nats_key": locked}),
            ("needs GOTHI_NATS_CERT", tls | {"nats_cert": None}),
            ("must be a file's path", tls | {"nats_key": junk.read_text()}),
            ("not a user's JWT and seed", {"nats_creds": junk}),
            ("not a user's JWT and seed", {"nats_creds": tls["nats_ca"]}),
        ]:
            assert words in await refusal(server.url, **settings)
        twice = server.url.replace("//", "//gothi:hunter2@")
        assert "in GOTHI_NATS_URL" in await refusal(twice, **USER)


async def test_the_command_says_one_line_of_a_wrong_password(guarded, checkout, tmp_path):
    settings = client_tls(checkout.secrets) | USER | {"nats_password": "hunter3"}
    done = gothi(
        "serve", "clock", nats_url=guarded, database_url=f"sqlite:///{tmp_path}/db", **settings
    )
    assert complaint(done) == (
        f"Cannot reach a NATS server at {guarded}: it refused the credentials. "
        "Check the user and password, token or .creds file."
    )


async def test_a_password_in_the_url_is_not_quoted_whatever_it_holds(tmp_path):
    async with nats_server(tmp_path, GUARDED) as server:
        url = server.url.replace("//", "//gothi:hu@nter@")
        assert f" at {server.url},{server.url}: " in await refusal(f"{url}, {url}")
    assert _without_secrets("nats://gothi:12/hunter,2@bus:4222") == "nats://bus:4222"
