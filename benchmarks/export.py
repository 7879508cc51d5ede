"""`gothi export` from a real nats-server, over the bus and over HTTP, as the games grow tenfold.

A few short bot games are stored again and again under new ids, a hundred at a time with their
events in turns, as standard games with their ledger entries.
"""

import asyncio
import filecmp
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import zip_longest
from pathlib import Path
from time import monotonic

import psutil

from benchmarks.seeding import append_all
from benchmarks.server import cpu_seconds, gothi, mib, peak_mib, scratch
from gothi_bots import SimplePolicy
from gothi_cli.lab.batch import Batch
from gothi_cli.lab.game import play_game
from gothi_cli.nats_server import NatsServer, find_program
from gothi_events import ALTHING, Event, Fact, GameStarted
from gothi_events.althing import EscrowRequested
from gothi_events.envelope import new_id
from gothi_events.subjects import LEDGER, new_game_id, shard
from gothi_ledger import claims, settlement
from gothi_rules import Ruleset
from gothi_runtime.bus import Bus
from gothi_runtime.log import Log
from gothi_runtime.tables import Rows
from rig.gothi import COMMAND, environment

TURNS = 2
_PLAYED, _AT_ONCE = 20, 100
_SHARDS = [shard(0), shard(1)]
_START = datetime(2020, 1, 1, tzinfo=UTC)


def _played() -> Iterator[list[Event]]:
    batch = Batch(
        seed=0,
        first=1,
        games=_PLAYED,
        ruleset=Ruleset(turn_limit=TURNS),
        policies=("simple",) * 7,
        prose=True,
    )
    for number in range(1, _PLAYED + 1):
        log = play_game(batch, number, [SimplePolicy] * 7, logged=True).log
        start, *rest = map(Event.decode, log.splitlines()[:-1])
        assert isinstance(start.data, GameStarted)
        standard = start.data.model_copy(update={"kind": "standard"})
        yield [start.model_copy(update={"data": standard}), *rest]


def _copied(events: list[Event], game: str, number: int) -> list[Event]:
    later = _START + timedelta(seconds=number) - events[0].time
    return [
        it.model_copy(update={"id": new_id(), "subject": game, "time": it.time + later})
        for it in events
    ]


def _paid(log: list[Event]) -> Iterator[Event]:
    def event(fact: Fact, at: Event) -> Event:
        return Event.of(fact, source="/gothi/bench", subject=at.subject, time=at.time)

    held, claim = settlement.mint(event(EscrowRequested(), log[0])), claims.begin(log[0])
    assert held and claim
    claims.evolve(claim, log[-1], Rows(""))
    yield event(held, log[0])
    yield event(settlement.of_minted(log[0].subject, claim, held, timedelta(0)), log[-1])


async def _seed(log: Log, played: list[list[Event]], numbers: range) -> None:
    for first in numbers[::_AT_ONCE]:
        home = _SHARDS[first // _AT_ONCE % len(_SHARDS)]
        wave = range(first, min(first + _AT_ONCE, numbers.stop))
        logs = [_copied(played[it % _PLAYED], new_game_id([home]), it) for it in wave]
        await append_all(log, home, (it for row in zip_longest(*logs) for it in row if it))
        await append_all(log, LEDGER, (it for game in logs for it in _paid(game)))


async def _measure(name: str, out: Path, servers: dict[str, psutil.Process], *source: str) -> None:
    spent = {it: cpu_seconds([process]) for it, process in servers.items()}
    started, peak, own = monotonic(), 0.0, 0.0
    command = await asyncio.create_subprocess_exec(
        *(*COMMAND, "export", *source, "--out", str(out)),
        stderr=asyncio.subprocess.PIPE,
        env=environment({"log_level": "warning"}),
    )
    process, ended = psutil.Process(command.pid), asyncio.create_task(command.communicate())
    gateway = servers.get("gateway")
    before = most = mib([gateway]) if gateway else 0
    while not (await asyncio.wait([ended], timeout=0.05))[0]:
        with suppress(OSError, IndexError, psutil.Error):  # it has just ended
            peak, own = peak_mib(process), cpu_seconds([process])
        most = max(most, mib([gateway])) if gateway else 0
    said = ended.result()[1].decode()
    if command.returncode:
        raise RuntimeError(said)
    size = (await asyncio.to_thread(out.stat)).st_size
    others = "".join(f", {it} {cpu_seconds([servers[it]]) - spent[it]:.1f}" for it in servers)
    print(f"  {name}: {monotonic() - started:.1f} s, peak {peak:.0f} MiB", end="; ")
    print(f"CPU seconds: the command {own:.1f}{others}", end="")
    print(f"; the gateway grew from {before:.0f} to {most:.0f} MiB" if gateway else "")
    print(f"    {said.partition('. The')[0]}: {size / 2**20:.0f} MiB")


async def report(sizes: Sequence[int]) -> None:
    played, seeded = list(_played()), 0
    with scratch() as data:
        server = NatsServer(find_program(None), data)
        async with server.running(), Bus.connect(server.url) as bus:
            assert server.process
            servers = {"nats-server": psutil.Process(server.process.pid)}
            for stream in ALTHING, LEDGER, *_SHARDS:
                await bus.log.declare(stream)
            for size in sorted(sizes):
                await _seed(bus.log, played, range(seeded, seeded := size))
                print(f"export of {size:,} games of {TURNS} turns")
                one, other = (data / f"{size}-{it}.jsonl" for it in ("bus", "http"))
                await _measure("the bus", one, servers, "--data", str(data))
                async with gothi(
                    *("serve", "gateway"),
                    nats_url=server.url,
                    database_url=f"sqlite:///{data}/gateway.sqlite",
                    max_export_events_per_second=10**6,
                ) as (gateway, url):
                    await _measure("HTTP", other, servers | {"gateway": gateway}, "--server", url)
                if not filecmp.cmp(one, other, shallow=False):
                    raise RuntimeError("the two exports differ")
