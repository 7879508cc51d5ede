"""G5 on a cluster: whether a stream's leader can be believed.

One that is cut off from its peers goes on answering reads for some seconds after they have elected
another. But it says when it last heard from them, and they elect nobody sooner than four seconds
after that.
"""

import asyncio
from time import monotonic
from typing import Any

from nats.aio.client import Client

from gothi_runtime.errors import NoQuorum
from gothi_runtime.post import Post

_LEASE_SECONDS = 3.5
_ALONE_SECONDS = 60
"""A stream with one copy has no rival, until its operator gives it more."""


class Leases:
    def __init__(self, nc: Client, post: Post) -> None:
        self._stats = nc.stats
        self._post = post
        self._leases: dict[str, tuple[int, float]] = {}
        """For each stream, a connection and a time. Through another node another may answer."""
        self._asking: dict[str, asyncio.Task[None]] = {}

    async def confirm(self, stream: str) -> None:
        """A read that is sent now misses no acknowledged write. Else it raises a NATS error."""
        while not self._holds(stream):
            if stream not in self._asking:
                task = self._asking[stream] = asyncio.create_task(self._renew(stream))
                task.add_done_callback(lambda done: done.cancelled() or done.exception())
            await asyncio.shield(self._asking[stream])

    def _holds(self, stream: str) -> bool:
        connection, until = self._leases.get(stream, (-1, 0.0))
        return connection == self._stats["reconnects"] and monotonic() < until

    async def _renew(self, stream: str) -> None:
        try:
            connection, asked_at = self._stats["reconnects"], monotonic()
            info = await self._post.call_jetstream(f"$JS.API.STREAM.INFO.{stream}", b"")
            self._leases[stream] = connection, asked_at + _seconds_left(info)
        finally:
            del self._asking[stream]
        if not self._holds(stream):
            raise NoQuorum


def _seconds_left(info: dict[str, Any]) -> float:
    cluster = info.get("cluster", {})
    followers = cluster.get("replicas")
    if not followers or not cluster.get("leader"):  # with no leader, any member answers
        return _ALONE_SECONDS if info["config"]["num_replicas"] == 1 else 0
    # `active` is the nanoseconds since it was heard from, and 0 if it never was.
    silences: list[float] = sorted(it["active"] / 1e9 or float("inf") for it in followers)
    return _LEASE_SECONDS - silences[(len(followers) + 1) // 2 - 1]
