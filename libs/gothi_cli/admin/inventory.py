"""Which streams and buckets a deployment has."""

import json
from typing import NamedTuple

from nats.js.errors import APIError

from gothi_events.envelope import Stream
from gothi_events.subjects import GAMES
from gothi_runtime.bus import PATIENCE_SECONDS, Bus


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
    names: list[str] = []
    while True:
        asked = json.dumps({"offset": len(names)}).encode()
        reply = await bus.nc.request("$JS.API.STREAM.NAMES", asked, PATIENCE_SECONDS)
        page = json.loads(reply.data)
        if "error" in page:
            APIError.from_error(page["error"])
        names += page["streams"] or ()
        if not page["streams"] or len(names) >= page["total"]:
            break
    names.sort(key=lambda name: (name.rstrip("0123456789"), len(name), name))
    return Inventory(
        [Stream.named(name) for name in names if name.startswith("GOTHI_")],
        [name.removeprefix("KV_") for name in names if name.startswith("KV_gothi_")],
    )
