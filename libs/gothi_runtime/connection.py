"""Reaching the NATS server, and staying connected."""

import asyncio
import logging
import random
import re
import ssl
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import nats.errors
from faststream.nats import NatsBroker
from nats.aio.client import Client

from gothi_events.bus_settings import BusSettings
from gothi_runtime.credentials import security_of
from gothi_runtime.errors import CannotStart
from gothi_runtime.lookout import PING_SECONDS, lookout
from gothi_runtime.telemetry import described, logger
from gothi_runtime.versions import too_old

_CONNECT_SECONDS = 3.0
_ATTEMPT_SECONDS = 2  # what a frozen server costs before the next is tried

# What may wait to be sent. What waits to be read is bounded for each subscription by nats-py, at
# half a million messages or 128 MiB.
_PENDING_BYTES = 32 * 1024 * 1024

# The way that nats-py starts TLS has asyncio print a harmless warning whenever a server hangs up.
logging.getLogger("asyncio").addFilter(lambda record: "eof_received()" not in str(record.msg))


async def _wait_for(work: Awaitable[Any], timeout: float | None) -> Any:  # noqa: ASYNC109
    async with asyncio.timeout(timeout):
        return await work


# Before 3.12, `wait_for` swallows a cancellation that comes just as its work ends. nats-py uses it
# throughout, and so a cancelled task could go on, or go on reconnecting, for ever.
if sys.version_info < (3, 12):
    asyncio.wait_for = _wait_for  # type: ignore[assignment]


@asynccontextmanager
async def connected(
    url: str, settings: BusSettings | None, reconnected: Callable[[], Awaitable[None]]
) -> AsyncIterator[tuple[NatsBroker, Client]]:
    errors: dict[str | None, Exception] = {}

    async def note(error: Exception) -> None:
        errors[_advice(error)] = error
        logger.debug("bus.error", **described(error))

    servers = [server.strip() for server in url.split(",")]
    random.shuffle(servers)  # once: after that they take turns, so a lost one is tried last
    broker = NatsBroker(
        servers,
        # The credentials are for the bus that the settings name, and not for `gothi up`'s own.
        security=security_of(settings) if settings and url == settings.nats_url else None,
        dont_randomize=True,
        error_cb=note,
        reconnected_cb=reconnected,
        max_reconnect_attempts=-1,
        reconnect_time_wait=0.2,  # type: ignore[arg-type]
        connect_timeout=_ATTEMPT_SECONDS,
        ping_interval=PING_SECONDS,  # type: ignore[arg-type]
        max_outstanding_pings=1_000_000,  # the lookout decides when to give up
        pending_size=_PENDING_BYTES,
        graceful_timeout=1,
        apply_types=False,
        serializer=None,  # or it builds a pydantic model for each subscriber, and never uses it
        logger=None,
    )
    try:
        patience = _CONNECT_SECONDS + _ATTEMPT_SECONDS * (len(servers) - 1)
        nc = await asyncio.wait_for(broker.connect(), patience)
    except (nats.errors.Error, OSError) as error:
        place = _without_secrets(url)
        advice = next(filter(None, errors), None)
        cause = advice or str(error) or str(errors.get(None, "")) or "no answer"
        raise CannotStart(f"Cannot reach a NATS server at {place}: {cause}.") from None
    _drop_writes_once_closed(nc)
    _skip_the_headers_of_events(nc)
    clustered = len(servers) > 1 or bool(settings and settings.nats_replicas > 1)
    try:
        version = nc.connected_server_version
        if fault := too_old(version.major, version.minor, version.patch):
            raise CannotStart(f"The NATS server {fault}.")
        await broker.start()
        async with lookout(nc, clustered=clustered):
            yield broker, nc
    finally:
        # `broker.stop()` drains, and so raises while the client is reconnecting.
        with suppress(nats.errors.Error, OSError):
            await asyncio.wait_for(nc.close(), _CONNECT_SECONDS)


def _drop_writes_once_closed(nc: Client) -> None:
    """As asyncio does. uvloop raises RuntimeError, which nats-py passes on to whoever publishes."""

    def dropping(write: Callable[[Any], None]) -> Callable[[Any], None]:
        def write_if_open(data: Any) -> None:
            with suppress(RuntimeError):
                write(data)

        return write_if_open

    def guard() -> None:
        wire = client._transport
        wire.write, wire.writelines = dropping(wire.write), dropping(wire.writelines)

    async def connect_guarded(server: Any) -> None:
        await connect(server)  # each connection has a transport of its own
        guard()

    client: Any = nc
    connect, client._connect_to_server = client._connect_to_server, connect_guarded
    guard()


def _skip_the_headers_of_events(nc: Client) -> None:
    """They were for the append, and parsing them is a third of what reading an event costs."""

    async def unless_an_event(headers: bytes | None) -> Any:
        skip = not headers or b"Nats-Batch-Id" in headers or b"Nats-Msg-Id" in headers
        return None if skip else await parse(headers)

    client: Any = nc
    parse, client._process_headers = client._process_headers, unless_an_event


def _without_secrets(url: str) -> str:
    """A password that was not escaped may hold a slash, a comma or an `@` of its own."""
    servers = re.split(r",\s*(?=\w+://)", url)
    return ",".join(re.sub(r"^(\s*\w+://)?.*@", r"\1", it, flags=re.DOTALL) for it in servers)


def _advice(error: Exception) -> str | None:
    """What to mend, if a server was there and the two did not agree."""
    if isinstance(error, ssl.SSLCertVerificationError):
        why = error.verify_message.rstrip(".")
        return f"its certificate is not trusted ({why}). Check GOTHI_NATS_CA and the host's name"
    if isinstance(error, ssl.SSLError):
        return f"it refused the TLS handshake ({error.reason}). Check GOTHI_NATS_CERT"
    if isinstance(error, nats.errors.SecureConnWantedError):
        return "it does not offer TLS, and the settings ask for it"
    if "authorization violation" in str(error).lower():
        return "it refused the credentials. Check the user and password, token or .creds file"
    return None
