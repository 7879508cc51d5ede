"""One deadline for a crowd of games, and the time until all their Reports are out."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, aclosing
from datetime import timedelta

import psutil

from benchmarks.seeding import seed, tell_each
from benchmarks.server import cpu_seconds_under, gothi, peak_mib, scratch
from gothi_cli.nats_server import NatsServer, find_program
from gothi_cli.services import SERVICES
from gothi_events import GameEnded, PhaseExtended, PhaseStarted, Stream
from gothi_events.subjects import shard, stream_of
from gothi_runtime.bus import Bus
from gothi_runtime.oversight import survey
from gothi_runtime.tasks import utc_now
from rig.postgres import Postgres

MOST_SECONDS = 1800
_LOOK_SECONDS = 0.25


async def on_replicas(count: int, replicas: int = 2) -> None:
    print(f"{count:,} games on {replicas} replicas of every service, PostgreSQL and a nats-server")
    with scratch() as data, Postgres.running(fsync=True) as postgres:
        nats = NatsServer(find_program(None), data)
        async with (
            asyncio.timeout(MOST_SECONDS),
            nats.running(),
            Bus.connect(nats.url) as bus,
            AsyncExitStack() as closing,
        ):
            games = await seed(bus.log, [shard(it) for it in range(replicas)], count)
            settings = {"nats_url": nats.url, "database_url": postgres.url, "shards": replicas}
            started = await asyncio.gather(
                *(
                    closing.enter_async_context(gothi("serve", *SERVICES, **settings))
                    for _ in range(replicas)
                )
            )
            await until_quiet(bus)
            await one_deadline(bus, games, [python for python, _ in started])


async def until_quiet(bus: Bus) -> None:
    """Until the log has stood still for a second, and every service has read it."""
    heads = None
    while True:
        before, heads = heads, {it.name: head for it, head in (await bus.log.heads()).items()}
        duties = [duty for worker in await survey(bus) for duty in worker.duties]
        if duties and heads == before and all(it.position == heads[it.stream] for it in duties):
            return
        await asyncio.sleep(1)


async def one_deadline(bus: Bus, games: list[str], pythons: Sequence[psutil.Process]) -> None:
    deadline = utc_now() + timedelta(seconds=5 + len(games) / 400)
    moved = PhaseExtended(turn=2, phase="open_comms", ends_at=deadline, reason="pause")
    shards: dict[Stream, list[str]] = {}
    for game in games:
        shards.setdefault(stream_of(game), []).append(game)
    for stream, its_games in shards.items():
        await tell_each(bus.log, stream, its_games, moved)
    heads = await bus.log.heads()
    await asyncio.sleep((deadline - utc_now()).total_seconds())

    cpu = cpu_seconds_under(psutil.Process())
    extended = await asyncio.gather(
        *(_until_reported(bus, it, heads[it], set(shards[it])) for it in shards)
    )
    seconds, cpu = (utc_now() - deadline).total_seconds(), cpu_seconds_under(psutil.Process()) - cpu
    print(f"  one deadline: every Report is in its feeds after {seconds:.1f} s")
    print(f"    {1000 * cpu / len(games):.2f} ms of CPU a game; {sum(extended)} phases extended")
    print(f"    Python has had at most {sum(map(peak_mib, pythons)):,.0f} MiB")


async def _until_reported(bus: Bus, stream: Stream, after: int, waiting: set[str]) -> int:
    """Until every service has folded the last Report's release. Counts extensions on the way."""
    extended = 0
    async with aclosing(bus.log.follow(stream, after)) as batches:
        while waiting:
            for record in await anext(batches):
                match record.event.data if record.topic == PhaseStarted.TOPIC else None:
                    case PhaseStarted(phase="solitary_analysis") | GameEnded():
                        waiting.remove(record.key)
                        after = record.seq
                    case PhaseExtended():
                        extended += 1
    while True:
        duties = [it for worker in await survey(bus) for it in worker.duties]
        if duties and all(it.position >= after for it in duties if it.stream == stream.name):
            return extended
        await asyncio.sleep(_LOOK_SECONDS)
