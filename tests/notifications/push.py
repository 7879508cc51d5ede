"""A push service on loopback, with real TLS, and the browsers that it delivers to."""

import asyncio
import json
import secrets
import ssl
from base64 import urlsafe_b64encode
from contextlib import asynccontextmanager
from datetime import timedelta
from ipaddress import ip_address

import http_ece
import httpcore
from aiohttp import web
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as formats
from cryptography.hazmat.primitives.asymmetric import ec

from gothi_runtime.tasks import utc_now
from tests.harness.stack import PATIENCE

LOOPBACK, HOST = "127.0.0.1", "push.test"


class Network:
    """All the names that there are, and the connections that were tried and never made."""

    def __init__(self):
        self.names = {LOOPBACK: [LOOPBACK]}
        self.asked = []
        self.tried = asyncio.Queue()

    async def refuse(self, host, port):
        self.tried.put_nowait((host, port))
        raise httpcore.ConnectError("no connection leaves a test")


class Certificate:
    """It is its own authority."""

    def __init__(self, folder):
        key, now = ec.generate_private_key(ec.SECP256R1()), utc_now()
        name = x509.Name.from_rfc4514_string(f"CN={HOST}")
        hosts = [x509.DNSName(HOST), x509.IPAddress(ip_address(LOOPBACK))]
        day = timedelta(days=1)
        builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        builder = builder.add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        pem = formats.Encoding.PEM
        self.file = folder / "both.pem"
        self.file.write_bytes(
            builder.sign(key, hashes.SHA256()).public_bytes(pem)
            + key.private_bytes(pem, formats.PrivateFormat.PKCS8, formats.NoEncryption())
        )
        self.server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.server.load_cert_chain(self.file)


def encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


class Browser:
    """Its service gives the `answers` first, and then takes every push."""

    def __init__(self, endpoint):
        self.endpoint = endpoint
        self.answers = []
        self.calls = []
        self.pushes = []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(
            formats.Encoding.X962, formats.PublicFormat.UncompressedPoint
        )
        self.keys = {"p256dh": encoded(point), "auth": encoded(self._auth)}
        self._news = asyncio.Condition()

    async def subscribe(self, client):
        self.subscription = await client.notifications.subscribe_to_push(self.endpoint, **self.keys)
        return self

    async def take(self, request):
        body = await request.read()
        self.calls.append(request.headers)
        if not (answer := self.answers and self.answers.pop(0)):
            clear = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)
            self.pushes.append(json.loads(clear))
        async with self._news:
            self._news.notify_all()
        return web.Response(**answer or {"status": 201})

    async def until(self, holds):
        async with asyncio.timeout(PATIENCE), self._news:
            return await self._news.wait_for(holds)

    async def shown(self, kind):
        return (await self.until(lambda: [it for it in self.pushes if it["kind"] == kind]))[0]


class PushService:
    settings = {"push_networks": f"{LOOPBACK}/32"}

    def __init__(self):
        self.port = None
        self.browsers = {}

    def browser(self, host=HOST):
        path = f"/send/{secrets.token_urlsafe()}"
        return self.browsers.setdefault(path, Browser(f"https://{host}:{self.port}{path}"))


@asynccontextmanager
async def push_service(certificate, network):
    service = PushService()
    runner = web.ServerRunner(web.Server(lambda it: service.browsers[it.path].take(it)))
    await runner.setup()
    await web.TCPSite(runner, LOOPBACK, 0, ssl_context=certificate.server).start()
    service.port, network.names[HOST] = runner.addresses[0][1], [LOOPBACK]
    try:
        yield service
    finally:
        await runner.cleanup()
