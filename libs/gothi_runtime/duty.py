"""One projection on one stream, for as long as a worker has it."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from gothi_events.envelope import Stream
from gothi_runtime.bus import Bus
from gothi_runtime.follower import Follower
from gothi_runtime.metrics import LAG_EVENTS, LAG_SECONDS, OWNER_RESTARTS
from gothi_runtime.oversight import DutyStatus
from gothi_runtime.owner import Owner
from gothi_runtime.store import Store
from gothi_runtime.tasks import RETRY_SECONDS, cancel
from gothi_runtime.telemetry import described, logger


class Duty:
    def __init__(
        self, bus: Bus, service: str, store: Store[Any], stream: Stream, on_live: Callable[[], None]
    ) -> None:
        self.service = service
        self.stream = stream
        self._bus = bus
        self._store = store
        self._handler = store.projection.name
        self._on_live = on_live
        self._owner: Owner[Any] | None = None
        self._position = 0
        self._unreached: deque[tuple[int, float]] = deque()
        store.open_streams += 1
        self._task = asyncio.create_task(self._own())

    @property
    def live(self) -> bool:
        return self._owner is not None and self._owner.agenda.live.is_set()

    def status(self) -> DutyStatus:
        status = DutyStatus(service=self.service, handler=self._handler, stream=self.stream.name)
        if self._owner:
            memory = self._owner.follower.memory
            status.position, status.live = self._owner.follower.progress, self.live
            status.in_memory, status.parked = len(memory), sorted(memory.faulty)
        return status

    def measure_lag(self, head: int) -> None:
        """Against the server's own word of the stream's end, since our reader may be stuck."""
        now, unreached = monotonic(), self._unreached
        if self._owner:
            self._position = self._owner.follower.position
        if not unreached or head > unreached[-1][0]:
            unreached.append((head, now))
        while unreached and unreached[0][0] <= self._position:
            unreached.popleft()
        labels = self._handler, self.stream.name
        LAG_EVENTS.labels(*labels).set(max(head - self._position, 0))
        LAG_SECONDS.labels(*labels).set(now - unreached[0][1] if unreached else 0)

    async def stop(self) -> None:
        await cancel([self._task])
        self._store.open_streams -= 1
        for gauge in (LAG_EVENTS, LAG_SECONDS):
            gauge.remove(self._handler, self.stream.name)

    async def rebuild(self) -> None:
        await cancel([self._task])
        try:
            await self._store.forget(self.stream)
        finally:
            self._task = asyncio.create_task(self._own())

    async def _own(self) -> None:
        """After any failure, forget all and start again from the checkpoint."""
        while True:
            try:
                self._owner = Owner(await Follower.open(self._bus, self._store, self.stream))
                await self._owner.run(self._on_live)
            except Exception as error:
                OWNER_RESTARTS.labels(self._handler).inc()
                place = {"handler": self._handler, "stream": self.stream.name}
                logger.warning("owner.restarting", **place, **described(error))
            finally:
                self._owner = None
            await asyncio.sleep(RETRY_SECONDS)
            with suppress(Exception):  # its tables may be what is missing
                await self._store.prepare()
