"""Timers, reactions and relays are one thing: a state says that something is due, and it is done.

Whatever is done is an append on a condition, so doing it twice, in a race or after a rebuild,
stores it once.
"""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from typing import Generic

from gothi_events.envelope import Event, Fact, Stream
from gothi_events.parking import HandlerParked
from gothi_runtime.errors import Conflict, is_passing
from gothi_runtime.fold import fail
from gothi_runtime.follower import Follower
from gothi_runtime.log import Fence
from gothi_runtime.metrics import PARKED
from gothi_runtime.projection import State
from gothi_runtime.store import Entry
from gothi_runtime.tasks import RETRY_SECONDS, cancel, utc_now
from gothi_runtime.telemetry import described, logger

_CONCURRENT_ACTS = 64


def fence_of(stream: Stream, entry: Entry[State], topic: str) -> Fence:
    """That a topic of this key, or with `*` any, has nothing that the entry has not folded."""
    seq = entry.seq if topic == "*" else entry.fences.get(topic, 0)
    return Fence(stream.subject(entry.key, topic), seq)


class Moment(Generic[State]):
    """What `act` is given: a state for which something is due, and the ways to do it."""

    def __init__(self, follower: Follower[State], entry: Entry[State], state: State) -> None:
        self.bus = follower.bus
        self.stream = follower.stream
        self.key = entry.key
        self.state = state
        self.select = follower.select
        """Rows of the projection's own tables, across keys, no older than the stream is now."""
        self._follower = follower
        self._source = follower.projection.source
        self.correlation = entry.correlation or entry.cause
        self._cause = entry.cause
        self._entry: Entry[State] = Entry(entry.key, seq=entry.seq, fences=dict(entry.fences))

    @cached_property
    def now(self) -> datetime:
        """The time of the act, from when it is first asked for. Its events bear it."""
        return utc_now()

    async def state_of(self, key: str) -> State | None:
        """Another key's state, no older than the last `select`."""
        return (await self._follower.memory.entry(key)).state

    async def emit(self, fact: Fact, *along: tuple[str, Fact], fence: str | None = None) -> None:
        """Append a fact, unless its topic or `fence` has moved. Other keys' facts can go along."""
        events = [self.event(key, it) for key, it in ((self.key, fact), *along)]
        with suppress(Conflict):  # we will fold what moved it, and be asked again
            condition = fence_of(self.stream, self._entry, fence or fact.TOPIC)
            await self.bus.log.append(self.stream, events, condition)

    async def relay(self, stream: Stream, fact: Fact) -> None:
        """Append a fact to another stream, as the only one ever on its topic for this key."""
        with suppress(Conflict):
            never_yet = Fence(stream.subject(self.key, fact.TOPIC), 0)
            await self.bus.log.append(stream, [self.event(self.key, fact)], never_yet)

    def event(self, key: str, fact: Fact) -> Event:
        return Event.of(
            fact,
            source=self._source,
            subject=key,
            time=self.now,
            causeid=self._cause,
            correlationid=self.correlation,
        )


class Agenda(Generic[State]):
    def __init__(self, follower: Follower[State]) -> None:
        self.live = asyncio.Event()
        """Set once the follower has caught up. Nothing is done on the strength of a stale state."""
        self._follower = follower
        self._dues: dict[str, datetime] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._acting: dict[str, asyncio.Task[None]] = {}
        self._waiting: OrderedDict[str, None] = OrderedDict()
        """Keys whose time has come, for when there is room to act."""

    async def start(self) -> None:
        follower = self._follower
        self._dues = await follower.store.agenda(follower.stream) | self._dues

    async def go_live(self) -> None:
        follower = self._follower
        await follower.reach(await follower.bus.log.head(follower.stream))
        self.live.set()
        for key in sorted(self._dues, key=self._dues.__getitem__):
            self._arm(key, first=False)

    async def stop(self) -> None:
        self.live.clear()
        for timer in self._timers.values():
            timer.cancel()
        await cancel(self._acting.values())

    def note(self, entry: Entry[State]) -> None:
        if entry.due is None:
            self._dues.pop(entry.key, None)
        elif entry.due == self._dues.get(entry.key) and entry.key in self._timers:
            return
        else:
            self._dues[entry.key] = entry.due
        self._arm(entry.key)

    def wake_all(self) -> None:
        """Have `act` look at every key that waits for a time, though it has not come."""
        for key in self._dues:
            self._wake(key)

    def _arm(self, key: str, *, first: bool = True) -> None:
        """What follows at once from an event goes first, so a crowd is served game by game."""
        if timer := self._timers.pop(key, None):
            timer.cancel()
        if self.live.is_set() and key in self._dues and key not in self._acting:
            if (delay := (self._dues[key] - utc_now()).total_seconds()) > 0:
                self._timers[key] = asyncio.get_running_loop().call_later(delay, self._wake, key)
            else:
                self._wake(key, first=first and key not in self._waiting)

    def _wake(self, key: str, *, first: bool = False) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()
        if self.live.is_set() and key not in self._acting:
            self._waiting[key] = None
            if first:
                self._waiting.move_to_end(key, last=False)
            self._fill()

    def _fill(self) -> None:
        while self._waiting and len(self._acting) < _CONCURRENT_ACTS and self.live.is_set():
            key, _ = self._waiting.popitem(last=False)
            self._acting[key] = asyncio.create_task(self._attend(key))

    async def _attend(self, key: str) -> None:
        try:
            await self._act(key)
        except Exception as error:
            handler = self._follower.projection.name
            logger.debug("act.retrying", handler=handler, subject=key, **described(error))
            loop = asyncio.get_running_loop()
            self._timers[key] = loop.call_later(RETRY_SECONDS, self._wake, key)
        finally:
            del self._acting[key]
            if key not in self._timers:
                self._arm(key)
            self._fill()

    async def _act(self, key: str) -> None:
        follower = self._follower
        projection, memory = follower.projection, follower.memory
        await memory.entry(key)  # now, so that it shares a query with the others that are due
        await follower.bus.pace.turn()
        entry = await memory.entry(key)
        seq, was_due = entry.seq, entry.due is not None and entry.due <= utc_now()
        failure = None
        if entry.fault and was_due:
            await self._park(entry, entry.fault)
        elif entry.due and entry.state is not None and projection.act and not entry.fault:
            try:
                await projection.act(Moment(follower, entry, entry.state))
            except Exception as error:
                if is_passing(error):
                    raise
                failure = error

        async with memory.lock:
            await memory.load([key])
            entry = memory[key]
            if failure and not entry.fault:
                fail(projection, entry, failure)
            elif was_due and entry.seq == seq:
                entry.due = None  # until the next event says otherwise
            memory.keep(entry)
            self.note(entry)

    async def _park(self, entry: Entry[State], fault: str) -> None:
        follower = self._follower
        name, log = follower.projection.name, follower.bus.log
        seq = await log.head(follower.stream, entry.key, HandlerParked.TOPIC)
        await follower.reach(seq)
        entry = await follower.memory.entry(entry.key)
        if entry.parked or not entry.fault:
            return  # the log had it parked, or resumed, already
        event = Event.of(
            HandlerParked(handler=name, error=fault),
            source=follower.projection.source,
            subject=entry.key,
            time=utc_now(),
            causeid=entry.cause,
        )
        fence = Fence(follower.stream.subject(entry.key, HandlerParked.TOPIC), seq)
        await log.append(follower.stream, [event], fence)
        PARKED.labels(name).inc()
        logger.error("handler.parked", handler=name, subject=entry.key)
