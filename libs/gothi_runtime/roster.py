"""Which workers are alive, and so which streams are whose.

Ownership only spreads the load. Safety is the fences and the checkpoint, so two workers that
both think they own a stream do no harm.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from zlib import crc32

from nats.js.errors import NotFoundError

from gothi_events.envelope import Stream
from gothi_runtime.bus import Bus

BEAT_SECONDS = 1.0
_LEASE_SECONDS = 5.0
_GRACE_SECONDS = 3.0
_BUCKET = "gothi_workers"

ROSTER_SUBJECT = "gothi.roster"
"""Where a worker says that it has come or gone, so that the others need not wait for a beat."""


async def live_workers(bus: Bus) -> dict[str, list[str]]:
    """For each service, the workers that run it."""
    alive: dict[str, list[str]] = {}
    with suppress(NotFoundError):
        js = bus.nc.jetstream(timeout=2 * BEAT_SECONDS)
        info = await js.stream_info(f"KV_{_BUCKET}", subjects_filter=">")
        for subject in sorted(info.state.subjects or ()):
            *_, service, worker = subject.split(".")
            alive.setdefault(service, []).append(worker)
    return alive


class Roster:
    def __init__(self, bus: Bus, worker: str) -> None:
        self._js = bus.nc.jetstream(timeout=2 * BEAT_SECONDS)
        self._bus = bus
        self._worker = worker
        self._alive: dict[str, list[str]] = {}
        self._beaten_at, self._doubt_until = float("inf"), float("-inf")

    async def beat(self, services: Sequence[str]) -> None:
        """Say that this worker runs these services, and learn who else does."""
        # The bucket is in the server's memory, so a restart of the server takes it away.
        bucket = await self._bus.bucket(_BUCKET, ttl=_LEASE_SECONDS, durable=False)
        await asyncio.gather(*(bucket.put(f"{it}.{self._worker}", b"") for it in services))
        alive, now = await live_workers(self._bus), monotonic()
        if now - self._beaten_at > _LEASE_SECONDS - BEAT_SECONDS:
            # If the bus was away, every lease ran out, and the first one back would take it all.
            self._doubt_until = now + _GRACE_SECONDS
        if now < self._doubt_until:
            alive = {it: sorted({*alive.get(it, ()), *self._alive.get(it, ())}) for it in services}
        self._alive, self._beaten_at = alive, now

    async def join(self, services: Sequence[str]) -> None:
        await self.beat(services)
        self._bus.announce(ROSTER_SUBJECT, b"")

    async def leave(self) -> None:
        await self._js.purge_stream(f"KV_{_BUCKET}", subject=f"$KV.{_BUCKET}.*.{self._worker}")
        self._bus.announce(ROSTER_SUBJECT, b"")

    def share(self, service: str, streams: Sequence[Stream]) -> list[Stream]:
        """This worker's part of the streams, dealt round the live workers of a service.

        Services that run together get the same streams, so a process reads as few as it can.
        """
        workers = self._alive.get(service) or [self._worker]
        dealt = enumerate(streams, crc32(streams[0].family.encode()) if streams else 0)
        return [stream for turn, stream in dealt if workers[turn % len(workers)] == self._worker]
