"""One process's services: it runs their projections on the streams that are its to own."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from gothi_events.envelope import Stream
from gothi_runtime.bus import Bus
from gothi_runtime.database import Database
from gothi_runtime.follower import Follower
from gothi_runtime.owner import Owner
from gothi_runtime.projection import Projection
from gothi_runtime.roster import BEAT_SECONDS, ROSTER_SUBJECT, Roster
from gothi_runtime.store import Store
from gothi_runtime.tasks import RETRY_SECONDS, cancel, in_background, wait_at_most
from gothi_runtime.telemetry import described, logger

Duty = tuple[Store[Any], Stream]


@dataclass(frozen=True)
class Service:
    name: str
    database: Database
    projections: Sequence[Projection[Any]]


class Worker:
    def __init__(self, bus: Bus, services: Sequence[Service], name: str, bound: int) -> None:
        self._bus = bus
        self._name = name
        self._bound = bound
        self._stores = {
            service.name: [Store(service.database, it) for it in service.projections]
            for service in services
        }
        self._duties: dict[Duty, asyncio.Task[None]] = {}
        self._owners: dict[Duty, Owner[Any]] = {}
        self._opened = asyncio.Event()
        self._roster_changed = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for stores in self._stores.values():
            for store in stores:
                await store.prepare()
        roster = Roster(self._bus, self._name)
        try:
            await roster.join(list(self._stores))
            async with self._bus.listening(ROSTER_SUBJECT, lambda _: self._roster_changed.set()):
                await self._rebalance(roster)
                async with in_background(self._keep_balanced(roster)):
                    yield
        finally:
            await cancel(self._duties.values())
            with suppress(Exception):  # the lease runs out by itself
                await asyncio.wait_for(roster.leave(), BEAT_SECONDS)

    @property
    def ready(self) -> bool:
        """Whether it is connected, and has caught up with every stream that it owns."""
        owners = [self._owners.get(duty) for duty in self._duties]
        return self._bus.nc.is_connected and all(it and it.agenda.live.is_set() for it in owners)

    async def until_ready(self) -> None:
        while not self.ready:
            await wait_at_most(RETRY_SECONDS, self._opened)

    async def _keep_balanced(self, roster: Roster) -> None:
        while True:
            await wait_at_most(BEAT_SECONDS, self._roster_changed)
            try:
                await self._rebalance(roster)
            except Exception as error:  # with no word from the bus, keep what we have
                logger.info("roster.unreachable", **described(error))

    async def _rebalance(self, roster: Roster) -> None:
        await roster.beat(list(self._stores))
        streams = await self._bus.log.streams()
        mine = {
            (store, stream)
            for service, stores in self._stores.items()
            for store in stores
            for stream in roster.share(
                service, [it for it in streams if it.family == store.projection.family]
            )
        }
        await cancel([self._duties.pop(duty) for duty in self._duties.keys() - mine])
        for duty in mine - self._duties.keys():
            self._duties[duty] = asyncio.create_task(self._own(duty))

    async def _own(self, duty: Duty) -> None:
        """Own a stream. After any failure, forget all and start again from the checkpoint."""
        store, stream = duty
        while True:
            try:
                follower = await Follower.open(self._bus, store, stream, self._bound)
                owner = self._owners[duty] = Owner(follower)
                await owner.run(self._opened.set)
            except Exception as error:
                handler = store.projection.name
                logger.warning(
                    "owner.restarting", handler=handler, stream=stream.name, **described(error)
                )
            finally:
                self._owners.pop(duty, None)
            await asyncio.sleep(RETRY_SECONDS)
            with suppress(Exception):  # its tables may be what is missing
                await store.prepare()
