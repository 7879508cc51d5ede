"""How the clock knows that it was away: it writes down the time, and looks for gaps."""

import asyncio
from collections import defaultdict
from datetime import datetime, timedelta

from nats.js.errors import KeyNotFoundError
from nats.js.kv import KeyValue
from pydantic import BaseModel

from gothi_clock.state import Gap
from gothi_events.envelope import Stream
from gothi_runtime.tasks import utc_now

_OUTAGES_KEPT = 16


class _Beat(BaseModel):
    at: datetime
    outages: list[Gap] = []


class Pulse:
    """Each shard's last sign of life. It is on the bus, so it stops when the bus does."""

    def __init__(self, bucket: KeyValue, outage_seconds: float) -> None:
        self.interval = outage_seconds / 4
        self._bucket = bucket
        self._outage = timedelta(seconds=outage_seconds)
        self._last: dict[Stream, _Beat] = {}
        self._locks: defaultdict[Stream, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def outages(self, stream: Stream) -> list[Gap]:
        """The recent ones, including any that has only just ended."""
        return (self._recent(stream) or await self.beat(stream)).outages

    async def beat(self, stream: Stream) -> _Beat:
        async with self._locks[stream]:
            # Another worker may have had the shard while this one was away.
            last = self._recent(stream) or await self._stored(stream)
            now = utc_now()
            gaps = [Gap(last.at, now)] if now - last.at > self._outage else []
            beat = _Beat(at=now, outages=[*last.outages, *gaps][-_OUTAGES_KEPT:])
            await self._bucket.put(stream.name, beat.model_dump_json().encode())
            self._last[stream] = beat
            return beat

    def _recent(self, stream: Stream) -> _Beat | None:
        last = self._last.get(stream)
        return last if last and utc_now() - last.at <= self._outage else None

    async def _stored(self, stream: Stream) -> _Beat:
        try:
            return _Beat.model_validate_json((await self._bucket.get(stream.name)).value or b"")
        except KeyNotFoundError:
            return _Beat(at=utc_now())
