"""How much of one gateway exports may take."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from gothi_events.rpc import Refused
from gothi_events.settings import Settings

_BURST_SECONDS = 0.1


class ExportLimit:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._open: Counter[str] = Counter()
        self._paid_until = 0.0

    @contextmanager
    def place_for(self, caller: str) -> Iterator[None]:
        """`caller` is a player, or the address of someone with no token."""
        each, in_all = self._settings.max_exports_per_caller, self._settings.max_exports
        if self._open[caller] >= each:
            raise _too_many(f"You can run {each} exports at once (GOTHI_MAX_EXPORTS_PER_CALLER).")
        if self._open.total() >= in_all:
            raise _too_many(f"This server runs {in_all} exports at once (GOTHI_MAX_EXPORTS).")
        self._open[caller] += 1
        try:
            yield
        finally:
            self._open -= Counter([caller])

    async def spend(self, events: int) -> None:
        """Wait until so many more events fit in the rate that all the exports share."""
        now = monotonic()
        seconds = events / self._settings.max_export_events_per_second
        self._paid_until = max(self._paid_until, now - _BURST_SECONDS) + seconds
        await asyncio.sleep(max(self._paid_until - now, 0))


def _too_many(limit: str) -> Refused:
    return Refused(429, "too_many_exports", f"{limit} Try again when one is done.")
