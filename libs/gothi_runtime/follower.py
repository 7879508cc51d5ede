"""Keeps one projection up with one stream."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from datetime import timedelta
from operator import attrgetter
from typing import Any, Generic, Self

from sqlalchemy import Executable

from gothi_events.envelope import Stream
from gothi_events.parking import HandlerParked, HandlerResumed
from gothi_runtime.bus import PATIENCE_SECONDS, Bus
from gothi_runtime.errors import unavailable
from gothi_runtime.fold import fold, parking_notice
from gothi_runtime.memory import Memory
from gothi_runtime.metrics import FOLDED
from gothi_runtime.pacing import CHUNK
from gothi_runtime.projection import State
from gothi_runtime.reader import Record
from gothi_runtime.store import Checkpoint, Entry, Store
from gothi_runtime.tasks import utc_now, wait_at_most
from gothi_runtime.telemetry import logger

SAVE_SECONDS = 3.0
"""How long a change may wait for others to share its transaction."""
_LONG_BACKLOG = 5000
_BACKLOG_BYTES = 500 * 2**20
_RECORD_BYTES = 300  # besides its data
_FOLDED_AT_ONCE = 1024
_NEWS = timedelta(minutes=1)

Changed = Callable[[Entry[State]], None]


class Follower(Generic[State]):
    def __init__(
        self, bus: Bus, store: Store[State], stream: Stream, memory: Memory[State]
    ) -> None:
        self.bus = bus
        self.store = store
        self.projection = store.projection
        self.stream = stream
        self.memory = memory
        self.progress = memory.position
        """The position, or for an operator's eyes an estimate while a backlog is folded."""
        self._topics = self.projection.topics | {HandlerParked.TOPIC}
        self._folded = FOLDED.labels(self.projection.name)
        self._moved = asyncio.Event()
        self._save_now = asyncio.Event()

    @classmethod
    async def open(cls, bus: Bus, store: Store[State], stream: Stream) -> Self:
        """Start from the checkpoint, or from nothing if the log was restored to before it."""
        saved = await store.checkpoint(stream)
        if saved.seq and saved != Checkpoint.at(await bus.log.at(stream, saved.seq)):
            logger.warning("read_model.ahead", handler=store.projection.name, stream=stream.name)
            await store.forget(stream)
            saved = Checkpoint()
        return cls(
            bus, store, stream, Memory(store, stream, saved, await store.faulty(stream), bus.pace)
        )

    @property
    def position(self) -> int:
        return self.memory.position

    async def reach(self, seq: int) -> None:
        while self.position < seq:
            await self._moved.wait()

    async def catch_up(self, key: str = "*") -> None:
        """G5: fold all that the log has now on a key, or answer 503."""
        await self.reach_in_time(await self.bus.log.head(self.stream, key))

    async def select(self, query: Executable) -> list[Any]:
        await self.catch_up()
        await self.memory.save()
        return await self.store.database.select(query)

    async def reach_in_time(self, seq: int) -> None:
        if self.position >= seq:
            return
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self.reach(seq)
        except TimeoutError:
            raise unavailable("The server is catching up") from None

    async def run(self, changed: Changed[State]) -> None:
        backlog_end = await self.bus.log.head(self.stream)
        if backlog_end - self.position > _LONG_BACKLOG:
            async with self.bus.pace.one_at_a_time:
                while self.position < backlog_end:
                    await self._fold_backlog(backlog_end, changed)
        async with aclosing(self.bus.log.follow(self.stream, self.position)) as batches:
            async for batch in batches:
                if wanted := [it for it in batch if it.topic in self._topics]:
                    await self._fold(wanted, changed)
                self._pass_by(batch[-1])

    def _pass_by(self, record: Record) -> None:
        self.memory.pass_by(record)
        self.progress = record.seq
        self._moved.set()
        self._moved.clear()

    async def _fold_backlog(self, end: int, changed: Changed[State]) -> None:
        """Key by key, since games take turns in the log and there may be more than memory holds.

        Entries are saved ahead of the checkpoint meanwhile, and each knows how far it has come.
        """
        start, size = self.position, 0
        backlog: list[Record] = []
        async with aclosing(self.bus.log.follow_key(self.stream, "*", start)) as batches:
            async for batch in batches:
                wanted, last = [it for it in batch if it.topic in self._topics], batch[-1]
                backlog += wanted
                size += sum(len(it.data) + _RECORD_BYTES for it in wanted)
                self.progress = start + (last.seq - start) // 4
                if last.seq >= end or size > _BACKLOG_BYTES:
                    break
        backlog.sort(key=attrgetter("key"))
        backlog.reverse()
        whole, to_go = len(backlog), last.seq - self.progress
        while backlog:
            records, backlog[-_FOLDED_AT_ONCE:] = backlog[: -_FOLDED_AT_ONCE - 1 : -1], []
            await self._fold(records, changed)
            self.progress = last.seq - to_go * len(backlog) // whole
        self.memory.pass_by(last)
        await self.memory.save()  # or a crash just now would have all of it read again
        self._pass_by(last)

    async def _fold(self, records: list[Record], changed: Changed[State]) -> None:
        memory, keys = self.memory, {record.key for record in records}
        async with memory.lock:
            await memory.load(keys)
            for number, record in enumerate(records, 1):
                if not number % CHUNK:
                    await self.bus.pace.turn()
                entry = memory[record.key]
                if record.seq <= entry.seq:
                    continue  # it was saved ahead of the checkpoint that we started from
                if record.topic == HandlerParked.TOPIC:
                    entry = await self._park_or_resume(entry, record)
                else:
                    fold(self.projection, memory, entry, record)
                memory.keep(entry)
            for key in keys:
                changed(memory[key])
        self._folded.inc(len(records))
        if memory.rows.announcements and _is_news(max(records, key=attrgetter("seq"))):
            for subject, line in memory.rows.announcements:
                self.bus.announce(subject, line)
        memory.rows.announcements.clear()
        if memory.overfull:
            await memory.save()
        elif memory.worth_saving:
            self._save_now.set()

    async def save_behind(self) -> None:
        while True:
            await wait_at_most(SAVE_SECONDS, self._save_now)
            await self.memory.save()

    async def _park_or_resume(self, entry: Entry[State], record: Record) -> Entry[State]:
        notice = parking_notice(record)
        if isinstance(notice, HandlerResumed) and entry.fault:
            entry = await self._read_again(record)
        else:
            fold(self.projection, self.memory, entry, record)
        if isinstance(notice, HandlerParked) and notice.handler == self.projection.name:
            entry.fault, entry.parked, entry.due = notice.error, True, None
        return entry

    async def _read_again(self, resume: Record) -> Entry[State]:
        """G7: fold a parked key from its start. The resume is the cause of whatever is due."""
        entry: Entry[State] = Entry(resume.key)
        async with aclosing(self.bus.log.history(self.stream, resume.key, resume.seq)) as records:
            async for record in records:
                if record.topic in self._topics:
                    fold(self.projection, self.memory, entry, record)
        entry.cause, entry.correlation = resume.event.id, resume.event.correlationid
        return entry


def _is_news(record: Record) -> bool:
    """A rebuild need not announce the past. Whoever still waits for it will come and ask."""
    return not record.decoded or utc_now() - record.decoded.time < _NEWS
