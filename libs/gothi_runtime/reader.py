"""Reading a stream in order, with no gap and no repeat, whatever happens to the server."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from functools import cached_property
from itertools import islice

import nats.errors
from nats.js import JetStreamContext
from nats.js.api import AckPolicy, ConsumerConfig, DeliverPolicy

from gothi_events.envelope import Event, Stream, new_id
from gothi_runtime.tasks import RETRY_SECONDS
from gothi_runtime.telemetry import described, logger

BATCH = 256
_IDLE_SECONDS = 2.0
_TAIL_RECORDS = 1024


class Record:
    """A stored message. It is decoded only if someone needs it, and then once for everyone."""

    def __init__(self, seq: int, subject: str, data: bytes) -> None:
        self.seq = seq
        _, self.key, self.topic = subject.rsplit(".", 2)
        self.data = data

    @cached_property
    def event(self) -> Event:
        return Event.decode(self.data)


async def read(
    js: JetStreamContext, stream: Stream, after: int, key: str = "*"
) -> AsyncGenerator[list[Record]]:
    """Batches of the records after a sequence, for ever."""
    while True:
        try:
            async with aclosing(_read_until_broken(js, stream, after, key)) as batches:
                async for batch in batches:
                    after = batch[-1].seq
                    yield batch
        except (nats.errors.Error, OSError) as error:
            logger.debug("reader.restarting", stream=stream.name, **described(error))
            await asyncio.sleep(RETRY_SECONDS)


async def _read_until_broken(
    js: JetStreamContext, stream: Stream, after: int, key: str
) -> AsyncGenerator[list[Record]]:
    """Read from a throw-away consumer, and give it up at the first message that it loses."""
    name = new_id()
    config = ConsumerConfig(
        name=name,
        deliver_policy=DeliverPolicy.BY_START_SEQUENCE,
        opt_start_seq=after + 1,
        ack_policy=AckPolicy.NONE,
        filter_subject=None if key == "*" else stream.subject(key),
        inactive_threshold=30,
        mem_storage=True,
        num_replicas=1,
    )
    await js.add_consumer(stream.name, config, timeout=_IDLE_SECONDS)
    consumer = await js.pull_subscribe_bind(name, stream.name)
    received = 0
    try:
        while True:
            try:
                messages = await consumer.fetch(BATCH, timeout=_IDLE_SECONDS)
            except TimeoutError:
                info = await js.consumer_info(stream.name, name, timeout=_IDLE_SECONDS)
                if info.delivered and info.delivered.consumer_seq != received:
                    return
                continue
            batch = []
            for message in messages:
                received += 1
                sequence = message.metadata.sequence
                if sequence.consumer != received:
                    return
                batch.append(Record(sequence.stream, message.subject, message.data))
            if batch:
                yield batch
    finally:
        with suppress(nats.errors.Error, OSError):  # it expires by itself
            await consumer.unsubscribe()
            async with asyncio.timeout(RETRY_SECONDS):
                await js.delete_consumer(stream.name, name)


class Tail:
    """One process's shared reader of a stream's end, so that its services decode an event once."""

    def __init__(self, js: JetStreamContext, stream: Stream, head: int) -> None:
        self._js = js
        self._stream = stream
        self._recent: deque[Record] = deque(maxlen=_TAIL_RECORDS)
        self._floor = head  # `_recent` holds everything after this
        self._head = head
        self._moved = asyncio.Event()
        self.task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        async with aclosing(read(self._js, self._stream, self._head)) as batches:
            async for batch in batches:
                self._recent.extend(batch)
                self._floor, self._head = self._recent[0].seq - 1, batch[-1].seq
                self._moved.set()
                self._moved = asyncio.Event()

    async def follow(self, after: int) -> AsyncGenerator[list[Record]]:
        """Like `read`. A follower that falls behind reads for itself until it is back."""
        while True:
            if after < self._floor:
                async with aclosing(read(self._js, self._stream, after)) as batches:
                    while after < self._floor:
                        batch = await anext(batches)
                        after = batch[-1].seq
                        yield batch
            elif after < self._head:
                newest = islice(reversed(self._recent), self._head - after)
                batch = [record for record in newest if record.seq > after][::-1]
                after = self._head
                yield batch
            else:
                await self._moved.wait()
