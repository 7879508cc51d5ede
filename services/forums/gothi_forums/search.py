"""The search index. It is SQLite's full-text search, in memory, whichever database holds the rest.

Words can be erased, so no disk has a second copy of them. The index is made anew by each owner.
"""

import asyncio
import re
import sqlite3
from typing import Any

from sqlalchemy import select, tuple_

from gothi_events.rpc import Refused
from gothi_forums.state import Post, Thread
from gothi_forums.tables import POSTS
from gothi_forums.texts import Texts
from gothi_rules.names import fold
from gothi_runtime.bus import PATIENCE_SECONDS
from gothi_runtime.errors import unavailable
from gothi_runtime.owner import Owner

_BATCH = 200
_MOST_WORDS = 10
_AROUND = 80

Place = tuple[float, str, int]
"""When a post was written, its thread and its number."""


class Index:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self._reading = asyncio.Lock()
        self._through = (0, 0)
        self._places: dict[tuple[str, int], int] = {}
        self._words = sqlite3.connect(":memory:", isolation_level=None)
        self._words.execute(
            "CREATE VIRTUAL TABLE posts USING "
            "fts5(words, at UNINDEXED, thread UNINDEXED, number UNINDEXED)"
        )

    async def find(
        self, owner: Owner[Thread], typed: str, before: Place | None, limit: int
    ) -> list[Place]:
        """The newest posts in which each of the words begins a word."""
        words = words_of(typed)
        if not 0 < len(words) <= _MOST_WORDS:
            raise Refused(422, "malformed", f"q: give 1 to {_MOST_WORDS} words to search for.")
        try:
            async with asyncio.timeout(PATIENCE_SECONDS / 2):
                await self._reading.acquire()
                self._reading.release()
        except TimeoutError:
            raise unavailable("The search is still reading the forums") from None
        await self.catch_up(owner)
        return self._words.execute(
            "SELECT at, thread, number FROM posts WHERE posts MATCH ? AND (at, thread, number) "
            "< (?, ?, ?) ORDER BY at DESC, thread DESC, number DESC LIMIT ?",
            (" ".join(f'"{it}"*' for it in words), *(before or (float("inf"), "", 0)), limit),
        ).fetchall()

    async def catch_up(self, owner: Owner[Thread]) -> None:
        c = POSTS.c
        changes = select(c.changed, c.thread, c.public, c.title, c.post)
        changes = changes.order_by(c.changed, c.number).limit(_BATCH)
        async with self._reading:
            while rows := await owner.select(
                changes.where(tuple_(c.changed, c.number) > self._through)
            ):
                posts = [Post.model_validate_json(row[-1]) for row in rows]
                await asyncio.gather(*map(self._enter, rows, posts))
                self._through = rows[-1][0], posts[-1].number

    async def _enter(self, row: Any, post: Post) -> None:
        _, thread, public, title_name, _ = row
        content = await self._texts.content(post.author, post.text) if public else None
        title = title_name and await self._texts.line(post.author, title_name)
        self.forget(thread, post.number)
        if content:
            words = " ".join(words_of(f"{title or ''} {content.text}"))
            values = words, post.written_at.timestamp(), thread, post.number
            entered = self._words.execute("INSERT INTO posts VALUES (?, ?, ?, ?)", values)
            self._places[thread, post.number] = entered.lastrowid or 0

    def forget(self, thread: str, number: int) -> None:
        if place := self._places.pop((thread, number), None):
            self._words.execute("DELETE FROM posts WHERE rowid = ?", (place,))


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def excerpt(text: str, typed: str) -> str:
    """What stands around the first of the words."""
    wanted, line = tuple(words_of(typed)), " ".join(text.split())
    found = (it for it in re.finditer(r"\w+", line) if fold(it[0]).startswith(wanted))
    start = max(next((it.start() for it in found), 0) - _AROUND, 0)
    end = start + 3 * _AROUND
    return "…" * (start > 0) + line[start:end] + "…" * (end < len(line))
