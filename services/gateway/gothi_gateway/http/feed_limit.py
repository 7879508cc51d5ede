"""The limit on a player's open feeds, across all gateways.

A bucket says which gateways have had a feed of his lately, and each of them says how many it has
now. So nothing is owed when a feed closes, and a gateway that dies holds no places.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress

import nats.errors
from nats.js.kv import KeyValue

from gothi_events.envelope import new_id
from gothi_events.rpc import Refused
from gothi_events.setting_types import DAY
from gothi_runtime.bus import Bus

_BUCKET = "gothi_feeds"
_ANSWER_SECONDS = 2


class FeedLimit:
    def __init__(self, bus: Bus, most: int) -> None:
        self._bus = bus
        self._most = most
        self._name = new_id()
        self._open: Counter[str] = Counter()
        self._bucket: KeyValue | None = None

    def answering(self) -> AbstractAsyncContextManager[None]:
        async def count(player: bytes) -> bytes:
            return b"%d" % self._open[player.decode()]

        return self._bus.replying(_subject(self._name), count)

    @asynccontextmanager
    async def place_for(self, player: str) -> AsyncIterator[None]:
        """The place is taken before the others are counted, so a race cannot pass the limit."""
        self._open[player] += 1
        try:
            here = self._open[player]
            if here > self._most or here + await self._elsewhere(player) > self._most:
                raise Refused(
                    429,
                    "too_many_feeds",
                    f"A player can have {self._most} open feeds (GOTHI_MAX_FEEDS_PER_PLAYER). "
                    "Close one.",
                )
            yield
        finally:
            self._open[player] -= 1
            if not self._open[player]:
                del self._open[player]

    async def _elsewhere(self, player: str) -> int:
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                others = await self._gateways_of(player) - {self._name}
        except (nats.errors.Error, TimeoutError):  # better a feed too many than none
            self._bucket = None  # it is in the server's memory, and may have to be made again
            return 0
        return sum(await asyncio.gather(*(self._count_at(it, player) for it in others)))

    async def _gateways_of(self, player: str) -> set[str]:
        self._bucket = self._bucket or await self._bus.bucket(_BUCKET, ttl=DAY, durable=False)
        await self._bucket.put(f"{player}.{self._name}", b"")
        his = f"$KV.{_BUCKET}.{player}.*"
        info = await self._bus.nc.jetstream().stream_info(f"KV_{_BUCKET}", subjects_filter=his)
        return {subject.rpartition(".")[2] for subject in info.state.subjects or ()}

    async def _count_at(self, gateway: str, player: str) -> int:
        with suppress(nats.errors.Error):
            asked = self._bus.nc.request(_subject(gateway), player.encode(), _ANSWER_SECONDS)
            return int((await asked).data)
        return 0


def _subject(gateway: str) -> str:
    return f"gothi.gateway.{gateway}.feeds"
