"""The log: JetStream's streams, appended to on a condition and read in order."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import NamedTuple

from nats.aio.client import Client
from nats.js.api import StorageType, StreamConfig, StreamInfo
from nats.js.errors import APIError, NotFoundError

from gothi_events.envelope import Event, Stream, new_id
from gothi_runtime.errors import Conflict, unavailable
from gothi_runtime.metrics import APPEND_SECONDS
from gothi_runtime.reader import Record, Tail, read
from gothi_runtime.tasks import cancel

DUPLICATE_SECONDS = 120
_WRONG_SEQUENCE = 10071
_OTHER_APPEND_IN_FLIGHT = (10158, 10164)
_ATTEMPTS = 50


class Fence(NamedTuple):
    """The condition of an append: the last sequence on `subject` is still `seq`, or 0 for none."""

    subject: str
    seq: int


class Log:
    def __init__(self, nc: Client, replicas: int = 1) -> None:
        self._nc = nc
        self._js = nc.jetstream(timeout=3)
        self._replicas = replicas
        self._tails: dict[Stream, Tail] = {}

    async def close(self) -> None:
        await cancel(tail.task for tail in self._tails.values())

    async def declare(self, stream: Stream) -> None:
        """Make a stream if it is not there. One that is stays as its operator left it."""
        try:
            await self._js.stream_info(stream.name)
        except NotFoundError:
            await self._js.add_stream(
                StreamConfig(
                    name=stream.name,
                    subjects=[stream.subject()],
                    storage=StorageType.FILE,
                    num_replicas=self._replicas,
                    duplicate_window=DUPLICATE_SECONDS,
                    deny_delete=True,
                    deny_purge=True,
                    allow_atomic=True,
                )
            )

    async def streams(self) -> list[Stream]:
        return list(await self.heads())

    async def heads(self) -> dict[Stream, int]:
        """Every stream, with its last sequence."""
        infos: list[StreamInfo] = []
        while page := list(await self._js.streams_info_iterator(offset=len(infos))):
            infos += page
        found = sorted((info.config.name or "", info.state.last_seq) for info in infos)
        return {Stream.named(name): head for name, head in found if name.startswith("GOTHI_")}

    async def append(
        self,
        stream: Stream,
        events: Sequence[Event],
        fence: Fence | None = None,
        once: str | None = None,
    ) -> int:
        """Store all of the events or none, and return the last one's sequence.

        Raises `Conflict` if the fence has moved, or if `once` was given with a recent append.
        """
        headers = {"Nats-Msg-Id": once} if once else {}
        if fence:
            headers["Nats-Expected-Last-Subject-Sequence"] = str(fence.seq)
            headers["Nats-Expected-Last-Subject-Sequence-Subject"] = fence.subject
        for attempt in range(_ATTEMPTS):
            try:
                with APPEND_SECONDS.time():
                    return await self._publish(stream, events, dict(headers))
            except APIError as error:
                if error.err_code == _WRONG_SEQUENCE:
                    raise Conflict from None
                if error.err_code not in _OTHER_APPEND_IN_FLIGHT:
                    raise
            await asyncio.sleep(attempt / 1000)
        raise unavailable()

    async def _publish(
        self, stream: Stream, events: Sequence[Event], headers: dict[str, str]
    ) -> int:
        *leading, last = [(stream.subject(e.subject, e.data.TOPIC), e.encode()) for e in events]
        if leading:
            batch = {"Nats-Batch-Id": new_id()}
            for number, (subject, data) in enumerate(leading, 1):
                place = batch | {"Nats-Batch-Sequence": str(number)}
                await self._nc.publish(subject, data, headers=headers | place)
                headers = {}
            headers = batch | {"Nats-Batch-Sequence": str(len(events)), "Nats-Batch-Commit": "1"}
        ack = await self._js.publish(*last, headers=headers or None)
        if ack.duplicate:
            raise Conflict
        return ack.seq

    async def last(self, stream: Stream, key: str = "*", topic: str = "*") -> Record | None:
        """The newest record of a key or a topic, from the stream's leader."""
        # The server answers `>` at once. For any other wildcard it visits each subject matched.
        whole = key == topic == "*"
        return await self._get(stream, subject=">" if whole else stream.subject(key, topic))

    async def head(self, stream: Stream, key: str = "*", topic: str = "*") -> int:
        """The sequence of `last`, or 0."""
        record = await self.last(stream, key, topic)
        return record.seq if record else 0

    async def at(self, stream: Stream, seq: int) -> Record | None:
        return await self._get(stream, seq=seq)

    async def _get(
        self, stream: Stream, *, seq: int | None = None, subject: str | None = None
    ) -> Record | None:
        try:
            found = await self._js.get_msg(stream.name, seq=seq, subject=subject)
        except NotFoundError:
            return None
        return Record(found.seq or 0, found.subject or "", found.data or b"")

    async def history(self, stream: Stream, key: str, through: int) -> AsyncGenerator[Record]:
        """One key's records from its first to the one at `through`."""
        if not through:
            return
        async with aclosing(read(self._js, stream, 0, key)) as batches:
            async for batch in batches:
                for record in batch:
                    yield record
                    if record.seq >= through:
                        return

    async def follow(self, stream: Stream, after: int) -> AsyncGenerator[list[Record]]:
        """Batches of all the records after a sequence, for ever."""
        if stream not in self._tails:
            head = await self.head(stream)
            if stream not in self._tails:
                self._tails[stream] = Tail(self._js, stream, head)
        async with aclosing(self._tails[stream].follow(after)) as batches:
            async for batch in batches:
                yield batch

    async def wait_for(self, stream: Stream, key: str, topic: str) -> None:
        """Return once a key has a record on a topic."""
        after = await self.head(stream)
        if await self.head(stream, key, topic):
            return
        async with aclosing(self.follow(stream, after)) as batches:
            async for batch in batches:
                if any((record.key, record.topic) == (key, topic) for record in batch):
                    return
