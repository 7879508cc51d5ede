"""The log: JetStream's streams, appended to on a condition and read in order."""

import asyncio
from base64 import b64decode
from collections import defaultdict
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from time import monotonic
from typing import NamedTuple

from nats.aio.client import Client
from nats.js.api import StorageType, StreamConfig, StreamInfo
from nats.js.errors import APIError, NotFoundError
from pydantic_core import to_json

from gothi_events.envelope import Event, Stream, new_id
from gothi_runtime.errors import Conflict, unavailable
from gothi_runtime.group_commit import FENCE_HEADER, GroupCommit, Message
from gothi_runtime.leases import Leases
from gothi_runtime.metrics import APPEND_SECONDS
from gothi_runtime.post import JETSTREAM_SECONDS, Post
from gothi_runtime.reader import Record, Tail, read
from gothi_runtime.tasks import cancel
from gothi_runtime.telemetry import is_tracing, logger

DUPLICATE_SECONDS = 120
_WRONG_SEQUENCE = 10071
_OTHER_APPEND_IN_FLIGHT = (10158, 10164)
_ATTEMPTS = 50


class Fence(NamedTuple):
    """The condition of an append: the last sequence on `subject` is still `seq`, or 0 for none."""

    subject: str
    seq: int


class Log:
    def __init__(self, nc: Client, post: Post, replicas: int = 1) -> None:
        self._post = post
        self._nc = nc
        self._js = nc.jetstream(timeout=JETSTREAM_SECONDS)
        self._replicas = replicas
        self.leases = Leases(nc, post)
        self.known_streams: set[Stream] = set()
        """Those that this process has seen. A worker looks again at each beat."""
        self._groups: dict[Stream, GroupCommit] = defaultdict(lambda: GroupCommit(self._store))
        self._tails: dict[Stream, Tail] = {}

    async def close(self) -> None:
        await cancel(group.task for group in self._groups.values() if group.task)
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

    async def names(self) -> list[str]:
        """Of all the streams. In a cluster this needs no stream's leader, as `heads` does."""
        names: list[str] = []
        while True:
            asked = to_json({"offset": len(names)})
            page = await self._post.call_jetstream("$JS.API.STREAM.NAMES", asked)
            names += page["streams"] or ()
            if not page["streams"] or len(names) >= page["total"]:
                return sorted(names, key=lambda it: (it.rstrip("0123456789"), len(it), it))

    async def streams(self) -> list[Stream]:
        found = [Stream.named(name) for name in await self.names() if name.startswith("GOTHI_")]
        self.known_streams.update(found)
        return found

    async def heads(self) -> dict[Stream, int]:
        """Every stream, with its last sequence."""
        infos: list[StreamInfo] = []
        while page := list(await self._js.streams_info_iterator(offset=len(infos))):
            infos += page
        found = sorted((info.config.name or "", info.state.last_seq) for info in infos)
        heads = {Stream.named(name): head for name, head in found if name.startswith("GOTHI_")}
        self.known_streams |= heads.keys()
        return heads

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
            headers[FENCE_HEADER] = fence.subject
        for attempt in range(_ATTEMPTS):
            try:
                return await self._publish(stream, events, headers)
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
        started, tail = monotonic(), self._tails.get(stream)
        messages: list[Message] = []
        for event in events:
            subject, data = stream.subject(event.subject, event.data.TOPIC), event.encode()
            messages.append(Message(subject, data, {} if messages else headers))
            if tail:
                tail.expect(data, event)
        seq = None
        # A cluster's leader groups appends by itself.
        if len(messages) == 1 and self._replicas == 1:
            seq = await self._groups[stream].join(messages[0])
        seq = seq or await self._store(messages)
        APPEND_SECONDS.observe(monotonic() - started)
        for event in events if is_tracing() else ():
            logger.info(
                "event.appended",
                correlation_id=event.correlationid or event.causeid,
                type=event.type,
                subject=event.subject,
                id=event.id,
                cause=event.causeid,
            )
        return seq

    async def _store(self, messages: list[Message]) -> int:
        *leading, (subject, data, headers) = messages
        if leading:
            batch = {"Nats-Batch-Id": new_id()}
            for number, it in enumerate(leading, 1):
                place = {"Nats-Batch-Sequence": str(number)}
                await self._nc.publish(it.subject, it.data, headers=it.headers | batch | place)
            end = {"Nats-Batch-Sequence": str(len(messages)), "Nats-Batch-Commit": "1"}
            headers = headers | batch | end
        ack = await self._post.call_jetstream(subject, data, headers or None)
        if ack.get("duplicate"):
            raise Conflict
        seq: int = ack["seq"]
        return seq

    async def last(self, stream: Stream, key: str = "*", topic: str = "*") -> Record | None:
        """The newest record of a key or a topic, from the stream's leader."""
        # The server answers `>` at once. For any other wildcard it visits each subject matched.
        whole = key == topic == "*"
        return await self._get(
            stream, {"last_by_subj": ">" if whole else stream.subject(key, topic)}
        )

    async def head(self, stream: Stream, key: str = "*", topic: str = "*") -> int:
        """The sequence of `last`, or 0."""
        record = await self.last(stream, key, topic)
        return record.seq if record else 0

    async def at(self, stream: Stream, seq: int) -> Record | None:
        return await self._get(stream, {"seq": seq})

    async def _get(self, stream: Stream, which: dict[str, object]) -> Record | None:
        subject = f"$JS.API.STREAM.MSG.GET.{stream.name}"
        try:
            await self.leases.confirm(stream.name)
            found = await self._post.call_jetstream(subject, to_json(which))
        except NotFoundError:
            return None
        message = found["message"]
        return Record(message["seq"], message["subject"], b64decode(message.get("data", "")))

    async def history(
        self, stream: Stream, key: str, through: int, topic: str = "*"
    ) -> AsyncGenerator[Record]:
        """One key's records, or those of one of its topics, from the first to that at `through`."""
        if not through:
            return
        async with aclosing(read(self._nc, stream, 0, key, topic)) as batches:
            async for batch in batches:
                for record in batch:
                    yield record
                    if record.seq >= through:
                        return

    def follow_key(self, stream: Stream, key: str, after: int) -> AsyncGenerator[list[Record]]:
        """Batches of one key's records after a sequence, for ever."""
        return read(self._nc, stream, after, key)

    async def follow(self, stream: Stream, after: int) -> AsyncGenerator[list[Record]]:
        """Batches of all the records after a sequence, for ever."""
        if stream not in self._tails:
            head = await self.head(stream)
            if stream not in self._tails:
                self._tails[stream] = Tail(self._nc, stream, head)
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
