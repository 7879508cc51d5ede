"""One game, played to its end through any outage."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from typing import TypeVar

from gothi_cli.bot.mover import Manner, Mover, comes_within, in_time
from gothi_cli.bot.seat import RemoteSeat
from gothi_cli.bot.telling import tell, warn
from gothi_client import ApiError, AsyncClient, Game
from gothi_events import feed

_PAUSE_SECONDS = 1.0

Result = TypeVar("Result")


class Player:
    """The stream only wakes it. It acts on the feed's pages, which show all that it has done."""

    def __init__(
        self,
        client: AsyncClient,
        game: str,
        manner: Manner,
        label: str = "",
        tell: Callable[[str], None] = tell,
    ) -> None:
        self._tell = tell
        self.seat = RemoteSeat(client=client, id=game)
        self.mover = Mover(self.seat, manner, label)
        self._client, self._linger, self._label = client, manner.linger, label
        self._stirred = asyncio.Event()
        self._cut_off = False

    async def play(self) -> Game:
        """Until the game is over, the table is cancelled or the seat is lost."""
        seat = self.seat
        watching = asyncio.create_task(self._through_outages(self._watch))
        watching.add_done_callback(lambda _: self._stirred.set())
        try:
            while True:
                self._stirred.clear()
                ended = watching.done()
                await self._through_outages(self._act)
                if ended:
                    watching.result()
                if ended or seat.over:
                    return await self._through_outages(seat.game)
                if not (seat.is_to_play or seat.is_awaited):
                    await self._stirred.wait()
        finally:
            watching.cancel()
            await asyncio.gather(watching, return_exceptions=True)

    async def _through_outages(self, work: Callable[[], Awaitable[Result]]) -> Result:
        """The feed will tell of a lost seat. With no stream to be had, each try reads its pages."""
        while True:
            try:
                return await work()
            except ApiError as error:
                if error.code not in ("seat_lost", "too_many_feeds"):
                    if 0 < error.status < 500 and error.status != 429 and error.code != "not_gothi":
                        raise
                    if not self._cut_off:
                        warn(f"{self._label}{error.detail.rstrip('.')}. The bot keeps trying.")
                    self._cut_off = True
                await asyncio.sleep(_PAUSE_SECONDS)

    async def _watch(self) -> None:
        self._stirred.set()
        async with aclosing(self._client.feed(self.seat.id, after=self.seat.cursor)) as items:
            async for item in items:
                if isinstance(item.data, feed.PhaseStarted) and item.data.phase == "reconciliation":
                    self.mover.closed_turn = item.data.turn
                if item.cursor != self.seat.cursor:
                    self._stirred.set()

    async def _act(self) -> None:
        seat = self.seat
        await self._read_feed()
        if seat.is_to_play:
            if view := await seat.view(seat):
                await self.mover.move(view)
            seat.has_news = False
        elif seat.is_awaited and not await comes_within(self._stirred, self._linger):
            for phase in await seat.phases_to_end(seat):
                await in_time(self._client.ready(seat.id, seat.turn, phase))
            seat.ready_in = seat.turn

    async def _read_feed(self) -> None:
        async for news in self.seat.read_feed():
            match news:
                case feed.GameStarted(you=you) if you:
                    self._tell(f"{self._label}It plays {you}.")
                case feed.ReportPublished(turn=turn, headline=headline):
                    self._tell(f"{self._label}Turn {turn}: {headline}")
        if self._cut_off:
            warn(f"{self._label}The server answers again.")
        self._cut_off = False
