"""Keeps one projection up with one stream."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from hashlib import blake2b
from typing import Generic, Self

from gothi_events.envelope import Stream
from gothi_events.parking import Parked, Resumed
from gothi_runtime.bus import PATIENCE_SECONDS, Bus
from gothi_runtime.errors import unavailable
from gothi_runtime.fold import fold, parking_notice
from gothi_runtime.memory import Memory
from gothi_runtime.metrics import FOLDED
from gothi_runtime.projection import State
from gothi_runtime.reader import Record
from gothi_runtime.store import Checkpoint, Entry, Store
from gothi_runtime.telemetry import logger

SAVE_SECONDS = 0.5
"""How long a change may wait for others to share its transaction."""


class Follower(Generic[State]):
    def __init__(
        self, bus: Bus, store: Store[State], stream: Stream, memory: Memory[State]
    ) -> None:
        self.bus = bus
        self.store = store
        self.projection = store.projection
        self.stream = stream
        self.memory = memory
        self._topics = self.projection.topics | {Parked.TOPIC}
        self._folded = FOLDED.labels(self.projection.name)
        self._moved = asyncio.Event()

    @classmethod
    async def open(cls, bus: Bus, store: Store[State], stream: Stream) -> Self:
        """Start from the checkpoint, or from nothing if the log was restored to before it."""
        saved = await store.checkpoint(stream)
        if saved.seq and saved != _checkpoint(await bus.log.at(stream, saved.seq)):
            logger.warning("read_model.ahead", handler=store.projection.name, stream=stream.name)
            await store.forget(stream)
            saved = Checkpoint()
        return cls(bus, store, stream, Memory(store, stream, saved, await store.faulty(stream)))

    @property
    def position(self) -> int:
        return self.memory.folded.seq

    async def reach(self, seq: int) -> None:
        while self.position < seq:
            await self._moved.wait()

    async def catch_up(self, key: str = "*") -> None:
        """G5: fold all that the log has now on a key, or answer 503."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self.reach(await self.bus.log.head(self.stream, key))
        except TimeoutError:
            raise unavailable("The server is catching up") from None

    async def run(self, changed: Callable[[Entry[State]], None]) -> None:
        memory = self.memory
        async with aclosing(self.bus.log.follow(self.stream, self.position)) as batches:
            async for batch in batches:
                wanted = [record for record in batch if record.topic in self._topics]
                keys = {record.key for record in wanted}
                async with memory.lock:
                    await memory.load(keys)
                    for record in wanted:
                        await self._take(record)
                    memory.folded = _checkpoint(batch[-1])
                    for key in keys:
                        changed(memory[key])
                self._folded.inc(len(wanted))
                self._moved.set()
                self._moved = asyncio.Event()
                memory.changed.set()

                announcements, memory.rows.announcements = memory.rows.announcements, []
                for subject, data in announcements:
                    await self.bus.announce(subject, data)
                if memory.overfull:
                    await memory.save()

    async def save_behind(self) -> None:
        while True:
            await self.memory.changed.wait()
            await asyncio.sleep(SAVE_SECONDS)
            self.memory.changed.clear()
            await self.memory.save()

    async def _take(self, record: Record) -> None:
        entry = self.memory[record.key]
        if record.seq <= entry.seq:
            return  # a worker that shares the database had saved it before we loaded the entry
        notice = parking_notice(record)
        if isinstance(notice, Resumed) and entry.fault:
            entry = await self._read_again(record)
        else:
            fold(self.projection, self.memory, entry, record)
        if isinstance(notice, Parked) and notice.handler == self.projection.name:
            entry.fault, entry.parked, entry.due = notice.error, True, None
        self.memory.keep(entry)

    async def _read_again(self, resume: Record) -> Entry[State]:
        """G7: fold a parked key from its start. The resume is the cause of whatever is due."""
        entry: Entry[State] = Entry(resume.key)
        async with aclosing(self.bus.log.history(self.stream, resume.key, resume.seq)) as records:
            async for record in records:
                if record.topic in self._topics:
                    fold(self.projection, self.memory, entry, record)
        entry.cause, entry.correlation = resume.event.id, resume.event.correlationid
        return entry


def _checkpoint(record: Record | None) -> Checkpoint:
    if record is None:
        return Checkpoint()
    return Checkpoint(record.seq, blake2b(record.data, digest_size=12).hexdigest())
