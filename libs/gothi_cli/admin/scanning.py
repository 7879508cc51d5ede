"""Reading what a stream holds now. Unlike a service's reading it ends, and it gives up."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress

import nats.errors
from nats.aio.msg import Msg
from nats.js.api import AckPolicy, ConsumerConfig, DeliverPolicy

from gothi_events.envelope import Fact, Stream, new_id
from gothi_runtime.bus import Bus
from gothi_runtime.reader import Record

_BATCH = 256
_WAIT_SECONDS = 10
_ATTEMPTS = 5
_END = 2**63


async def scan(
    bus: Bus, name: str, *, through: int, subjects: Sequence[str] = (), newest: bool = False
) -> AsyncGenerator[Msg]:
    """A stream's messages in order, up to a sequence.

    With `newest`, one may be left out if a later one has its subject.
    """
    after, failures = 0, 0
    while after < through:
        policy = DeliverPolicy.LAST_PER_SUBJECT if newest and not after else None
        config = ConsumerConfig(
            name=new_id(),
            deliver_policy=policy or DeliverPolicy.BY_START_SEQUENCE,
            opt_start_seq=None if policy else after + 1,
            ack_policy=AckPolicy.NONE,
            filter_subjects=list(subjects) or None,
            inactive_threshold=300,  # whoever reads a backup from a pipe may be slow
            mem_storage=True,
            num_replicas=1,
        )
        try:
            async with aclosing(_consume(bus, name, config, through)) as messages:
                async for message in messages:
                    after, failures = message.metadata.sequence.stream, 0
                    yield message
            return
        except (nats.errors.Error, TimeoutError):
            if (failures := failures + 1) == _ATTEMPTS:
                raise
            await asyncio.sleep(failures / 4)


async def _consume(
    bus: Bus, name: str, config: ConsumerConfig, through: int
) -> AsyncGenerator[Msg]:
    js = bus.nc.jetstream(timeout=_WAIT_SECONDS)
    info = await js.add_consumer(name, config)
    consumer = await js.pull_subscribe_bind(info.name, name)
    pending, received = info.num_pending or 0, 0
    try:
        while pending:
            for message in await consumer.fetch(min(pending, _BATCH), timeout=_WAIT_SECONDS):
                place, received = message.metadata, received + 1
                if place.sequence.consumer != received:
                    raise nats.errors.Error("a message was lost on the way")
                if place.sequence.stream > through:
                    return
                pending = place.num_pending
                yield message
    finally:
        with suppress(nats.errors.Error, TimeoutError):  # it expires by itself
            await consumer.unsubscribe()
            async with asyncio.timeout(1):
                await js.delete_consumer(name, info.name)


async def records(
    bus: Bus, stream: Stream, *topics: str, through: int | None = None
) -> AsyncGenerator[Record]:
    """Every record on some topics, up to a sequence. With none, each key's newest on each."""
    subjects = [stream.subject(topic=topic) for topic in topics]
    messages = scan(
        bus,
        stream.name,
        through=_END if through is None else through,
        subjects=subjects,
        newest=through is None,
    )
    async with aclosing(messages):
        async for message in messages:
            yield Record(message.metadata.sequence.stream, message.subject, message.data)


def fact_of(record: Record | None) -> Fact | None:
    """None also for a record that is no event, as may be what parked its game."""
    try:
        return record.event.data if record else None
    except ValueError:
        return None
