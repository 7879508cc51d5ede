"""A bot's seat, which asks over the bus for what any seat may have."""

from dataclasses import dataclass

from gothi_bots import seat
from gothi_events.api import Game, IntelLine
from gothi_events.requests import GetGame, GetOptions, GetReport, ListIntelLines, ReadFeed
from gothi_rules import Account, Options
from gothi_runtime.bus import Bus


@dataclass(frozen=True)
class BusPapers:
    bus: Bus
    id: str
    player: str

    async def game(self) -> Game:
        return await self.bus.ask(GetGame(game=self.id, player=self.player))

    async def options(self) -> Options:
        return await self.bus.ask(GetOptions(game=self.id, player=self.player))

    async def report(self, turn: int) -> Account:
        return (await self.bus.ask(GetReport(game=self.id, player=self.player, turn=turn))).account

    async def intel_lines(self, turn: int) -> tuple[IntelLine, ...]:
        request = ListIntelLines(game=self.id, player=self.player, turn=turn)
        return (await self.bus.ask(request)).items


@dataclass(kw_only=True)
class Seat(seat.Seat):
    game: str
    player: str
    _cursor: int = 0

    def papers(self, bus: Bus) -> BusPapers:
        return BusPapers(bus, self.game, self.player)

    async def read_feed(self, bus: Bus) -> None:
        more = True
        while more:
            read = await bus.ask(ReadFeed(game=self.game, player=self.player, after=self._cursor))
            for item in read.page.items:
                self.note(item.data)
            self._cursor, more = int(read.page.next), read.more
