"""Since when players have been able to reach the Althing, as far as this worker knows."""

import asyncio
from datetime import datetime, timedelta

from gothi_events.subjects import FRONT_DOOR
from gothi_runtime.bus import PATIENCE_SECONDS, Bus
from gothi_runtime.errors import unavailable
from gothi_runtime.tasks import AT_ONCE, utc_now


class Vigil:
    """It keeps nothing: a worker that has just started takes all time before for an outage."""

    def __init__(self, bus: Bus, outage_seconds: float) -> None:
        self._bus = bus
        self._outage_seconds = outage_seconds
        self._since = self._seen_at = AT_ONCE

    async def keep(self) -> None:
        while True:
            await self._look()
            await asyncio.sleep(min(self._outage_seconds / 4, 1))

    async def up_since(self) -> datetime:
        """During an outage it raises a passing error, so the act is tried again after it."""
        if not await self._look():
            raise unavailable("No gateway is up")
        return self._since

    async def _look(self) -> bool:
        patience = min(self._outage_seconds, PATIENCE_SECONDS)
        if not await self._bus.is_present(FRONT_DOOR, seconds=patience):
            return False
        now = utc_now()
        if now - self._seen_at > timedelta(seconds=self._outage_seconds):
            self._since = now
        self._seen_at = now
        return True
