"""One process's connection to NATS: commands and queries, announcements, buckets and the log."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Self

import nats.errors
from faststream.nats import NatsBroker
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js.api import KeyValueConfig, StorageType
from nats.js.errors import BucketNotFoundError
from nats.js.kv import KeyValue

from gothi_events.bus_settings import BusSettings
from gothi_events.envelope import Stream
from gothi_events.rpc import Answer, Request
from gothi_runtime import rpc
from gothi_runtime.connection import connected
from gothi_runtime.log import Log
from gothi_runtime.pacing import Pace
from gothi_runtime.post import Post
from gothi_runtime.rpc import PATIENCE_SECONDS as PATIENCE_SECONDS
from gothi_runtime.subscriptions import unsubscribe

_BUCKET_SECONDS = 3.0

Listener = Callable[[bytes | None], None]


class Bus:
    def __init__(
        self, broker: NatsBroker, nc: Client, replicas: int, listeners: set[Listener]
    ) -> None:
        self._listeners = listeners
        self._broker = broker
        self._replicas = replicas
        self.nc = nc
        self.pace = Pace()
        self._post = Post(nc)
        self.log = Log(nc, self._post, replicas)

    @classmethod
    @asynccontextmanager
    async def connect(cls, url: str, settings: BusSettings | None = None) -> AsyncIterator[Self]:
        listeners: set[Listener] = set()

        async def reconnected() -> None:
            for hear in listeners:
                hear(None)

        async with connected(url, settings, reconnected) as (broker, nc):
            bus = cls(broker, nc, settings.nats_replicas if settings else 1, listeners)
            async with bus._post.open():
                try:
                    yield bus
                finally:
                    await bus.log.close()

    async def ask(self, request: Request[Answer]) -> Answer:
        """Send a command or a query to its owner. Raises `Refused`."""
        answer: Answer = request.ANSWER.model_validate_json(await rpc.ask(self._post, request))
        return answer

    def ask_for_json(self, request: Request[Answer]) -> Awaitable[bytes]:
        """The same, for a caller that only passes the answer on."""
        return rpc.ask(self._post, request)

    def answering(
        self, stream: Stream, handlers: rpc.Handlers
    ) -> AbstractAsyncContextManager[None]:
        return rpc.answering(self._broker, self._post, stream, handlers)

    def announce(self, subject: str, line: bytes) -> None:
        """Tell whoever listens now. It may be lost, so a listener needs another way to learn it."""
        self._post.send(subject, line)

    @asynccontextmanager
    async def listening(self, subject: str, hear: Listener) -> AsyncIterator[None]:
        """Hear announcements, several lines at a time, and None when some may have been missed."""

        async def callback(message: Msg) -> None:
            hear(message.data)

        async with self._subscribed(subject, callback):
            self._listeners.add(hear)
            try:
                yield
            finally:
                self._listeners.discard(hear)

    def replying(
        self, subject: str, reply: Callable[[bytes], Awaitable[bytes]]
    ) -> AbstractAsyncContextManager[None]:
        """Answer plain requests, one at a time."""

        async def callback(message: Msg) -> None:
            self.announce(message.reply, await reply(message.data))

        return self._subscribed(subject, callback)

    def present(self, *name: str) -> AbstractAsyncContextManager[None]:
        """Answer `is_present` for a name. A process that is frozen or cut off does not."""

        async def here(_: bytes) -> bytes:
            return b""

        return self.replying(_presence(name), here)

    @asynccontextmanager
    async def _subscribed(
        self, subject: str, callback: Callable[[Msg], Awaitable[None]]
    ) -> AsyncIterator[None]:
        subscription = await self.nc.subscribe(subject, cb=callback)
        try:
            yield
        finally:
            await unsubscribe(self.nc, subscription)

    async def is_present(self, *name: str, seconds: float) -> bool:
        try:
            await self._post.call(_presence(name), b"", seconds)
        except (nats.errors.Error, OSError):
            return False
        return True

    async def bucket(
        self, name: str, *, ttl: float | None = None, durable: bool = True
    ) -> KeyValue:
        """A KV bucket, made if it is not there. It is read from its leader alone."""
        js = self.nc.jetstream(timeout=_BUCKET_SECONDS)
        try:
            return await js.key_value(name)
        except BucketNotFoundError:
            storage = StorageType.FILE if durable else StorageType.MEMORY
            return await js.create_key_value(
                KeyValueConfig(
                    name, ttl=ttl, storage=storage, replicas=self._replicas, direct=False
                )
            )


def _presence(name: tuple[str, ...]) -> str:
    return ".".join(("gothi.presence", *name))
