"""Giving up a NATS server that is still connected and of no use.

nats-py's own check takes a pong that waits behind a burst of messages for a dead server. And it
then closes politely, which a frozen server drags out for half a minute under TLS.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from typing import Any

import nats.errors
from nats.aio.client import Client

from gothi_events.subjects import ALTHING
from gothi_runtime.metrics import COPIES_MISSING
from gothi_runtime.tasks import in_background
from gothi_runtime.telemetry import logger

PING_SECONDS = 0.5
_SILENT_PINGS = 5
_ROLL_SECONDS = 1.0
_MISSED_ROLLS = 2
_HEARD_NANOSECONDS = 3 * 10**9


@asynccontextmanager
async def lookout(nc: Client, *, clustered: bool) -> AsyncIterator[None]:
    async with (
        in_background(_for_silence(nc)),
        in_background(_for_isolation(nc)) if clustered else nullcontext(),
    ):
        yield


async def _for_silence(nc: Client) -> None:
    """It counts its own wakings and not seconds, so that a busy process blames nobody."""
    heard, silent = 0, 0
    while True:
        await asyncio.sleep(PING_SECONDS)
        before, heard = heard, nc.stats["in_msgs"] + nc.stats["reconnects"] + nc._pongs_received
        silent = silent + 1 if nc.is_connected and heard == before else 0
        if silent >= _SILENT_PINGS:
            _hang_up(nc, "silent")


async def _for_isolation(nc: Client) -> None:
    """A server that has lost its peers answers pings at once, but no leader answers through it."""
    missed = 0
    while True:
        await asyncio.sleep(_ROLL_SECONDS)
        connection = nc.stats["reconnects"]
        isolated = not await _is_led(nc) and await _is_prompt(nc)
        missed = missed + 1 if isolated and connection == nc.stats["reconnects"] else 0
        if missed >= _MISSED_ROLLS:
            missed = 0
            _hang_up(nc, "leaderless")


async def _is_led(nc: Client) -> bool:
    """Two leaders are asked, so that the election of one does not move every client."""
    manager = nc.jsm(timeout=_ROLL_SECONDS)
    with suppress(nats.errors.Error, OSError):
        info = await manager.stream_info(ALTHING.name)
        followers = (info.cluster and info.cluster.replicas) or []
        current = 1 + sum(bool(it.current and not it.offline) for it in followers)
        copies = info.config.num_replicas or 1
        COPIES_MISSING.set(max(copies - current, 0))
        # A node with no leader answers too, and so does a leader that is itself cut off.
        if not followers or (info.cluster and info.cluster.leader):
            heard = sum(0 < (it.active or 0) < _HEARD_NANOSECONDS for it in followers)
            return 2 * (1 + heard) > copies
    with suppress(nats.errors.Error, OSError):
        await manager.account_info()
        return True
    return False


async def _is_prompt(nc: Client) -> bool:
    """If it is not, the leaders' answers may only be waiting in a queue."""
    with suppress(nats.errors.Error, OSError):
        if nc.is_connected:
            await nc.flush(PING_SECONDS)  # type: ignore[arg-type]
            return True
    return False


def _hang_up(nc: Client, why: str) -> None:
    """The client then reads the end of its stream, and connects to the next server."""
    logger.warning("bus.given_up", why=why, server=nc.connected_url and nc.connected_url.hostname)
    transport: Any = nc._transport  # nats-py has no public way to drop a connection
    if writer := getattr(transport, "_io_writer", None):
        writer.transport.abort()
    else:
        transport.close()  # a WebSocket
