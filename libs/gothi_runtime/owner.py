"""The worker that owns a stream for a projection: what its command and query handlers call."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import AsyncExitStack, suppress
from functools import partial
from time import monotonic
from typing import Any, Generic
from weakref import WeakValueDictionary

from sqlalchemy import Executable, Table

from gothi_events.envelope import Event, Fact
from gothi_events.rpc import Command, Refused
from gothi_runtime.agenda import Agenda, fence_of
from gothi_runtime.bus import PATIENCE_SECONDS
from gothi_runtime.errors import Conflict, unavailable
from gothi_runtime.follower import Follower
from gothi_runtime.log import DUPLICATE_SECONDS, Fence
from gothi_runtime.projection import State
from gothi_runtime.store import Entry
from gothi_runtime.tables import PAGE_BYTES, PAGE_ITEMS, Item, Journal, Place, Slice
from gothi_runtime.tasks import cancel, utc_now

Decide = Callable[[State | None], Fact | Awaitable[Fact | None] | None]

_SCOPES_KEPT = 4096


class Owner(Generic[State]):
    def __init__(self, follower: Follower[State]) -> None:
        self.bus = follower.bus
        self.stream = follower.stream
        self.agenda = Agenda(follower)
        self.follower = follower
        self._memory = follower.memory
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._appended: dict[str, int] = {}
        """Each scope's last event, which its next command must see folded."""
        self._caught_up_at = float("-inf")

    async def run(self, on_live: Callable[[], None]) -> None:
        """Follow, act and answer until cancelled, or until the log or the database fails."""
        follower, projection = self.follower, self.follower.projection
        await self.agenda.start()
        # Not a TaskGroup, which cancels only once. On Python 3.11 nats-py can swallow that, and the
        # owner would stay for ever with a part of it dead.
        tasks: list[asyncio.Task[Any]] = []

        async def alongside(work: Awaitable[object]) -> None:
            """Do this, unless a task that was started earlier fails first."""
            tasks.append(task := asyncio.ensure_future(work))
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for it in done:
                it.result()
            tasks.remove(task)

        async with AsyncExitStack() as stack:
            stack.push_async_callback(self._save_if_possible)
            stack.push_async_callback(self.agenda.stop)
            stack.push_async_callback(lambda: asyncio.shield(cancel(tasks)))
            tasks.append(asyncio.create_task(follower.run(self.agenda.note)))
            tasks.append(asyncio.create_task(follower.save_behind()))
            handlers = {kind: partial(handle, self) for kind, handle in projection.handlers.items()}
            await stack.enter_async_context(self.bus.answering(self.stream, handlers))
            await alongside(self.agenda.go_live())
            await stack.enter_async_context(self.bus.present(projection.name, self.stream.path))
            on_live()
            if projection.companion:
                await alongside(projection.companion(self))
            await alongside(asyncio.Event().wait())

    async def _save_if_possible(self) -> None:
        with suppress(Exception):  # it only spares the next owner some folding
            await asyncio.wait_for(self._memory.save(), 2)

    async def state(self, key: str) -> State | None:
        """A key's state, no older than anything that anyone has been told."""
        await self.follower.catch_up(key)
        return (await self._entry(key)).state

    async def until(self, key: str, holds: Callable[[State], object]) -> State:
        """A key's state once something holds of it, as when a command waits for its `act`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while True:
                    position, state = self.follower.position, await self.state(key)
                    if state is not None and holds(state):
                        return state
                    await self.follower.reach(position + 1)
        raise unavailable()

    async def page(
        self,
        journal: Journal[Item],
        key: str,
        name: str,
        *,
        chapters: Collection[int] | None = None,
        after: Place | None = None,
        limit: int = PAGE_ITEMS,
        most_bytes: int = PAGE_BYTES,
    ) -> Slice[Item]:
        """Part of a list, no older than the state that was last asked for."""
        if chapters is not None and not chapters:
            return Slice([], None)
        await self._memory.save(key)
        query = journal.query(key, name, chapters, after).limit(limit + 1)
        return journal.slice(await self.follower.store.database.select(query), limit, most_bytes)

    async def select(self, query: Executable) -> list[Any]:
        """Rows of the projection's own tables, across keys, no older than the stream is now."""
        return await self.follower.select(query)

    async def select_from(self, table: Table, query: Executable) -> list[Any]:
        """The same for a table that seldom changes, in a read model that is dear to save."""
        await self.follower.catch_up()
        await self._memory.save_rows_of(table)
        return await self.follower.store.database.select(query)

    async def command(
        self, request: Command[Any], key: str, decide: Decide[State], *, fence: str | None
    ) -> Event | None:
        """Append what `decide` makes of a key's state, if the topic `fence` has not moved.

        It returns the stored event: the first one, if the request is a repeat, and None if there
        was nothing to store. One player's commands take turns, and so each sees the one before.
        """
        scope, deadline = request.scope, monotonic() + PATIENCE_SECONDS
        async with self._turns.setdefault(scope, asyncio.Lock()):
            if monotonic() - self._caught_up_at > DUPLICATE_SECONDS / 4:
                await self._stay_within_duplicate_window()
            if self._appended.get(scope, 0) > self.follower.position:
                await self.follower.reach_in_time(self._appended[scope])
            receipt, caught_up, head = request.receipt(), False, 0
            while monotonic() < deadline:
                if receipt and (first := await self.recall(request, key, *receipt)):
                    return first
                entry = await self._entry(key)
                condition = fence_of(self.stream, entry, fence) if fence else None
                if condition and head > condition.seq:  # the last event is on a topic not read here
                    condition = condition._replace(seq=head)
                try:
                    decision = decide(entry.state)
                    fact = (
                        decision
                        if decision is None or isinstance(decision, Fact)
                        else await decision
                    )
                    if fact is not None:
                        return await self._append(request, key, fact, condition, receipt)
                    if caught_up:
                        return None
                except Refused:
                    if caught_up:
                        raise
                except Conflict:
                    pass
                if fence == "*":
                    head = await self.bus.log.head(self.stream, key)
                # A repeat may be stored under another key, as when it made a new one.
                await self.follower.catch_up("*" if receipt else key)
                caught_up = True
            raise unavailable()

    async def _append(
        self,
        request: Command[Any],
        key: str,
        fact: Fact,
        condition: Fence | None,
        receipt: tuple[str, str] | None,
    ) -> Event:
        projection = self.follower.projection
        scoped_key, body_hash = receipt or (None, None)
        event = Event.of(
            fact,
            source=projection.source,
            subject=key,
            time=utc_now(),
            causeid=request.request_id,
            correlationid=request.request_id,
            idempotencykey=scoped_key,
            bodyhash=body_hash,
        )
        once = scoped_key and f"{projection.name}.{scoped_key}"
        seq = await self.bus.log.append(self.stream, [event], condition, once)
        if len(self._appended) > _SCOPES_KEPT:
            position = self.follower.position
            self._appended = {it: at for it, at in self._appended.items() if at > position}
        self._appended[request.scope] = seq
        return event

    async def _stay_within_duplicate_window(self) -> None:
        """A repeat is caught by its receipt if we have folded it, and else by the log's memory."""
        now = monotonic()
        await self.follower.catch_up()
        self._caught_up_at = now

    async def recall(
        self, request: Command[Any], key: str, scoped_key: str, body_hash: str
    ) -> Event | None:
        """The event of an earlier command with this receipt, if it has been folded."""
        if request.SCOPED_TO_KEY:
            entry = await self._memory.entry(key)
            if not entry.may_have_receipt(scoped_key):
                return None
        seq = await self._memory.receipt(scoped_key)
        record = await self.bus.log.at(self.stream, seq) if seq else None
        if record and record.event.bodyhash != body_hash:
            raise Refused(
                422, "idempotency_key_reused", "This Idempotency-Key was used with another request."
            )
        return record.event if record else None

    async def _entry(self, key: str) -> Entry[State]:
        entry = await self._memory.entry(key)
        if entry.fault:
            await self.follower.catch_up(key)
            entry = await self._memory.entry(key)
        if entry.fault:
            raise Refused(503, "parked", "This game is set aside until an operator resumes it.")
        return entry
