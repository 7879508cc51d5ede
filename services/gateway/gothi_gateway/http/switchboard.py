"""A gateway listens once to each game that it has feeds of, and gives each feed its own items."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from gothi_events.feed import GameEnded
from gothi_events.requests import GetCursors
from gothi_events.rpc import Refused
from gothi_events.subjects import feed_subject
from gothi_runtime.bus import Bus

KEEP_ALIVE_SECONDS = 15
KEEP_ALIVE = b": still here\n\n"

_BACKLOG = 256
_LAST_ITEM = b'"type":"%b","data"' % GameEnded.TYPE.encode()


def frame(cursor: int, item: bytes) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (cursor, item)


class Inbox:
    """G6: one feed's announced items. It takes an item only in its turn."""

    def __init__(self) -> None:
        self.audience: str | None = None
        """None until the game starts, when nobody has a saga name."""
        self.after = 0
        self.offset = 0
        """How far its cursors are ahead of its audience's."""
        self.in_doubt = False
        """Whether it may have missed something, so that its feed must go and ask."""
        self.over = False
        self.stirred = asyncio.Event()
        self._items: list[tuple[int, bytes]] = []

    def hear(self, cursor: int, item: bytes) -> None:
        if len(self._items) < _BACKLOG:
            self._items.append((cursor, item))
            self.stirred.set()
        else:
            self.doubt()

    def doubt(self) -> None:
        self.in_doubt = True
        self.stirred.set()

    def take(self) -> bytes:
        """The frames that follow `after` with no gap."""
        frames = []
        for cursor, item in map(self._renumbered, self._items) if self.offset else self._items:
            if cursor == self.after + 1:
                frames.append(frame(cursor, item))
                self.after, self.over = cursor, _LAST_ITEM in item[:64]
            elif cursor > self.after or not cursor:
                self.in_doubt = True
        self._items.clear()
        self.stirred.clear()
        return b"".join(frames)

    def _renumbered(self, heard: tuple[int, bytes]) -> tuple[int, bytes]:
        cursor = heard[0] + self.offset
        return cursor, b'{"cursor":"%d",%b' % (cursor, heard[1].partition(b",")[2])


@dataclass
class _Line:
    inboxes: set[Inbox] = field(default_factory=set)
    listening: asyncio.Event = field(default_factory=asyncio.Event)
    task: asyncio.Task[None] | None = None

    def hear(self, announced: bytes | None) -> None:
        """Each line is `AUDIENCE CURSOR ITEM`. An empty one, or None, says to go and ask.

        The cursor 0 says so to one audience.
        """
        news: dict[str | None, list[tuple[int, bytes]]] = {}
        sound = True
        for line in (announced or b"").split(b"\n"):
            if sound := sound and bool(line):
                audience, cursor, item = line.split(b" ", 2)
                news.setdefault(audience.decode(), []).append((int(cursor), item))
        for inbox in self.inboxes:
            if not sound or inbox.audience is None:
                inbox.doubt()
            else:
                for it in news.get(inbox.audience, ()):
                    inbox.hear(*it)


class Switchboard:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._lines: dict[str, _Line] = {}

    @asynccontextmanager
    async def inbox(self, game: str, audience: str | None) -> AsyncIterator[Inbox]:
        if not (line := self._lines.get(game)):
            line = self._lines[game] = _Line()
            line.task = asyncio.create_task(self._listen(game, line))
        line.inboxes.add(inbox := Inbox())
        inbox.audience = audience
        try:
            await line.listening.wait()
            yield inbox
        finally:
            line.inboxes.remove(inbox)
            if not line.inboxes and line.task:
                del self._lines[game]
                line.task.cancel()

    async def _listen(self, game: str, line: _Line) -> None:
        """A lost announcement shows as a gap, unless it was the last. So ask now and then."""
        async with self._bus.listening(feed_subject(game), line.hear):
            line.listening.set()
            while True:
                await asyncio.sleep(KEEP_ALIVE_SECONDS)
                try:
                    cursors = (await self._bus.ask(GetCursors(game=game))).cursors
                except Refused:
                    cursors = {}
                for inbox in line.inboxes:
                    last = cursors.get(inbox.audience or "")
                    inbox.in_doubt |= last is None or last + inbox.offset > inbox.after
                    inbox.stirred.set()
