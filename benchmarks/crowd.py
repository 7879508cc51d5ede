"""Many games in one `gothi up`: rebuilding, restarting, one deadline for all, and many feeds."""

import asyncio
from contextlib import AbstractAsyncContextManager
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import quantiles
from time import monotonic, process_time

from benchmarks.deadline import MOST_SECONDS, one_deadline, until_quiet
from benchmarks.seeding import seed
from benchmarks.server import Server, cpu_seconds, gothi_up, mib, peak_mib, scratch
from benchmarks.workload import SEATS, Seat, new_table, play
from gothi_cli.admin.rebuild import rebuild
from gothi_cli.nats_server import NatsServer, find_program, url_file
from gothi_cli.running import allow_many_sockets
from gothi_events.subjects import shard
from gothi_runtime.bus import Bus

_REBUILT = ("gateway", "comms", "reporter")
"""Those with the most to store."""
_COMMANDS_A_SECOND = 200
_STEADY_SECONDS = 30


async def report(count: int, feeds: int) -> None:
    print(f"{count:,} games in their second turn, each with its 7 sheets and 14 messages")
    allow_many_sockets()
    with scratch() as data:
        async with asyncio.timeout(MOST_SECONDS):
            games = await _seeded(data, count)
            async with gothi_up(data) as server, _bus_of(data) as bus:
                print(f"  all read models built from nothing in {server.ready_seconds:.1f} s")
                await _rebuilds(bus)
                print(f"    Python has had at most {peak_mib(server.python):,.0f} MiB")
                server.python.kill()
            roomy = {"max_new_accounts_per_minute": 10**6}
            async with gothi_up(data, **roomy) as server, _bus_of(data) as bus:
                started = monotonic()
                await until_quiet(bus)
                print(f"  ready {server.ready_seconds:.1f} s after a kill -9 and a new start")
                print(f"  the lost time given back to all {monotonic() - started:.1f} s later")
                await one_deadline(bus, games, [server.python])
                await _busy_games(server)
                if feeds:
                    await _steady_load(server, feeds)


def _bus_of(data: Path) -> AbstractAsyncContextManager[Bus]:
    return Bus.connect(url_file(data).read_text())


async def _seeded(data: Path, count: int) -> list[str]:
    nats = NatsServer(find_program(None), data)
    async with nats.running(), Bus.connect(nats.url) as bus:
        return await seed(bus.log, [shard(0)], count)


async def _rebuilds(bus: Bus) -> None:
    for service in _REBUILT:
        await until_quiet(bus)
        started = monotonic()
        events = await rebuild(bus, service)
        print(f"  {service} rebuilt at {events / (monotonic() - started):,.0f} events a second")


async def _busy_games(server: Server, games: int = 10, turns: int = 20) -> None:
    tables = [await new_table([server.url]) for _ in range(games)]
    await play(tables, 3)
    cpu, own = cpu_seconds(server.processes), process_time()
    await play(tables, turns)
    cpu, own = cpu_seconds(server.processes) - cpu, process_time() - own
    each = 1000 * cpu / (games * turns)
    print(
        f"  the peers' workload beside them: {each:.1f} ms a turn, {cpu / own:.1f} times its load"
    )
    for seat in (seat for table in tables for seat in table):
        seat.close()


async def _steady_load(server: Server, feeds: int) -> None:
    """Commands come at random times, whether or not those before them are answered."""
    seats: list[Seat] = []
    while len(seats) < feeds:
        wanted = min(20, -((len(seats) - feeds) // SEATS))
        for table in await asyncio.gather(*(new_table([server.url]) for _ in range(wanted))):
            seats += table
    chance, loop = Random(1), asyncio.get_running_loop()
    chance.shuffle(seats)
    await asyncio.sleep(5)

    async def timed(seat: Seat, due: float, is_sheet: bool) -> float:
        await (seat.send_sheet() if is_sheet else seat.say())
        return loop.time() - due

    cpu, started, commands = cpu_seconds(server.processes), loop.time(), []
    due = started
    for number, seat in enumerate(islice(cycle(seats), _COMMANDS_A_SECOND * _STEADY_SECONDS)):
        due += chance.expovariate(_COMMANDS_A_SECOND)
        await asyncio.sleep(due - loop.time())
        commands.append(asyncio.create_task(timed(seat, due, number % 3 == 0)))
    percentiles = quantiles(await asyncio.gather(*commands), n=100)
    busy = (cpu_seconds(server.processes) - cpu) / (loop.time() - started)
    print(f"  {len(seats):,} feeds open, and {_COMMANDS_A_SECOND} commands a second:")
    print(f"    {1000 * percentiles[49]:.0f} ms at p50, {1000 * percentiles[98]:.0f} ms at p99")
    print(f"    {busy:.0%} of a core; Python in {mib([server.python]):,.0f} MiB")
