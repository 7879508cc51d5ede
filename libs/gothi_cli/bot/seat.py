"""A bot's seat, which asks over HTTP for what the server's own bots get over the bus."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from gothi_bots.seat import Seat
from gothi_client import AsyncClient
from gothi_events import feed
from gothi_events.api import Game, IntelLine
from gothi_rules import Account, Options


@dataclass(kw_only=True)
class RemoteSeat(Seat):
    client: AsyncClient
    id: str
    cursor: str | None = None
    gothi: str | None = None
    over: bool = False

    async def read_feed(self) -> AsyncIterator[feed.News]:
        """To its end, so that the policy sees all that it has said."""
        while (
            not self.over and (page := await self.client.events(self.id, after=self.cursor)).items
        ):
            for item in page.items:
                self.note(item.data)
                yield item.data
            self.cursor = page.next

    def note(self, news: feed.News) -> None:
        super().note(news)
        match news:
            case feed.GameStarted(you=you):
                self.gothi = you
            case feed.SeatLost() | feed.GameEnded():
                self.over, self.living = True, False

    async def game(self) -> Game:
        return await self.client.game(self.id)

    async def options(self) -> Options:
        return await self.client.options(self.id)

    async def report(self, turn: int) -> Account:
        """Its facts alone, as at any other table."""
        report = await self.client.report(self.id, turn)
        return Account(**{name: getattr(report, name) for name in Account.model_fields})

    async def intel_lines(self, turn: int) -> tuple[IntelLine, ...]:
        return next(it.lines for it in await self.client.intel(self.id) if it.turn == turn)
