"""Reaching the NATS server, and staying connected."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import nats.errors
from faststream.nats import NatsBroker
from nats.aio.client import Client

from gothi_events.settings import Settings
from gothi_runtime.errors import CannotStart
from gothi_runtime.telemetry import described, logger
from gothi_runtime.versions import too_old

_CONNECT_SECONDS = 3.0


@asynccontextmanager
async def connected(
    url: str, settings: Settings | None, reconnected: Callable[[], Awaitable[None]]
) -> AsyncIterator[tuple[NatsBroker, Client]]:
    causes = ["no answer"]

    async def note(error: Exception) -> None:
        causes[0] = str(error) or type(error).__name__
        logger.debug("bus.error", **described(error))

    broker = NatsBroker(
        [server.strip() for server in url.split(",")],
        error_cb=note,
        reconnected_cb=reconnected,
        max_reconnect_attempts=-1,
        reconnect_time_wait=0.2,  # type: ignore[arg-type]
        graceful_timeout=1,
        apply_types=False,
        logger=None,
    )
    try:
        nc = await asyncio.wait_for(broker.connect(), _CONNECT_SECONDS)
    except (nats.errors.Error, OSError) as error:
        place = re.sub(r"//[^/]*@", "//", url)
        cause = str(error) or causes[0]
        raise CannotStart(f"Cannot reach a NATS server at {place}: {cause}.") from None
    try:
        version = nc.connected_server_version
        if fault := too_old(version.major, version.minor, version.patch):
            raise CannotStart(f"The NATS server {fault}.")
        await broker.start()
        yield broker, nc
    finally:
        # `broker.stop()` drains, and so raises while the client is reconnecting.
        with suppress(nats.errors.Error, OSError):
            await asyncio.wait_for(nc.close(), _CONNECT_SECONDS)
