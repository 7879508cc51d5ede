"""Handing a notification to a browser's push service, encrypted (RFC 8291) and signed (8292)."""

import asyncio
import ssl
from base64 import urlsafe_b64decode
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from nats.js.errors import KeyWrongLastSequenceError

from gothi_events.settings import Settings
from gothi_notifications import guard
from gothi_notifications.errands import Gate, Undelivered
from gothi_notifications.mailer import sender_of
from gothi_notifications.profiles import Device
from gothi_runtime.bus import Bus
from gothi_runtime.errors import CannotStart
from gothi_runtime.personal import read_text

if TYPE_CHECKING:
    from webpush import WebPush

_BUCKET, _KEY = "gothi_vapid", "private"
_CONNECTIONS = 64
_CONNECT_SECONDS = 5
_SEND_SECONDS = 20
_ADDRESSES_TRIED = 3


class Gone(Exception):
    """The subscription is no more, or leads where the server will not go."""


def decoded(key: str) -> bytes:
    return urlsafe_b64decode(key + "==")


def are_keys(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point := decoded(p256dh))
        return len(point) == 65 and len(decoded(auth)) == 16
    except ValueError:
        return False


def _signer(private_key: str, contact: str) -> "WebPush":
    """From a P-256 key in PEM, or in base64url as most tools print it. Raises ValueError."""
    from cryptography.hazmat.primitives import serialization as formats
    from cryptography.hazmat.primitives.asymmetric import ec
    from webpush import WebPush

    key: object = None
    if "-----" in private_key:
        key = formats.load_pem_private_key(private_key.encode(), None)
    elif len(raw := decoded(private_key.strip())) == 32:
        key = ec.derive_private_key(int.from_bytes(raw), ec.SECP256R1())
    if not isinstance(key, ec.EllipticCurvePrivateKey) or key.curve.name != "secp256r1":
        raise ValueError
    pem = formats.Encoding.PEM
    return WebPush(
        key.private_bytes(pem, formats.PrivateFormat.PKCS8, formats.NoEncryption()),
        key.public_key().public_bytes(pem, formats.PublicFormat.SubjectPublicKeyInfo),
        contact,
    )


class Pusher:
    def __init__(self, bus: Bus, settings: Settings) -> None:
        self._bus = bus
        self._allowed = settings.push_networks
        self._contact = sender_of(settings).addr_spec
        self._room = asyncio.Semaphore(_CONNECTIONS)
        self._signer: WebPush | None = None
        try:
            if settings.vapid_private_key:
                self._signer = _signer(settings.vapid_private_key.get_secret_value(), self._contact)
        except (ValueError, TypeError):
            raise CannotStart(
                "GOTHI_VAPID_PRIVATE_KEY must be a P-256 key: 32 bytes in base64url, or PEM."
            ) from None

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return ssl.create_default_context()

    async def _keyed(self) -> "WebPush":
        """With no setting, a key is made when one is first needed, and kept."""
        if not self._signer:
            from webpush.vapid import VAPID

            bucket = await self._bus.bucket(_BUCKET)
            with suppress(KeyWrongLastSequenceError):
                await bucket.create(_KEY, VAPID.generate_keys()[0])
            self._signer = _signer(await read_text(self._bus, bucket, _KEY) or "", self._contact)
        return self._signer

    async def public_key(self) -> str:
        vapid = (await self._keyed()).vapid
        key: str = vapid.get_application_server_key(vapid.public_key)
        return key

    async def send(self, device: Device, payload: bytes, seconds: int, gate: Gate) -> bool:
        """Raises `Undelivered` or `Gone`. It returns False if the gate was shut."""
        from webpush.types import WebPushSubscription

        try:
            endpoint = guard.Endpoint.parse(device.endpoint)
            addresses = await guard.checked_addresses(endpoint, self._allowed)
        except guard.Forbidden:
            raise Gone from None
        except OSError:
            raise Undelivered("its host's name does not resolve", again=True) from None
        keys = device.model_dump(include={"p256dh", "auth"})
        subscription = WebPushSubscription.model_validate(
            {"endpoint": device.endpoint, "keys": keys}
        )
        message = (await self._keyed()).get(payload, subscription, ttl=seconds)
        headers = {name: str(value) for name, value in message.headers.items()}
        async with self._room:
            if not await gate():
                return False
            status = await self._post(endpoint, addresses, headers, message.encrypted)
        if status in (404, 410):
            raise Gone
        if not 200 <= status < 300:
            raise Undelivered(f"HTTP {status}", again=status == 429 or status >= 500)
        return True

    async def _post(
        self,
        endpoint: guard.Endpoint,
        addresses: list[guard.Address],
        headers: dict[str, str],
        body: bytes,
    ) -> int:
        """By a bare transport, which follows no redirect and knows no proxy. No body is read."""
        import httpx

        cause = "it has no address"
        for address in addresses[:_ADDRESSES_TRIED]:
            url = httpx.URL(
                scheme="https",
                host=str(address),
                port=endpoint.port,
                raw_path=endpoint.path.encode(),
            )
            request = httpx.Request(
                "POST",
                url,
                headers=headers | {"host": endpoint.authority},
                content=body,
                extensions={
                    "sni_hostname": endpoint.host,
                    "timeout": {"connect": _CONNECT_SECONDS},
                },
            )
            try:
                async with (
                    asyncio.timeout(_SEND_SECONDS),
                    httpx.AsyncHTTPTransport(verify=self._tls, trust_env=False) as transport,
                ):
                    response = await transport.handle_async_request(request)
                    await response.aclose()
                    return response.status_code
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                cause = type(error).__name__
            except (httpx.HTTPError, OSError) as error:  # it may have arrived
                raise Undelivered(type(error).__name__, again=False) from None
        raise Undelivered(cause, again=True)
