"""Which streams and buckets a deployment has."""

from typing import NamedTuple

from gothi_events.envelope import Stream
from gothi_events.subjects import GAMES
from gothi_runtime.bus import Bus


class Inventory(NamedTuple):
    streams: list[Stream]
    buckets: list[str]

    @property
    def shards(self) -> list[Stream]:
        return [it for it in self.streams if it.family == GAMES]


def stream_behind(bucket: str) -> str:
    return f"KV_{bucket}"


async def inventory(bus: Bus) -> Inventory:
    """By name, because the list with details silently leaves out a stream that has no leader."""
    names = await bus.log.names()
    return Inventory(
        [Stream.named(name) for name in names if name.startswith("GOTHI_")],
        [name.removeprefix("KV_") for name in names if name.startswith("KV_gothi_")],
    )
