"""One stream's part of a read model: in memory first, and saved behind with its checkpoint."""

import asyncio
from collections import OrderedDict
from collections.abc import Collection
from itertools import islice
from typing import Generic

from sqlalchemy import Table

from gothi_events.envelope import Stream
from gothi_runtime.pacing import Pace, chunks
from gothi_runtime.projection import State
from gothi_runtime.reader import Record
from gothi_runtime.store import Checkpoint, Entry, Store
from gothi_runtime.tables import Rows

_ROWS_AN_ENTRY = 32
"""About as many rows as cost the same to save as one state."""
_WORTH_SAVING = 512
"""In states. It is more than are under way at a crowded deadline, so most are saved only once."""
_MOST_UNSAVED_ROWS = 40_000
_MOST_UNSAVED = 1024
_LOADED_AT_ONCE = 256


class Memory(Generic[State]):
    """The log is the truth, so what is not saved yet is never lost: it is folded again.

    Whoever loads and then changes entries holds `lock`, so that no save evicts them in between.
    """

    def __init__(
        self, store: Store[State], stream: Stream, saved: Checkpoint, faulty: set[str], pace: Pace
    ) -> None:
        self._pace = pace
        self.faulty = faulty
        """The keys that are parked, or about to be."""
        self.lock = asyncio.Lock()
        self.rows = Rows(stream.name)
        self.position = saved.seq
        self._last: Record | None = None
        self._store = store
        self._stream = stream
        self._saved = saved
        self._entries: OrderedDict[str, Entry[State]] = OrderedDict()
        self._blank: set[str] = set()
        """Keys of no interest. They are held only to spare a query."""
        self._wanted: set[str] = set()
        self._unsaved: set[str] = set()
        self._saving: set[str] = set()
        self._finished: set[str] = set()
        self._receipts: dict[str, int] = {}
        self._one_save = asyncio.Lock()

    def __getitem__(self, key: str) -> Entry[State]:
        self._entries.move_to_end(key)
        return self._entries[key]

    def __len__(self) -> int:
        return len(self._entries) - len(self._blank)

    @property
    def _bound(self) -> int:
        return max(self._store.bound // max(self._store.open_streams, 1), 1)

    @property
    def folded(self) -> Checkpoint:
        return Checkpoint.at(self._last) if self._last else self._saved

    def pass_by(self, record: Record) -> None:
        """Note that all up to this record is folded."""
        self._last, self.position = record, record.seq

    async def load(self, keys: Collection[str]) -> None:
        """Bring entries into memory. The caller holds `lock`."""
        if missing := {key for key in keys if key not in self._entries}:
            self._evict(keep=keys)
            stored = {entry.key: entry for entry in await self._store.load(missing)}
            self._entries.update({key: stored.get(key) or Entry(key) for key in missing})
            self._blank |= missing - stored.keys()
            self._finished.update(key for key, it in stored.items() if self._is_finished(it))

    async def entry(self, key: str) -> Entry[State]:
        """Those who miss at the same time share one query."""
        if key not in self._entries:
            self._wanted.add(key)
            async with self.lock:
                if key not in self._entries:
                    wanted = {key, *islice(self._wanted, _LOADED_AT_ONCE)}
                    self._wanted -= wanted
                    await self.load(wanted)
                self._wanted.discard(key)
        return self[key]

    def keep(self, entry: Entry[State]) -> None:
        """Note that an entry has changed."""
        self._entries[entry.key] = entry
        if entry.fault:
            self.faulty.add(entry.key)
        elif self.faulty:
            self.faulty.discard(entry.key)
        if entry.state is not None or entry.fault:
            self._unsaved.add(entry.key)
            self._blank.discard(entry.key)

    def keep_receipt(self, key: str, seq: int) -> None:
        self._receipts[key] = seq
        self.rows.put_values(self._store.receipts, key, seq)

    async def receipt(self, key: str) -> int | None:
        return self._receipts.get(key) or await self._store.receipt(key)

    @property
    def worth_saving(self) -> bool:
        return len(self._unsaved) + len(self.rows) // _ROWS_AN_ENTRY >= _WORTH_SAVING

    @property
    def overfull(self) -> bool:
        return len(self.rows) > _MOST_UNSAVED_ROWS or len(self._unsaved) > min(
            self._bound, _MOST_UNSAVED
        )

    async def save(self, key: str | None = None) -> None:
        """Save everything in one transaction, if this key, or with none anything, has changed.

        Folding goes on while the database works.
        """
        if key is not None and key not in self._unsaved and key not in self._saving:
            return
        async with self._one_save:
            if key is not None and key not in self._unsaved:
                return
            if self._unsaved or self.position != self._saved.seq:
                await self._commit()
            async with self.lock:
                self._evict()

    async def save_rows_of(self, table: Table) -> None:
        """Save everything, if this table has rows that are not saved."""
        async with self._one_save:
            unsaved = self.rows.has(table)
        if unsaved:
            await self.save()

    async def _commit(self) -> None:
        async with self.lock:
            states = []
            for some in chunks(list(self._unsaved)):
                await self._pace.turn()
                states += [self._store.row(self._stream, self._entries[it]) for it in some]
            self._finished.update(
                key for key in self._unsaved if self._is_finished(self._entries[key])
            )
            self._saving, self._unsaved = self._unsaved, set()
            folded, rows, receipts = self.folded, self.rows.take(), list(self._receipts)
        try:
            await self._store.commit(self._stream, self._saved, folded, states, rows)
        except BaseException:
            self._unsaved |= self._saving
            self.rows.give_back(rows)
            raise
        finally:
            self._saving = set()
        self._saved = folded
        for receipt in receipts:
            del self._receipts[receipt]

    def _is_finished(self, entry: Entry[State]) -> bool:
        state = entry.state
        return state is not None and not entry.due and self._store.projection.finished(state)

    def _evict(self, keep: Collection[str] = ()) -> None:
        """Drop the entries that are finished, and those that were used longest ago."""

        def is_spare(key: str) -> bool:
            return key not in self._unsaved and key not in self._saving and key not in keep

        for key in filter(is_spare, list(self._finished)):
            self._finished.remove(key)
            self._entries.pop(key, None)
        surplus = max(len(self._entries) - self._bound, 0)
        for key in list(islice(filter(is_spare, self._entries), surplus)):
            del self._entries[key]
            self._blank.discard(key)
