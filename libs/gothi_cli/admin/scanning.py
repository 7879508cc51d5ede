"""Reading what a stream holds now. Unlike a service's reading it ends, and it gives up."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress

import nats.errors
from nats.aio.msg import Msg
from nats.js.api import AckPolicy, ConsumerConfig, DeliverPolicy
from nats.js.errors import NotFoundError

from gothi_events.envelope import Fact, Stream, new_id
from gothi_runtime.bus import Bus
from gothi_runtime.reader import Record

_BATCH = 256
_WAIT_SECONDS = 10
_ATTEMPTS = 4


async def scan(
    bus: Bus, name: str, subjects: Sequence[str] = (), *, after: int = 0, newest: bool = False
) -> AsyncGenerator[Msg]:
    """A stream's messages in order, until one is as new as the last that its leader has now.

    With `newest`, one may be left out if a later one has its subject.
    """
    failures = 0
    while True:
        skipping = newest and not after
        config = ConsumerConfig(
            name=new_id(),
            deliver_policy=(
                DeliverPolicy.LAST_PER_SUBJECT if skipping else DeliverPolicy.BY_START_SEQUENCE
            ),
            opt_start_seq=None if skipping else after + 1,
            ack_policy=AckPolicy.NONE,
            filter_subjects=list(subjects) or None,
            inactive_threshold=300,  # whoever reads a backup from a pipe may be slow
            mem_storage=True,
            num_replicas=1,
        )
        try:
            # The consumer may be on a replica that lags, so it cannot say where the end is.
            end = max([await last_seq(bus, name, it) for it in subjects or [">"]])
            if after < end:
                async with aclosing(_consume(bus, name, config, end)) as messages:
                    async for message in messages:
                        after, failures = seq_of(message), 0
                        yield message
            return
        except (nats.errors.Error, TimeoutError):
            if (failures := failures + 1) == _ATTEMPTS:
                raise
            await asyncio.sleep(failures)


async def _consume(bus: Bus, name: str, config: ConsumerConfig, end: int) -> AsyncGenerator[Msg]:
    js = bus.nc.jetstream(timeout=_WAIT_SECONDS)
    info = await js.add_consumer(name, config)
    consumer = await js.pull_subscribe_bind(info.name, name)
    received = 0
    try:
        while True:
            for message in await consumer.fetch(_BATCH, timeout=_WAIT_SECONDS):
                place, received = message.metadata.sequence, received + 1
                if place.consumer != received:
                    raise nats.errors.Error("a message was lost on the way")
                yield message
                if place.stream >= end:
                    return
    finally:
        with suppress(nats.errors.Error, TimeoutError):  # it expires by itself
            await consumer.unsubscribe()
            async with asyncio.timeout(1):
                await js.delete_consumer(name, info.name)


async def last_seq(bus: Bus, name: str, subject: str = ">") -> int:
    try:
        return (
            await bus.nc.jetstream(timeout=_WAIT_SECONDS).get_msg(name, subject=subject)
        ).seq or 0
    except NotFoundError:
        # For `>` the server looks only at the last sequence, which an erasure may have emptied.
        return await last_seq(bus, name, "*.>") if subject == ">" else 0


def seq_of(message: Msg) -> int:
    return message.metadata.sequence.stream


async def records(
    bus: Bus,
    stream: Stream,
    *topics: str,
    after: int = 0,
    through: int | None = None,
    newest: bool = False,
) -> AsyncGenerator[Record]:
    """The records of some topics, or of all, between two sequences."""
    if through is not None and through <= after:
        return
    subjects = [stream.subject(topic=topic) for topic in topics]
    async with aclosing(scan(bus, stream.name, subjects, after=after, newest=newest)) as messages:
        async for message in messages:
            if through is not None and seq_of(message) > through:
                return
            yield Record(seq_of(message), message.subject, message.data)


async def entries(bus: Bus, name: str) -> AsyncGenerator[Msg]:
    """A bucket's messages, with at least one for each key that it has.

    A key that is written before it is read moves to the end and leaves a hole in the sequence.
    So it reads on until a pass has had no hole.
    """
    after, holes = 0, True
    while holes:
        holes = False
        async with aclosing(scan(bus, name, after=after)) as messages:
            async for message in messages:
                holes, after = holes or seq_of(message) > after + 1, seq_of(message)
                yield message


def fact_of(record: Record | None) -> Fact | None:
    """None also for a record that is no event, as may be what parked its game."""
    try:
        return record.event.data if record else None
    except ValueError:
        return None
