"""One process's services: it runs their projections on the streams that are its to own."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from gothi_events.envelope import Stream
from gothi_runtime.bus import Bus
from gothi_runtime.database import Database
from gothi_runtime.duty import Duty
from gothi_runtime.metrics import BUS_CONNECTED, IN_MEMORY, PARKED_GAMES
from gothi_runtime.oversight import WorkerStatus, worker_subject
from gothi_runtime.projection import Projection
from gothi_runtime.roster import BEAT_SECONDS, ROSTER_SUBJECT, Roster
from gothi_runtime.store import Store
from gothi_runtime.tasks import RETRY_SECONDS, in_background, wait_at_most
from gothi_runtime.telemetry import described, logger


@dataclass(frozen=True)
class Service:
    name: str
    database: Database
    projections: Sequence[Projection[Any]]


class Worker:
    def __init__(self, bus: Bus, services: Sequence[Service], name: str, bound: int) -> None:
        self._bus = bus
        self._name = name
        self._stores = {
            service.name: [Store(service.database, it, bound) for it in service.projections]
            for service in services
        }
        self._duties: dict[tuple[Store[Any], Stream], Duty] = {}
        self._changing = asyncio.Lock()
        self._opened = asyncio.Event()
        self._roster_changed = asyncio.Event()
        self._beaten = asyncio.Event()
        self._heads: dict[Stream, int] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        bus = self._bus
        stores = [it for stores in self._stores.values() for it in stores]
        for database in dict.fromkeys(it.database for it in stores):
            await database.prepare([it.layout for it in stores if it.database is database])
        BUS_CONNECTED.set_function(lambda: bus.nc.is_connected)
        roster = Roster(bus, self._name)
        try:
            async with (
                bus.replying(worker_subject(self._name, "status"), self._report),
                bus.replying(worker_subject(self._name, "rebuild"), self._rebuild),
                bus.listening(ROSTER_SUBJECT, lambda _: self._roster_changed.set()),
            ):
                await roster.join(list(self._stores))
                self._heads = await bus.log.heads()
                await self._rebalance(roster)
                # Apart, so that a slow hand-over or a stream with no leader delays no beat.
                async with (
                    in_background(self._keep_beating(roster)),
                    in_background(self._keep_listing()),
                    in_background(self._keep_balanced(roster)),
                ):
                    yield
        finally:
            await asyncio.gather(*(duty.stop() for duty in self._duties.values()))
            with suppress(Exception):  # the lease runs out by itself
                await asyncio.wait_for(roster.leave(), BEAT_SECONDS)

    @property
    def ready(self) -> bool:
        """Whether it is connected, and has caught up with every stream that it owns."""
        return self._bus.nc.is_connected and all(duty.live for duty in self._duties.values())

    async def until_ready(self) -> None:
        while not self.ready:
            await wait_at_most(RETRY_SECONDS, self._opened)

    async def _keep_beating(self, roster: Roster) -> None:
        while True:
            await wait_at_most(BEAT_SECONDS, self._roster_changed)
            try:
                await roster.beat(list(self._stores))
            except Exception as error:  # with no word from the bus, keep what we have
                logger.info("roster.unreachable", **described(error))
            self._beaten.set()

    async def _keep_listing(self) -> None:
        """A cluster leaves out a stream that has no leader, so a stream once seen is kept."""
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            try:
                self._heads |= await self._bus.log.heads()
            except Exception as error:
                logger.info("streams.unreachable", **described(error))
            self._measure()

    async def _keep_balanced(self, roster: Roster) -> None:
        while True:
            await self._beaten.wait()
            self._beaten.clear()
            await self._rebalance(roster)

    async def _rebalance(self, roster: Roster) -> None:
        streams = sorted(self._heads, key=lambda stream: stream.name)
        mine = {
            (store, stream): service
            for service, stores in self._stores.items()
            for store in stores
            for stream in roster.share(
                service, [it for it in streams if it.family == store.projection.family]
            )
        }
        async with self._changing:
            lost = self._duties.keys() - mine.keys()
            await asyncio.gather(*(self._duties[it].stop() for it in lost))
            self._duties = {
                it: self._duties.get(it) or Duty(self._bus, service, *it, self._opened.set)
                for it, service in mine.items()
            }
        self._measure()

    def _measure(self) -> None:
        held, parked = Counter[str](), Counter[str]()
        for duty in self._duties.values():
            duty.measure_lag(self._heads[duty.stream])
            status = duty.status()
            held[status.handler] += status.in_memory
            parked[status.handler] += len(status.parked)
        for handler in (it.projection.name for stores in self._stores.values() for it in stores):
            IN_MEMORY.labels(handler).set(held[handler])
            PARKED_GAMES.labels(handler).set(parked[handler])

    async def _report(self, _: bytes) -> bytes:
        duties = [duty.status() for duty in self._duties.values()]
        status = WorkerStatus(worker=self._name, services=list(self._stores), duties=duties)
        return status.model_dump_json().encode()

    async def _rebuild(self, service: bytes) -> bytes:
        async with self._changing:
            for duty in self._duties.values():
                if duty.service == service.decode():
                    await duty.rebuild()
        return b""
