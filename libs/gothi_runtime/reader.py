"""Reading a stream in order, with no gap and no repeat, whatever happens to the server."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from itertools import islice

import nats.errors
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js.api import AckPolicy, ConsumerConfig, DeliverPolicy

from gothi_events.envelope import Event, Stream, new_id
from gothi_runtime.subscriptions import unsubscribe
from gothi_runtime.tasks import RETRY_SECONDS, in_background
from gothi_runtime.telemetry import described, logger

BATCH = 256
_IDLE_SECONDS = 1.0
_ANSWER_SECONDS = 2.0
_PULL = b'{"batch": %d}' % BATCH
_TAIL_RECORDS = 2048


class Record:
    """A stored message. It is decoded only if someone needs it, and then once for everyone."""

    __slots__ = ("data", "decoded", "key", "seq", "topic")

    def __init__(self, seq: int, subject: str, data: bytes) -> None:
        self.seq = seq
        _, self.key, self.topic = subject.rsplit(".", 2)
        self.data = data
        self.decoded: Event | None = None

    @property
    def event(self) -> Event:
        if self.decoded is None:
            self.decoded = Event.decode(self.data)
        return self.decoded


async def read(
    nc: Client, stream: Stream, after: int, key: str = "*", topic: str = "*"
) -> AsyncGenerator[list[Record]]:
    """Batches of the records after a sequence, for ever."""
    while True:
        try:
            async with aclosing(_read_until_broken(nc, stream, after, key, topic)) as batches:
                async for batch in batches:
                    after = batch[-1].seq
                    yield batch
        except (nats.errors.Error, OSError) as error:
            logger.debug("reader.restarting", stream=stream.name, **described(error))
            await asyncio.sleep(RETRY_SECONDS)


async def _read_until_broken(
    nc: Client, stream: Stream, after: int, key: str, topic: str
) -> AsyncGenerator[list[Record]]:
    """Read from a throw-away consumer, and give it up at the first message that it loses."""
    name = new_id()
    config = ConsumerConfig(
        name=name,
        deliver_policy=DeliverPolicy.BY_START_SEQUENCE,
        opt_start_seq=after + 1,
        ack_policy=AckPolicy.NONE,
        filter_subject=None if key == topic == "*" else stream.subject(key, topic),
        inactive_threshold=30,
        mem_storage=True,
        num_replicas=1,
    )
    js, inbox = nc.jetstream(timeout=_ANSWER_SECONDS), nc.new_inbox()
    arrived: list[Record] = []
    news = asyncio.Event()
    asked = received = 0
    broken = False

    async def take(message: Msg) -> None:
        nonlocal received, broken
        # A delivery's reply subject ends in its stream's and its consumer's sequences, its time and
        # what is pending; a newer form adds a token. Anything else is the server's word of a fault.
        tokens = message.reply.split(".")
        place = {9: 5, 11: 7, 12: 7}.get(len(tokens))
        if broken or not place or int(tokens[place + 1]) != received + 1:
            broken = True
        else:
            received += 1
            arrived.append(Record(int(tokens[place]), message.subject, message.data))
        news.set()

    async def watch() -> None:
        """While nothing comes, make sure that nothing should have."""
        nonlocal broken
        with suppress(nats.errors.Error, OSError):
            while True:
                before = received
                await asyncio.sleep(_IDLE_SECONDS)
                if received == before < asked:
                    info = await js.consumer_info(stream.name, name)
                    delivered = info.delivered.consumer_seq if info.delivered else 0
                    if received == before and (delivered != received or not info.num_waiting):
                        break
        broken = True
        news.set()

    subscription = await nc.subscribe(inbox, cb=take)
    try:
        await js.add_consumer(stream.name, config)
        async with in_background(watch()):
            while arrived or not broken:
                while asked - received + len(arrived) <= BATCH:
                    asked += BATCH
                    await nc.publish(
                        f"$JS.API.CONSUMER.MSG.NEXT.{stream.name}.{name}", _PULL, inbox
                    )
                if arrived:
                    batch, arrived[:] = arrived[:BATCH], arrived[BATCH:]
                    yield batch
                elif not broken:
                    news.clear()
                    await news.wait()
    finally:
        await unsubscribe(nc, subscription)
        with suppress(nats.errors.Error, OSError):  # it expires by itself
            await nc.publish(f"$JS.API.CONSUMER.DELETE.{stream.name}.{name}", reply=inbox)
    raise nats.errors.Error("the consumer is lost")


class Tail:
    """One process's shared reader of a stream's end, so that its services decode an event once."""

    def __init__(self, nc: Client, stream: Stream, head: int) -> None:
        self._nc = nc
        self._stream = stream
        self._recent: deque[Record] = deque(maxlen=_TAIL_RECORDS)
        self._floor = head  # `_recent` holds everything after this
        self._head = self._before_latest = head
        self._latest: list[Record] = []
        self._moved = asyncio.Event()
        self._expected: OrderedDict[bytes, Event] = OrderedDict()
        self.task = asyncio.create_task(self._run())

    def expect(self, data: bytes, event: Event) -> None:
        """An event that this process is appending need not be decoded when it comes back."""
        self._expected[data] = event
        if len(self._expected) > _TAIL_RECORDS:
            self._expected.popitem(last=False)

    async def _run(self) -> None:
        async with aclosing(read(self._nc, self._stream, self._head)) as batches:
            async for batch in batches:
                for record in batch:
                    record.decoded = self._expected.pop(record.data, None)
                self._recent.extend(batch)
                self._before_latest, self._latest = self._head, batch
                self._floor, self._head = self._recent[0].seq - 1, batch[-1].seq
                self._moved.set()
                self._moved = asyncio.Event()

    async def follow(self, after: int) -> AsyncGenerator[list[Record]]:
        """Like `read`. A follower that falls behind reads for itself until it is back."""
        while True:
            if after < self._floor:
                async with aclosing(read(self._nc, self._stream, after)) as batches:
                    while after < self._floor:
                        batch = await anext(batches)
                        after = batch[-1].seq
                        yield batch
            elif after < self._head:
                if after == self._before_latest:
                    batch = self._latest
                else:
                    newest = islice(reversed(self._recent), self._head - after)
                    batch = [record for record in newest if record.seq > after][::-1]
                after = self._head
                yield batch
            else:
                await self._moved.wait()
