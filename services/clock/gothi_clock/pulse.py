"""How the clock knows of an outage: it writes down the time while play is possible.

A gap in those times is an outage, whether the clock was away, or the bus, or a service that
players need.
"""

import asyncio
from collections import defaultdict
from datetime import datetime, timedelta

from nats.js.errors import KeyNotFoundError
from nats.js.kv import KeyValue
from pydantic import BaseModel

from gothi_clock.state import Gap
from gothi_events.envelope import Stream
from gothi_events.subjects import ALTHING, FRONT_DOOR
from gothi_runtime.bus import PATIENCE_SECONDS, Bus
from gothi_runtime.tasks import utc_now

_OUTAGES_KEPT = 16


class _Beat(BaseModel):
    at: datetime
    outages: list[Gap] = []


def _needed_to_play(shard: Stream) -> list[tuple[str, ...]]:
    """Who takes a request, knows its sender, stores a sheet or a line, and delivers the feed."""
    owners = [(service, shard.path) for service in ("orders", "comms", "gateway")]
    return [(FRONT_DOOR,), ("althing", ALTHING.path), *owners]


class Pulse:
    """Each shard's last sign of life. It is on the bus, so it stops when the bus does."""

    def __init__(self, bus: Bus, bucket: KeyValue, outage_seconds: float) -> None:
        self.interval = outage_seconds / 4
        self._bus = bus
        self._bucket = bucket
        self._outage = timedelta(seconds=outage_seconds)
        self._patience = min(outage_seconds, PATIENCE_SECONDS)
        self._last: dict[Stream, _Beat] = {}
        self._heard: defaultdict[Stream, asyncio.Event] = defaultdict(asyncio.Event)

    async def outages(self, stream: Stream) -> list[Gap]:
        """The recent ones. During one, it waits for its end, and so no deadline passes."""
        while not (last := self._recent(stream)):
            await self._heard[stream].wait()
        return last.outages

    async def beat(self, stream: Stream) -> list[Gap] | None:
        """Write down the time and return the recent outages, unless nobody can play now."""
        # Another worker may have had the shard while this one was away.
        last = self._recent(stream) or self._note(stream, await self._stored(stream))
        asked = (
            self._bus.is_present(*name, seconds=self._patience) for name in _needed_to_play(stream)
        )
        if not all(await asyncio.gather(*asked)):
            return None
        now = utc_now()
        gaps = [Gap(last.at, now)] if now - last.at > self._outage else []
        beat = _Beat(at=now, outages=[*last.outages, *gaps][-_OUTAGES_KEPT:])
        return self._note(stream, await self._store(stream, beat)).outages

    def _note(self, stream: Stream, beat: _Beat) -> _Beat:
        self._last[stream] = beat
        self._heard.pop(stream, asyncio.Event()).set()
        return beat

    def _recent(self, stream: Stream) -> _Beat | None:
        last = self._last.get(stream)
        return last if last and utc_now() - last.at <= self._outage else None

    async def _stored(self, stream: Stream) -> _Beat:
        try:
            return _Beat.model_validate_json((await self._bucket.get(stream.name)).value or b"")
        except KeyNotFoundError:  # a game may start, and all stop, before the first roll call
            return await self._store(stream, _Beat(at=utc_now()))

    async def _store(self, stream: Stream, beat: _Beat) -> _Beat:
        await self._bucket.put(stream.name, beat.model_dump_json().encode())
        return beat
