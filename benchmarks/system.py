"""The whole system: `gothi up` in a process of its own, played over HTTP with no time to think."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import monotonic, process_time

import psutil

from gothi_client import AsyncClient, FeedItem
from gothi_events.feed import PhaseStarted

SEATS = 7
CHAT = "x" * 80
PHASES = {"open_comms": 3600, "solitary_analysis": 0.01}
MOST_SECONDS = 900


@dataclass(frozen=True)
class Figures:
    turns_a_cpu_second: float
    turns_a_second: float
    growth: float
    ack_p50_ms: float
    ack_p99_ms: float
    ready_seconds: float
    idle_mib: float


class Server:
    def __init__(self, pid: int, url: str) -> None:
        self.url = url
        self._processes = [parent := psutil.Process(pid), *parent.children(recursive=True)]

    def cpu_seconds(self) -> float:
        return sum(it.cpu_times().user + it.cpu_times().system for it in self._processes)

    def mib(self) -> float:
        return sum(it.memory_info().rss for it in self._processes) / 2**20


@asynccontextmanager
async def _gothi_up() -> AsyncIterator[Server]:
    # Under the current folder, since the temporary one may be in memory, where fsync is free.
    with TemporaryDirectory(prefix="gothi-data-", dir=".") as data:
        command = (sys.executable, "-m", "gothi_cli", "up", "--port", "0", "--data", data)
        process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
        try:
            assert process.stdout
            ready = (await process.stdout.readline()).decode()
            yield Server(process.pid, ready.split()[-1])
        finally:
            process.terminate()
            await process.wait()


class Seat:
    """One player in one game, with his feed open."""

    def __init__(self, client: AsyncClient, game: str, feed: AsyncIterator[FeedItem]) -> None:
        self._client = client
        self._game = game
        self._feed = feed
        self._partner = ""
        self.turn = 1
        self.acks: list[float] = []

    async def make_contact(self) -> None:
        await self._order("contact")
        you = (await self._client.game(self._game)).you
        assert you
        self._partner = you.comms[0].partner

    async def play(self, turns: int) -> None:
        for _ in range(turns):
            for _ in range(2):
                await self._client.send_message(self._game, self._partner, CHAT)
            await self._order("intercept")

    async def _order(self, skald: str) -> None:
        """Send a sheet and say ready, and wait for the next turn."""
        sheet, sent = {"skald": {"order": skald}}, monotonic()
        await self._client.submit_orders(self._game, self.turn, sheet, ready="open_comms")
        self.acks.append(monotonic() - sent)
        self.turn += 1
        async for item in self._feed:
            if isinstance(item.data, PhaseStarted) and item.data.turn == self.turn:
                return


async def _seated(url: str, tokens: list[str], closing: AsyncExitStack) -> list[Seat]:
    clients = [await closing.enter_async_context(AsyncClient(url, token=it)) for it in tokens]
    table = await clients[0].create_game(phases=PHASES, early_advance=True)
    for client in clients[1:]:
        await client.take_seat(table.id, table.invite)
    feeds = [await closing.enter_async_context(aclosing(it.feed(table.id))) for it in clients]
    return [Seat(client, table.id, feed) for client, feed in zip(clients, feeds, strict=True)]


async def _tokens(url: str, group: int) -> list[str]:
    async with AsyncClient(url) as client:
        names = (f"player {group}.{seat}" for seat in range(SEATS))
        return [(await client.register(name, "a long secret")).token for name in names]


async def measure(games: int, turns: int) -> Figures:
    started = monotonic()
    async with asyncio.timeout(MOST_SECONDS), _gothi_up() as server, AsyncExitStack() as closing:
        ready_seconds = monotonic() - started
        await asyncio.sleep(3)
        idle_mib = server.mib()

        seats: list[Seat] = []
        for game in range(games):
            if game % 25 == 0:  # a player can have only so many feeds open
                tokens = await _tokens(server.url, game)
            seats += await _seated(server.url, tokens, closing)
        await asyncio.gather(*(seat.make_contact() for seat in seats))

        quarter, costs, started = max(turns // 4, 1), [], monotonic()
        # The clients' work is the same in each quarter, so it shows how fast the machine was then.
        yardsticks = []
        for _ in range(4):
            before, own = server.cpu_seconds(), process_time()
            await asyncio.gather(*(seat.play(quarter) for seat in seats))
            costs.append(server.cpu_seconds() - before)
            yardsticks.append(process_time() - own)
        played, seconds = 4 * quarter * games, monotonic() - started

    percentiles = quantiles([ack for seat in seats for ack in seat.acks[1:]], n=100)
    return Figures(
        turns_a_cpu_second=played / sum(costs),
        turns_a_second=played / seconds,
        growth=(costs[-1] / yardsticks[-1]) / (costs[0] / yardsticks[0]),
        ack_p50_ms=1000 * percentiles[49],
        ack_p99_ms=1000 * percentiles[98],
        ready_seconds=ready_seconds,
        idle_mib=idle_mib,
    )
