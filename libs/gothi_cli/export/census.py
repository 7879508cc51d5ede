"""The selected games in order, from the log alone: a stopped server has no index to ask.

They are sorted in a temporary SQLite file, so that memory does not grow with their number.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import aclosing
from datetime import datetime

from gothi_cli.admin.inventory import inventory
from gothi_cli.admin.scanning import fact_of, records
from gothi_events.envelope import Stream
from gothi_events.game import GameEnded, GameStarted, SeatReassigned
from gothi_events.selection import EPOCH, INSTANT, Selection, micros
from gothi_runtime.bus import Bus
from gothi_runtime.reader import Record

_CHOSEN = "FROM games WHERE sat AND ended >= ? AND ended < ?"


class Census:
    def __init__(self, bus: Bus, selection: Selection) -> None:
        self._bus = bus
        self._asked = selection
        self._read: dict[Stream, int] = {}
        self._db = sqlite3.connect("")
        self._db.execute("CREATE TABLE games (id TEXT PRIMARY KEY, sat, ended) WITHOUT ROWID")

    def close(self) -> None:
        self._db.close()

    async def catch_up(self) -> None:
        for shard in (await inventory(self._bus)).shards:
            topics, after = (GameStarted.TOPIC, GameEnded.TOPIC), self._read.get(shard, 0)
            async with aclosing(records(self._bus, shard, *topics, after=after)) as stored:
                async for record in stored:
                    self._read[shard] = record.seq
                    if record.topic == GameStarted.TOPIC or _may_matter(record):
                        self._note(record)

    def _note(self, record: Record) -> None:
        asked, change = self._asked, self._db.execute
        match fact_of(record):
            case GameStarted(kind=kind, terms=terms, seats=seats):
                if asked.kind in (None, kind) and asked.format in (None, terms.format):
                    sat = asked.player in (None, *(it.player for it in seats.values()))
                    change("INSERT OR IGNORE INTO games VALUES (?, ?, NULL)", (record.key, sat))
            case SeatReassigned(occupant=occupant) if occupant.player == asked.player:
                change("UPDATE games SET sat = 1 WHERE id = ?", (record.key,))
            case GameEnded():
                ended = micros(record.event.time)
                change("UPDATE games SET ended = ? WHERE id = ?", (ended, record.key))

    async def last_end(self, selection: Selection) -> datetime | None:
        await self.catch_up()
        (ended,) = self._db.execute(f"SELECT max(ended) {_CHOSEN}", _span(selection)).fetchone()
        return None if ended is None else EPOCH + ended * INSTANT

    def games(self, selection: Selection) -> Iterator[str]:
        for (game,) in self._db.execute(
            f"SELECT id {_CHOSEN} ORDER BY ended, id", _span(selection)
        ):
            yield game


def _may_matter(record: Record) -> bool:
    """Most of the clock's events are ticks, which need not be decoded."""
    return b"gothi.game.ended." in record.data or b"gothi.seat.reassigned." in record.data


def _span(selection: Selection) -> tuple[int, int]:
    assert selection.until
    return micros(selection.since or EPOCH), micros(selection.until)
