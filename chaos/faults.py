"""Each fault: strike, see the services come back without what was struck, and then mend it."""

import asyncio
import time
from collections.abc import Iterable
from typing import assert_never

from chaos.deployment import Deployment
from chaos.history import History
from chaos.plan import MORE_SHARDS, REPLICAS, Fault
from chaos.probes import probes, served
from gothi_events.settings import Settings
from gothi_events.subjects import shard
from gothi_runtime.bus import Bus
from rig.cluster import SIZE, Node

_MOST_SECONDS = 60
_LOOK_SECONDS = 0.25
_DATABASE_DOWN_SECONDS = 1


class Saboteur:
    def __init__(self, deployment: Deployment, history: History) -> None:
        self._deployment = deployment
        self._cluster = deployment.cluster
        self._history = history

    async def strike(self, fault: Fault) -> None:
        match fault.kind:
            case "kill" | "stop" | "freeze":
                await self._strike_replica(fault)
            case "kill_leader" | "freeze_leader" | "partition":
                await self._strike_node(fault, await self._cluster.leader(fault.target))
            case "kill_cluster":
                await self._kill_cluster(fault)
            case "kill_postgres" | "restart_postgres":
                await self._strike_postgres(fault)
            case "add_shards":
                await self._add_shards(fault)
            case _:
                assert_never(fault.kind)
        await self.see_whole()

    async def see_whole(self) -> None:
        for name in self._deployment.dead():
            raise RuntimeError(f"{name} has ended by itself")
        await self._cluster.until_whole()

    async def see_one_owner_each(self) -> None:
        """A second one hides from the probes, since a request is sent again until it is lucky."""
        deadline = time.monotonic() + _MOST_SECONDS
        while shared := await self._cluster.shared_queues():
            if time.monotonic() > deadline:
                raise RuntimeError(f"{shared[0]} has more than one owner")
            await asyncio.sleep(_LOOK_SECONDS)

    async def _strike_replica(self, fault: Fault) -> None:
        assert fault.target
        replica, services = self._deployment.replicas[fault.target], REPLICAS[fault.target]
        struck = self._note(fault, fault.target)
        if fault.kind == "freeze":
            replica.freeze()
        elif fault.kind == "kill":
            await replica.kill()
        else:
            self._history.write("stopped", victim=fault.target, status=await replica.stop())
        await self._measure(fault, struck, services=services)
        if fault.kind == "freeze":
            replica.thaw()  # it wakes in the belief that it still owns its shards
        else:
            await self._deployment.start(fault.target)

    async def _strike_node(self, fault: Fault, node: Node) -> None:
        struck = self._note(fault, node.name)
        if fault.kind == "partition":
            self._cluster.partition(node)
        elif fault.kind == "freeze_leader":
            node.freeze()
        else:
            await node.kill()
        await self._measure(fault, struck, without=node)
        if fault.kind == "partition":
            self._cluster.heal()
        elif fault.kind == "freeze_leader":
            node.thaw()
        else:
            await node.start()
        await self._see_served_again()

    async def _see_served_again(self) -> None:
        """A node that returns can force an election, which must not count for the next fault."""
        await self._cluster.until_whole()
        async with Bus.connect(self._cluster.url) as bus:
            answers = await served(bus, probes(self._deployment.shards), _MOST_SECONDS)
        if unserved := [it for it in answers if not it["at"]]:
            raise RuntimeError(f"not served after a node's return: {unserved}")

    async def _kill_cluster(self, fault: Fault) -> None:
        struck = self._note(fault, "nats")
        await asyncio.gather(*(node.kill() for node in self._cluster.nodes))
        for node in self._cluster.nodes:
            await node.start()
        await self._measure(fault, struck)

    async def _strike_postgres(self, fault: Fault) -> None:
        postgres = self._deployment.postgres
        struck = self._note(fault, "postgresql")
        await asyncio.to_thread(postgres.kill if fault.kind == "kill_postgres" else postgres.stop)
        await asyncio.sleep(_DATABASE_DOWN_SECONDS)
        await asyncio.to_thread(postgres.start)
        await self._measure(fault, struck)

    async def _add_shards(self, fault: Fault) -> None:
        deployment = self._deployment
        struck = self._note(fault, "shards")
        async with Bus.connect(self._cluster.url, Settings(nats_replicas=SIZE)) as bus:
            for number in range(deployment.shards, MORE_SHARDS):
                await bus.log.declare(shard(number))
        deployment.shards = MORE_SHARDS
        await self._measure(fault, struck)

    def _note(self, fault: Fault, victim: str) -> float:
        self._history.write("fault", kind=fault.kind, target=fault.target, victim=victim)
        return time.time()

    async def _measure(
        self,
        fault: Fault,
        struck: float,
        services: Iterable[str] | None = None,
        without: Node | None = None,
    ) -> None:
        wanted = [
            probe
            for probe in probes(self._deployment.shards)
            if services is None or probe.service in services
        ]
        url = next(node.url for node in self._cluster.nodes if node is not without)
        async with Bus.connect(url) as bus:
            answers = await served(bus, wanted, _MOST_SECONDS)
        self._history.write("recovery", kind=fault.kind, struck=struck, probes=answers)
