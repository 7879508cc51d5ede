"""What a person typed or gave: kept out of the log, so that it can be erased along with him."""

import asyncio
from collections.abc import Iterable
from typing import Self

from nats.js.errors import KeyNotFoundError
from nats.js.kv import KeyValue

from gothi_runtime.bus import Bus

_BUCKET = "gothi_personal"


class Personal:
    """Texts by their owner and a name. A name starts with its service's, as in `juries.CASE`."""

    def __init__(self, bus: Bus, bucket: KeyValue) -> None:
        self._bus = bus
        self._bucket = bucket

    @classmethod
    async def open(cls, bus: Bus) -> Self:
        return cls(bus, await bus.bucket(_BUCKET))

    async def put(self, owner: str, name: str, text: str) -> None:
        await self._bucket.put(f"{owner}.{name}", text.encode())

    async def get(self, owner: str, name: str) -> str | None:
        return await read_text(self._bus, self._bucket, f"{owner}.{name}")

    async def get_all(self, places: Iterable[tuple[str, str]]) -> list[str | None]:
        return await asyncio.gather(*(self.get(*place) for place in places))

    async def erase(self, owner: str, name: str = ">") -> None:
        """One text, or all of an owner's. Nothing is left in their place."""
        subject = f"$KV.{_BUCKET}.{owner}.{name}"
        await self._bus.nc.jetstream().purge_stream(f"KV_{_BUCKET}", subject=subject)


async def read_text(bus: Bus, bucket: KeyValue, key: str) -> str | None:
    """A value, from a leader that is sure to be one still."""
    await bus.log.leases.confirm(bucket._stream)  # nats-py has no public name for it
    try:
        return ((await bucket.get(key)).value or b"").decode()
    except KeyNotFoundError:
        return None
