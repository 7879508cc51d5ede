"""Commands and queries on the bus: asking a stream's owner, and answering as one.

A request's line is `NUMBER EXPIRY JSON`. Its answer's is `NUMBER JSON`, or `NUMBER !JSON` with a
refusal's status, code and detail.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from time import monotonic, time
from typing import Any

import nats.errors
from faststream.nats import NatsBroker
from pydantic import BaseModel
from pydantic_core import from_json, to_json

from gothi_events.envelope import Stream
from gothi_events.rpc import Refused, Request
from gothi_runtime.errors import is_passing, unavailable
from gothi_runtime.metrics import REQUESTS, series
from gothi_runtime.post import Post
from gothi_runtime.subscriptions import unsubscribe
from gothi_runtime.tasks import cancel
from gothi_runtime.telemetry import described, logger

PATIENCE_SECONDS = 5.0
"""How long a request waits for an owner, and an owner for the log, before it is a 503."""

_AGAIN_SECONDS = 2.5
"""An owner that has not answered by then may have died with the request."""
_FRESH_SECONDS = 7.0
"""An owner that was frozen must not act on what its sender has given up and replaced."""
_DRAIN_SECONDS = 2.0

Handler = Callable[[Any], Awaitable[BaseModel]]
Handlers = Mapping[type[Request[Any]], Handler]


async def ask(post: Post, request: Request[Any]) -> bytes:
    """The JSON of a request's answer. Raises `Refused`."""
    subject, body = (
        request.subject(request.stream),
        request.__pydantic_serializer__.to_json(request),
    )
    again = _AGAIN_SECONDS if request.repeatable else None
    deadline, pause = monotonic() + PATIENCE_SECONDS, 0.025
    while True:
        line = b"%d %b" % (1000 * (time() + _FRESH_SECONDS), body)
        try:
            answer = await post.ask(subject, line, _FRESH_SECONDS + PATIENCE_SECONDS, again)
        except nats.errors.NoRespondersError:
            refusal = unavailable("A part of the server is down")  # and so nobody got it
        except nats.errors.Error:
            raise unavailable() from None
        else:
            if not answer.startswith(b"!"):
                return answer
            refusal = Refused(*from_json(answer[1:]))
            if refusal.code != "unavailable" or not again:
                raise refusal
        if monotonic() > deadline:
            raise refusal
        await asyncio.sleep(pause)  # the shard may be changing hands
        pause = min(2 * pause, 0.5)


@asynccontextmanager
async def answering(
    broker: NatsBroker, post: Post, stream: Stream, handlers: Handlers
) -> AsyncIterator[None]:
    """Answer requests for one stream. On leaving, those that were sent here are finished."""
    under_way: set[asyncio.Task[None]] = set()
    loop = asyncio.get_running_loop()

    async def raw(message: Any) -> Any:
        return message.raw_message

    async def answer(kind: type[Request[Any]], reply_to: str, line: bytes) -> None:
        number, expiry, body = line.split(b" ", 2)
        request_id, refusal = "", unavailable()
        try:
            request = kind.model_validate_json(body)
            request_id = request.request_id
            if 1000 * time() > int(expiry):
                logger.warning("request.expired", correlation_id=request_id)
                raise unavailable("The request took too long to arrive")
            result = await handlers[kind](request)
            # By the declared type, so that a subclass's further fields stay in.
            post.send(
                reply_to, b"%b %b" % (number, kind.ANSWER.__pydantic_serializer__.to_json(result))
            )
            series(REQUESTS, kind.NAME, "ok").inc()
        except (Exception, asyncio.CancelledError) as error:
            if isinstance(error, Exception):
                refusal = as_refusal(error, request_id)
            post.send(reply_to, b"%b !%b" % (number, to_json(refusal.args)))
            series(REQUESTS, kind.NAME, refusal.code).inc()
        finally:
            under_way.discard(asyncio.current_task())

    async def take(message: Any) -> None:
        kind = kinds[message.subject]
        for line in message.data.split(b"\n"):
            under_way.add(loop.create_task(answer(kind, message.reply, line)))

    kinds = {kind.subject(stream): kind for kind in handlers}
    subscribers: list[Any] = [
        broker.subscriber(subject, queue="owner", decoder=raw, no_reply=True, persistent=False)
        for subject in kinds
    ]
    taker: Any = take
    for subscriber in subscribers:
        taker = subscriber(taker)  # wrapped once, since FastStream makes a mock for each wrapper
    try:
        for subscriber in subscribers:
            await subscriber.start()
        yield
    finally:
        subscriptions = [it.subscription for it in subscribers if it.subscription]
        try:
            with suppress(nats.errors.Error, OSError):
                async with asyncio.timeout(_DRAIN_SECONDS):
                    await asyncio.gather(*(it.drain() for it in subscriptions))
                    if under_way:
                        await asyncio.wait(under_way)
        finally:
            await unsubscribe(broker.connection, *subscriptions)
            await cancel(under_way)


def as_refusal(error: Exception, request_id: str) -> Refused:
    """What the caller is told of an error in answering him."""
    if isinstance(error, Refused):
        return error
    if is_passing(error):
        logger.warning("request.unavailable", correlation_id=request_id, **described(error))
        return unavailable()
    logger.error("request.failed", correlation_id=request_id, **described(error))
    return Refused(500, "internal_error", "The server failed. The fault is ours, and is logged.")
