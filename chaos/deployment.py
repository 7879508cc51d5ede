"""What is broken: two replicas of every service, on PostgreSQL and a NATS cluster."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Self

from chaos.plan import REPLICAS, SHARDS, TURNS
from rig.cluster import SIZE, Cluster
from rig.gothi import Gothi
from rig.ports import free_port
from rig.postgres import Postgres


class Deployment:
    def __init__(self, folder: Path, cluster: Cluster, postgres: Postgres) -> None:
        self.cluster = cluster
        self.postgres = postgres
        self.shards = SHARDS
        self.replicas: dict[str, Gothi] = {}
        self._folder = folder
        self._ports = {name: free_port() for name in REPLICAS if "gateway" in REPLICAS[name]}

    @classmethod
    @asynccontextmanager
    async def running(cls, folder: Path) -> AsyncIterator[Self]:
        """The replicas start together, and do not wait for the cluster to elect its leader."""
        async with AsyncExitStack() as stack:
            postgres = stack.enter_context(Postgres.running())
            cluster = await stack.enter_async_context(
                Cluster.running(folder / "nats", partitionable=True, wait=False)
            )
            (folder / "replicas").mkdir()
            deployment = cls(folder / "replicas", cluster, postgres)
            stack.push_async_callback(deployment._close)
            async with asyncio.TaskGroup() as group:
                for name in REPLICAS:
                    group.create_task(deployment.start(name))
            await cluster.until_whole()
            yield deployment

    @property
    def gateways(self) -> list[str]:
        return [f"http://127.0.0.1:{port}" for port in self._ports.values()]

    async def start(self, name: str) -> None:
        if name in self.replicas:
            await self.replicas[name].close()
        outside = dict.fromkeys((it for it in os.environ if it.startswith("GOTHI_")), "")
        self.replicas[name] = Gothi(
            ["serve", *REPLICAS[name]],
            self._folder / f"{name}.log",
            **outside,
            nats_url=self.cluster.url,
            nats_replicas=SIZE,
            database_url=self.postgres.url,
            port=self._ports.get(name),
            shards=SHARDS,
            turn_limit=TURNS,
            max_feeds_per_player=1000,  # a few accounts sit in many games
            max_unfinished_games=1000,
            max_minting_games_per_day=0,
            queue_batch_seconds=0,
        )
        await self.replicas[name].start()

    def dead(self) -> list[str]:
        nodes = {node.name: node for node in self.cluster.nodes}
        return [name for name, it in {**self.replicas, **nodes}.items() if not it.running]

    async def _close(self) -> None:
        await asyncio.gather(*(replica.close() for replica in self.replicas.values()))
