"""One stream's part of a read model: in memory first, and saved behind with its checkpoint."""

import asyncio
from collections import OrderedDict
from collections.abc import Collection
from itertools import islice
from typing import Generic

from gothi_events.envelope import Stream
from gothi_runtime.projection import State
from gothi_runtime.store import Checkpoint, Entry, Store
from gothi_runtime.tables import Rows

_MOST_UNSAVED_ROWS = 5000


class Memory(Generic[State]):
    """The log is the truth, so what is not saved yet is never lost: it is folded again.

    Whoever loads and then changes entries holds `lock`, so that no save evicts them in between.
    """

    def __init__(
        self, store: Store[State], stream: Stream, saved: Checkpoint, faulty: set[str]
    ) -> None:
        self.faulty = faulty
        """The keys that are parked, or about to be."""
        self.lock = asyncio.Lock()
        self.rows = Rows(stream.name)
        self.folded = saved
        self.changed = asyncio.Event()
        self._store = store
        self._stream = stream
        self._saved = saved
        self._bound = store.bound
        self._entries: OrderedDict[str, Entry[State]] = OrderedDict()
        self._unsaved: set[str] = set()
        self._receipts: dict[str, int] = {}

    def __getitem__(self, key: str) -> Entry[State]:
        self._entries.move_to_end(key)
        return self._entries[key]

    def __len__(self) -> int:
        return len(self._entries)

    async def load(self, keys: Collection[str]) -> None:
        """Bring entries into memory. The caller holds `lock`."""
        if missing := {key for key in keys if key not in self._entries}:
            self._evict(keep=keys)
            stored = {entry.key: entry for entry in await self._store.load(missing)}
            self._entries.update({key: stored.get(key) or Entry(key) for key in missing})

    async def entry(self, key: str) -> Entry[State]:
        if key not in self._entries:
            async with self.lock:
                await self.load([key])
        return self[key]

    def keep(self, entry: Entry[State]) -> None:
        """Note that an entry has changed."""
        self._entries[entry.key] = entry
        (self.faulty.add if entry.fault else self.faulty.discard)(entry.key)
        if entry.state is not None or entry.fault:
            self._unsaved.add(entry.key)
            self.changed.set()

    def keep_receipt(self, key: str, seq: int) -> None:
        self._receipts[key] = seq
        self.rows.put(self._store.receipts, key=key, seq=seq)

    async def receipt(self, key: str) -> int | None:
        return self._receipts.get(key) or await self._store.receipt(key)

    @property
    def overfull(self) -> bool:
        unsaved_rows = sum(map(len, self.rows.tables.values()))
        return unsaved_rows > _MOST_UNSAVED_ROWS or len(self._unsaved) > self._bound

    async def save(self, key: str | None = None) -> None:
        """Save everything in one transaction, if this key, or with none anything, has changed."""
        if key is not None and key not in self._unsaved:
            return
        async with self.lock:
            if self.folded == self._saved and not self._unsaved:
                return
            for unsaved in self._unsaved:
                self._store.write(self._entries[unsaved], self.rows)
            await self._store.commit(self._stream, self._saved, self.folded, self.rows.tables)
            self._saved = self.folded
            self.rows.tables.clear()
            self._unsaved.clear()
            self._receipts.clear()
            self.changed.clear()
            self._evict()

    def _evict(self, keep: Collection[str] = ()) -> None:
        """Drop the entries that were used longest ago."""
        surplus = len(self._entries) - self._bound
        spare = (key for key in self._entries if key not in self._unsaved and key not in keep)
        for key in list(islice(spare, max(surplus, 0))):
            del self._entries[key]
