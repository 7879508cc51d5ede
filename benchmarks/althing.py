"""The lobby, a profile and a record book, over HTTP, with a long history behind them."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from random import Random
from statistics import quantiles
from time import monotonic

import psutil

from benchmarks.deadline import MOST_SECONDS, until_quiet
from benchmarks.history import OPEN_TABLES, History
from benchmarks.server import gothi, peak_mib, scratch
from benchmarks.wire import Line
from gothi_cli.nats_server import NatsServer, find_program
from gothi_events import ALTHING
from gothi_records.tables import BOOKS
from gothi_runtime.bus import Bus
from rig.postgres import Postgres

TARGET_MS = 50
_VISITS = 500

Visit = Sequence[str]
"""The requests of one page, which are timed together."""


async def report(size: int, *, on_postgres: bool) -> None:
    print(f"{size:,} players, {size:,} finished games and {OPEN_TABLES} open tables")
    started, history = monotonic(), History(size)
    with scratch() as data:
        nats = NatsServer(find_program(None), data)
        async with (
            asyncio.timeout(MOST_SECONDS),
            nats.running(),
            Bus.connect(nats.url) as bus,
            AsyncExitStack() as closing,
        ):
            postgres = closing.enter_context(Postgres.running(fsync=True)) if on_postgres else None

            async def serve(*names: str) -> tuple[psutil.Process, str]:
                database = postgres.url if postgres else f"sqlite:///{data}/{names[0]}.sqlite"
                server = gothi("serve", *names, nats_url=nats.url, database_url=database)
                return await closing.enter_async_context(server)

            await bus.log.declare(ALTHING)
            await asyncio.gather(history.write_accounts(bus), history.write_tables(bus))
            # The tables are folded while the results are written.
            (_, url), _ = await asyncio.gather(
                serve("althing", "clock", "gateway"), history.write_results(bus)
            )
            head, written = await bus.log.head(ALTHING), monotonic()
            print(f"  {head:,} events written in {written - started:.0f} s")
            records, _ = await serve("records")
            await until_quiet(bus)
            print(f"  records folded them in {monotonic() - written:.0f} s")
            print(f"    in at most {peak_mib(records):,.0f} MiB")
            assert await bus.log.head(ALTHING) == head, "a service found something left to do"

            line = await Line.open(url)
            closing.callback(line.close)
            print(f"  {_VISITS} of each, one at a time, in ms; the target is {TARGET_MS} at p95")
            for name, visits in (await _visits(line, history)).items():
                await _time(line, name, visits)


async def _visits(line: Line, history: History) -> dict[str, list[Visit]]:
    chance, veteran = Random(2), history.players[0]
    lobby = await _pages(line, "/lobby/tables?")
    assert len(lobby) >= OPEN_TABLES // 25
    books = [
        f"/records/{it}?{season}" for it in BOOKS for season in ("", f"season={history.season.id}&")
    ]

    async def from_anywhere(book: str) -> tuple[int, str]:
        """The page behind that of a random player's line, and its first rank."""
        while True:
            page = await line.ask("GET", f"{book}player={chance.choice(history.players)}")
            if page["next"]:
                return page["items"][-1]["rank"], f"{book}after={page['next']}"

    anywhere = [await from_anywhere(chance.choice(books)) for _ in range(_VISITS)]
    deepest = sorted(anywhere)[-_VISITS // 20 :]

    def profile(player: str) -> Visit:
        return tuple(f"/players/{player}{it}" for it in ("", "/trophies", "/results"))

    games = (await line.ask("GET", f"/players/{veteran}"))["statistics"]["games"]
    kinds: dict[str, list[Visit]] = {
        "the lobby": [("/lobby/queues", "/vacancies", it) for it in lobby],
        "a random profile and its games": [
            profile(it) for it in chance.choices(history.players, k=_VISITS)
        ],
        f"the profile with {games:,} games": [profile(veteran)],
        "a book's first page": [(it,) for it in books],
        "a book's page at a random depth": [(it,) for _, it in anywhere],
        f"a book's page behind rank {deepest[0][0]:,}": [(it,) for _, it in deepest],
    }
    return {name: (some * _VISITS)[:_VISITS] for name, some in kinds.items()}


async def _pages(line: Line, first: str) -> list[str]:
    paths = [first]
    while after := (await line.ask("GET", paths[-1]))["next"]:
        paths.append(f"{first}after={after}")
    return paths


async def _time(line: Line, name: str, visits: list[Visit]) -> None:
    times = []
    for visit in visits:
        started = monotonic()
        for path in visit:
            await line.ask("GET", path)
        times.append(1000 * (monotonic() - started))
    cuts = quantiles(times, n=100)
    verdict = "" if cuts[94] < TARGET_MS else "; OVER THE TARGET"
    print(f"    {name}: p50 {cuts[49]:.1f}, p95 {cuts[94]:.1f}, p99 {cuts[98]:.1f}{verdict}")
