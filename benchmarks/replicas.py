"""The same games on 1, 2 and 4 replicas of every service, PostgreSQL and three NATS nodes."""

import asyncio
from contextlib import AsyncExitStack
from time import process_time

import psutil

from benchmarks.server import cpu_seconds, cpu_seconds_under, scratch
from benchmarks.workload import new_table, play
from gothi_cli.services import SERVICES
from rig.cluster import Cluster
from rig.gothi import Gothi
from rig.postgres import Postgres

MOST_SECONDS = 900
_SHARDS = 4
_GAMES_A_SHARD = 10
_TURNS = 10


async def report() -> None:
    games = _SHARDS * _GAMES_A_SHARD
    print(f"{games} games on {_SHARDS} shards, in ms of CPU a turn")
    for replicas in (1, 2, 4):
        with scratch() as folder, Postgres.running(fsync=True) as postgres:
            async with (
                asyncio.timeout(MOST_SECONDS),
                Cluster.running(folder) as cluster,
                AsyncExitStack() as closing,
            ):
                nodes = [
                    Gothi(
                        ["serve", *SERVICES, "--port", 0],
                        folder / f"replica-{number}.log",
                        nats_url=cluster.url,
                        nats_replicas=3,
                        database_url=postgres.url,
                        shards=_SHARDS,
                        max_new_accounts_per_minute=10**6,
                    )
                    for number in range(replicas)
                ]
                for node in nodes:
                    closing.push_async_callback(node.close)
                    await node.start()
                await _measure(nodes, cluster, psutil.Process(postgres.pid))


async def _measure(nodes: list[Gothi], cluster: Cluster, postgres: psutil.Process) -> None:
    """A game's shard is drawn by lot, so games are made until each shard has as many."""
    urls = [node.url or "" for node in nodes]
    tables = []
    room = dict.fromkeys(map(str, range(_SHARDS)), _GAMES_A_SHARD)
    while any(room.values()):
        urls.append(urls.pop(0))
        table = await new_table(urls)
        if room[home := table[0].game.partition("-")[0]]:
            room[home] -= 1
            tables.append(table)
    await play(tables, 2)

    groups = [
        *([psutil.Process(node.pid)] for node in nodes),
        [psutil.Process(node.pid) for node in cluster.nodes],
    ]

    def spent() -> list[float]:
        database = cpu_seconds([postgres]) + cpu_seconds_under(postgres)
        return [*map(cpu_seconds, groups), database, process_time()]

    before = spent()
    await play(tables, _TURNS)
    scale = 1000 / (_TURNS * len(tables))
    *python, nats, database, load = (scale * (b - a) for a, b in zip(before, spent(), strict=True))
    total = sum(python) + nats + database
    print(f"  {len(nodes)}: {total:.1f} in all, {total / load:.1f} times its load")
    print(f"     Python {' + '.join(f'{it:.1f}' for it in python)}", end="")
    print(f", NATS {nats:.1f}, PostgreSQL {database:.1f}")
