"""The peers' workload. In a turn each of seven players sends two lines of 80 bytes, waiting for
each acknowledgement. Then all send their orders at once, and wait for the next turn.
"""

import asyncio
from collections.abc import Sequence
from itertools import cycle
from time import monotonic

from benchmarks.wire import Line

SEATS = 7
CHAT = "x" * 80
_TERMS = {"phases": {"open_comms": 3600, "solitary_analysis": 0.01}, "early_advance": True}


class Seat:
    """One player in one game, with his feed open."""

    def __init__(self, game: str, line: Line, feed: Line) -> None:
        self.acks: list[float] = []
        self.lines_heard = 0
        self.game = game
        self._path = f"/games/{game}"
        self._line, self._feed = line, feed
        self._partner = ""
        self._turn = 0
        self._next_turn = asyncio.Event()
        feed.follow(game, self._hear)

    def _hear(self, frames: bytes) -> None:
        self.lines_heard += frames.count(b'"message.delivered"')
        if b'{"turn":%d,"phase":"open_comms"' % (self._turn + 1) in frames:
            self._turn += 1
            self._next_turn.set()

    async def make_contact(self) -> None:
        await self._until_next_turn()
        await self.order("contact")
        self._partner = (await self._line.ask("GET", self._path))["you"]["comms"][0]["partner"]
        self.acks.clear()

    async def say(self) -> None:
        line = {"recipient": self._partner, "text": CHAT}
        await self._line.ask("POST", f"{self._path}/messages", line)

    async def chat(self) -> None:
        await self.say()
        await self.say()

    async def send_sheet(self, skald: str = "intercept", query: str = "") -> None:
        path = f"{self._path}/turns/{self._turn}/orders{query}"
        await self._line.ask("PUT", path, {"skald": {"order": skald}})

    async def order(self, skald: str = "intercept") -> None:
        """Send a sheet, say ready, and wait for the next turn."""
        sent = monotonic()
        await self.send_sheet(skald, "?ready=open_comms")
        self.acks.append(monotonic() - sent)
        await self._until_next_turn()

    async def _until_next_turn(self) -> None:
        await self._next_turn.wait()
        self._next_turn.clear()

    def close(self) -> None:
        self._line.close()
        self._feed.close()


Table = list[Seat]


async def new_table(urls: Sequence[str]) -> Table:
    """A game after its first turn, in which everyone made the contact that he writes to."""
    places = [url for url, _ in zip(cycle(urls), range(SEATS))]
    stranger = await Line.open(urls[0])
    tokens = [(await stranger.ask("POST", "/guests"))["token"] for _ in places]
    stranger.close()
    lines = [await Line.open(*it) for it in zip(places, tokens, strict=True)]
    made = await lines[0].ask("POST", "/games", _TERMS)
    for line in lines[1:]:
        await line.ask("POST", f"/games/{made['id']}/seats", {"invite": made["invite"]})
    feeds = [await Line.open(*it) for it in zip(places, tokens, strict=True)]
    table = [Seat(made["id"], *it) for it in zip(lines, feeds, strict=True)]
    await asyncio.gather(*(seat.make_contact() for seat in table))
    return table


async def play(tables: Sequence[Table], turns: int) -> None:
    async def play_one(table: Table) -> None:
        heard = sum(seat.lines_heard for seat in table)
        for _ in range(turns):
            await asyncio.gather(*(seat.chat() for seat in table))
            await asyncio.gather(*(seat.order() for seat in table))
        if sum(seat.lines_heard for seat in table) - heard != turns * SEATS * 2 * 2:
            raise RuntimeError("a line did not reach both ends of its Comm")

    await asyncio.gather(*map(play_one, tables))
