"""One process's connection to NATS: commands and queries, announcements, buckets and the log."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import cache
from typing import Any, Generic, Self

import nats.errors
from faststream.nats import NatsBroker
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js.api import KeyValueConfig, StorageType
from nats.js.errors import BucketNotFoundError
from nats.js.kv import KeyValue
from pydantic import BaseModel

from gothi_events.envelope import Stream
from gothi_events.rpc import Answer, Refused, Request
from gothi_events.settings import Settings
from gothi_runtime.connection import connected
from gothi_runtime.errors import is_passing, unavailable
from gothi_runtime.log import Log
from gothi_runtime.metrics import REQUESTS
from gothi_runtime.tasks import cancel
from gothi_runtime.telemetry import described, logger

PATIENCE_SECONDS = 5.0
"""How long a request waits for an owner, and an owner for the log, before it is a 503."""

_BUCKET_SECONDS = 3.0
_DRAIN_SECONDS = 2.0

Listener = Callable[[bytes | None], None]
Handler = Callable[[Any], Awaitable[BaseModel]]
Handlers = Mapping[type[Request[Any]], Handler]


class _Reply(BaseModel, Generic[Answer]):
    answer: Answer | None = None
    refusal: tuple[int, str, str] | None = None


class Bus:
    def __init__(
        self, broker: NatsBroker, nc: Client, replicas: int, listeners: set[Listener]
    ) -> None:
        self._listeners = listeners
        self._broker = broker
        self._replicas = replicas
        self.nc = nc
        self.log = Log(nc, replicas)

    @classmethod
    @asynccontextmanager
    async def connect(cls, url: str, settings: Settings | None = None) -> AsyncIterator[Self]:
        listeners: set[Listener] = set()

        async def reconnected() -> None:
            for hear in listeners:
                hear(None)

        async with connected(url, settings, reconnected) as (broker, nc):
            bus = cls(broker, nc, settings.nats_replicas if settings else 1, listeners)
            try:
                yield bus
            finally:
                await bus.log.close()

    async def ask(self, request: Request[Answer]) -> Answer:
        """Send a command or a query to its owner. Raises `Refused`."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + PATIENCE_SECONDS
        while True:
            try:
                return await self._ask_once(request)
            except nats.errors.NoRespondersError:
                refusal = unavailable("A part of the server is down")  # and so nobody got it
            except Refused as refused:
                if refused.code != "unavailable" or not request.repeatable:
                    raise
                refusal = refused
            if loop.time() > deadline:
                raise refusal
            await asyncio.sleep(0.05)  # the shard may be changing hands

    async def _ask_once(self, request: Request[Answer]) -> Answer:
        subject, body = request.subject(request.stream), request.model_dump_json().encode()
        try:
            message = await self.nc.request(subject, body, timeout=2 * PATIENCE_SECONDS)
        except nats.errors.NoRespondersError:
            raise
        except (nats.errors.Error, OSError):
            raise unavailable() from None
        reply: _Reply[Answer] = _reply_to(type(request)).model_validate_json(message.data)
        if reply.refusal:
            raise Refused(*reply.refusal)
        assert reply.answer is not None
        return reply.answer

    @asynccontextmanager
    async def answering(self, stream: Stream, handlers: Handlers) -> AsyncIterator[None]:
        """Answer requests for one stream. On leaving, those that were sent here are finished."""
        under_way: set[asyncio.Task[None]] = set()

        async def raw(message: Any) -> Any:
            return message.raw_message

        def subscribe(kind: type[Request[Any]]) -> Any:
            async def take(message: Any) -> None:
                under_way.add(
                    task := asyncio.create_task(self._answer(kind, handlers[kind], message))
                )
                task.add_done_callback(under_way.discard)

            subscriber = self._broker.subscriber(
                kind.subject(stream), queue="owner", decoder=raw, no_reply=True, persistent=False
            )
            subscriber(take)
            return subscriber

        subscribers = [subscribe(kind) for kind in handlers]
        try:
            for subscriber in subscribers:
                await subscriber.start()
            yield
        finally:
            with suppress(nats.errors.Error, TimeoutError):
                async with asyncio.timeout(_DRAIN_SECONDS):
                    await asyncio.gather(
                        *(it.subscription.drain() for it in subscribers if it.subscription)
                    )
                    if under_way:
                        await asyncio.wait(under_way)
            for subscriber in subscribers:
                with suppress(nats.errors.Error):
                    await subscriber.stop()
            await cancel(under_way)

    async def _answer(self, kind: type[Request[Any]], handle: Handler, message: Msg) -> None:
        reply, request_id = _reply_to(kind), ""
        try:
            request = kind.model_validate_json(message.data)
            request_id = request.request_id
            answer, code = reply(answer=await handle(request)), "ok"
        except Exception as error:
            refusal = as_refusal(error, request_id)
            answer, code = (
                reply(refusal=(refusal.status, refusal.code, refusal.detail)),
                refusal.code,
            )
        REQUESTS.labels(kind.NAME, code).inc()
        await self.announce(message.reply, answer.model_dump_json().encode())

    async def announce(self, subject: str, data: bytes) -> None:
        """Tell whoever listens now. It may be lost, so a listener needs another way to learn it."""
        with suppress(nats.errors.Error):
            await self.nc.publish(subject, data)

    @asynccontextmanager
    async def listening(self, subject: str, hear: Listener) -> AsyncIterator[None]:
        """Hear announcements, and None whenever some may have been missed."""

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
            await self.announce(message.reply, await reply(message.data))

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
            with suppress(nats.errors.Error):
                await subscription.unsubscribe()

    async def is_present(self, *name: str, seconds: float) -> bool:
        try:
            await self.nc.request(_presence(name), timeout=seconds)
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


def as_refusal(error: Exception, request_id: str) -> Refused:
    """What the caller is told of an error in answering him."""
    if isinstance(error, Refused):
        return error
    if is_passing(error):
        logger.warning("request.unavailable", request_id=request_id, **described(error))
        return unavailable()
    logger.error("request.failed", request_id=request_id, **described(error))
    return Refused(500, "internal_error", "The server failed. The fault is ours, and is logged.")


def _presence(name: tuple[str, ...]) -> str:
    return ".".join(("gothi.presence", *name))


@cache
def _reply_to(kind: type[Request[Any]]) -> type[_Reply[Any]]:
    return _Reply[kind.ANSWER]  # type: ignore[name-defined]
