"""Asking every service, for each of its streams, whether it is served."""

import asyncio
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gothi_events import requests
from gothi_events.envelope import Stream
from gothi_events.rpc import Refused, Request
from gothi_events.subjects import ALTHING, LEDGER, shard
from gothi_runtime.bus import Bus
from gothi_runtime.tasks import cancel

_EVERY_SECONDS = 0.25
_ANSWER_SECONDS = 3
_IN_A_ROW = 8
"""While a frozen owner still gets half of the requests, one answer proves nothing."""


@dataclass(frozen=True)
class Probe:
    service: str
    handler: str
    stream: Stream
    query: Request[Any] | None = None
    """An owner answers one only when it has read the log, even to say that it has no such game.

    A handler that takes no requests is asked if it is present, which it is once it has caught up.
    """

    async def answered(self, bus: Bus) -> bool:
        if not self.query:
            return await bus.is_present(self.handler, self.stream.path, seconds=_ANSWER_SECONDS)
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await bus.ask(self.query)
        except Refused as refusal:
            return refusal.status < 500
        except TimeoutError:
            return False
        return True


def probes(shards: int) -> Iterator[Probe]:
    yield Probe("althing", "althing", ALTHING, requests.ListLiveGames())
    yield Probe("althing", "althing-queue", ALTHING, requests.GetQueues(player="probe"))
    yield Probe("althing", "althing-departures", ALTHING)
    yield Probe("althing", "althing-coins", LEDGER)
    yield Probe("ledger", "ledger-escrow", ALTHING)
    yield Probe("ledger", "ledger", LEDGER, requests.GetBalance(account="probe"))
    for number in range(shards):
        stream, game = shard(number), f"{number}-{'0' * 20}"
        queries: dict[str, Request[Any] | None] = {
            "bots": None,
            "clock": requests.DeclareReady(game=game, player="probe", turn=1, phase="open_comms"),
            "comms": requests.ListMessages(game=game, between=("Aud", "Egil")),
            "gateway": requests.GetGame(game=game),
            "orders": requests.GetOptions(game=game),
            "reconciler": None,
            "reporter": requests.GetReport(game=game, turn=1),
            "skald-intel": requests.ListFindings(game=game),
        }
        yield from (Probe(name, name, stream, query) for name, query in queries.items())
        yield Probe("althing", "althing-endings", stream)
        yield Probe("ledger", "ledger-payout", stream)


async def served(bus: Bus, wanted: Iterable[Probe], seconds: float) -> list[dict[str, object]]:
    """When each was first served from now on. `at` is None for one that was not, in this time."""
    waits = {asyncio.create_task(_until_served(bus, probe, seconds)): probe for probe in wanted}
    return [
        {"service": it.service, "handler": it.handler, "stream": it.stream.name, "at": at}
        for it, at in zip(waits.values(), await asyncio.gather(*waits), strict=True)
    ]


async def _until_served(bus: Bus, probe: Probe, seconds: float) -> float | None:
    """Attempts overlap, so that one which waits for a dead owner does not hide the new one."""
    success: asyncio.Future[float] = asyncio.get_running_loop().create_future()

    async def attempt() -> None:
        if await probe.answered(bus):
            rest = await asyncio.gather(*(probe.answered(bus) for _ in range(_IN_A_ROW - 1)))
            if all(rest) and not success.done():
                success.set_result(time.time())

    attempts: list[asyncio.Task[None]] = []
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not success.done():
                    attempts.append(asyncio.create_task(attempt()))
                    await asyncio.wait([success], timeout=_EVERY_SECONDS)
    finally:
        await cancel(attempts)
    return success.result() if success.done() else None
