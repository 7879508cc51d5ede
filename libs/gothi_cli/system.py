"""The one wiring of services, shared by `gothi up`, `gothi serve`, the demo and the tests."""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from dataclasses import dataclass
from importlib import import_module
from time import monotonic
from typing import Any, TypeVar

import nats.errors

from gothi_cli.failure import Failure
from gothi_cli.optional import needing
from gothi_cli.premises import listen
from gothi_cli.restores import after_restore, finished_restore
from gothi_cli.services import BRIDGE, PACKAGES
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, LEDGER, shard
from gothi_runtime.bus import Bus
from gothi_runtime.database import Database
from gothi_runtime.errors import CannotStart, is_passing, is_unsettled
from gothi_runtime.tasks import RETRY_SECONDS
from gothi_runtime.telemetry import described, logger
from gothi_runtime.worker import Service, Worker

_SETTLE_SECONDS = 60

Started = TypeVar("Started")


@dataclass(frozen=True)
class System:
    bus: Bus
    url: str | None


@asynccontextmanager
async def running(
    names: Sequence[str],
    settings: Settings,
    *,
    nats_url: str,
    database_of: Callable[[str], str],
    worker_name: str,
    sock: socket.socket | None,
) -> AsyncIterator[System]:
    """Run services until the block ends. It is entered once they have caught up with the log."""
    asyncio.get_running_loop().set_exception_handler(_log_stray)
    async with AsyncExitStack() as stack:
        try:
            bus = await stack.enter_async_context(Bus.connect(nats_url, settings))
            databases = {
                place: await stack.enter_async_context(Database.open(place))
                for place in dict.fromkeys(map(database_of, names))
            }

            async def start() -> Worker:
                restore = await finished_restore(bus)
                for stream in (ALTHING, LEDGER, *map(shard, range(settings.shards))):
                    await bus.log.declare(stream)
                services = []
                for name in names:
                    with needing("chain") if name == BRIDGE else nullcontext():
                        wiring = import_module(f"{PACKAGES[name]}.wiring")
                    projections = after_restore(await wiring.wire(bus, settings), restore)
                    services.append(Service(name, databases[database_of(name)], projections))
                worker = Worker(bus, services, worker_name, settings.games_in_memory)
                await stack.enter_async_context(worker.running())
                return worker

            worker = await _once_settled(start)
            await worker.until_ready()

            url, draining = None, False
            if sock:
                from gothi_gateway.http.app import serving

                def is_ready() -> bool:
                    return worker.ready and not draining

                url, with_api = listen(sock), "gateway" in names
                await _once_settled(
                    lambda: stack.enter_async_context(
                        serving(bus, settings, sock, is_ready, with_api=with_api)
                    )
                )
        except CannotStart as error:
            raise Failure(str(error)) from None
        except nats.errors.Error as error:
            raise Failure(
                f"The NATS server cannot keep the log. Is JetStream on? {error}"
            ) from None
        try:
            yield System(bus, url)
        finally:
            draining = True  # a load balancer needs a moment to see that, and to send no more
            await asyncio.sleep(settings.drain_seconds)


async def _once_settled(start: Callable[[], Awaitable[Started]]) -> Started:
    """A cluster takes connections before it has its leaders, and is started along with us."""
    deadline = monotonic() + _SETTLE_SECONDS
    while True:
        try:
            return await start()
        except nats.errors.Error as error:
            if not is_unsettled(error) or monotonic() > deadline:
                raise
            logger.warning("bus.unsettled", **described(error))
        await asyncio.sleep(RETRY_SECONDS)


def _log_stray(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """An error that nobody awaited, such as asyncpg leaves behind when PostgreSQL dies."""
    error = context.get("exception") or RuntimeError()
    (logger.warning if is_passing(error) else logger.error)("error.stray", **described(error))
