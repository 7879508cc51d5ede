"""A NATS cluster of three nodes on loopback, which syncs every write."""

import asyncio
import json
import os
import socket
import sys
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import combinations
from pathlib import Path
from time import monotonic
from typing import Any, Self

import httpx

from gothi_cli.nats_server import find_program
from rig.ports import free_port
from rig.process import PATIENCE_SECONDS, DidNotStart, Process

SIZE = 3
_POLL_SECONDS = 0.1
_CATCH_UP_SECONDS = 180  # after a partition, half a minute is common


class Node(Process):
    """One nats-server. It is ready once it listens, maybe before the cluster has a leader."""

    def __init__(self, name: str, folder: Path, http: httpx.AsyncClient) -> None:
        self.name = name
        self.port, self.route_port, self._monitor_port = free_port(), free_port(), free_port()
        self._config = folder / f"{name}.conf"
        self._http = http
        program = find_program(os.environ.get("GOTHI_NATS_SERVER"))
        super().__init__([program, "-c", self._config], folder / f"{name}.log")

    @property
    def url(self) -> str:
        return f"nats://127.0.0.1:{self.port}"

    def configure(self, routes: list[int], advertised: int) -> None:
        config = {
            "server_name": self.name,
            "listen": f"127.0.0.1:{self.port}",
            "http": f"127.0.0.1:{self._monitor_port}",
            "ping_interval": "1s",  # so that it drops a frozen client, or a cut route, in seconds
            "ping_max": 4,
            "jetstream": {"store_dir": self.name, "sync_interval": "always"},
            "cluster": {
                "name": "gothi",
                "listen": f"127.0.0.1:{self.route_port}",
                "advertise": f"127.0.0.1:{advertised}",
                "routes": [f"nats://127.0.0.1:{port}" for port in routes],
            },
        }
        self._config.write_text(json.dumps(config, indent=1))

    async def _ready(self) -> None:
        while not await self.monitor("healthz?js-enabled-only=true"):
            if not self.running:
                raise DidNotStart(self.stderr[-2000:])
            await asyncio.sleep(_POLL_SECONDS)

    async def monitor(self, page: str) -> Any:
        """A page of its monitoring port, or None if it does not answer with success."""
        if self.running and not self.frozen:
            with suppress(httpx.HTTPError):
                answer = await self._http.get(f"http://127.0.0.1:{self._monitor_port}/{page}")
                return answer.raise_for_status().json()
        return None

    async def leads(self, stream: str | None) -> bool:
        if not stream:
            meta = (await self.monitor("jsz") or {}).get("meta_cluster", {})
            return bool(meta.get("leader") == self.name)
        report = await self.monitor("jsz?accounts=true&streams=true") or {}
        return any(
            (it["name"], it.get("cluster", {}).get("leader")) == (stream, self.name)
            for account in report.get("account_details", ())
            for it in account.get("stream_detail", ())
        )


class Cluster:
    def __init__(self, nodes: list[Node], links: dict[tuple[Node, Node], Process]) -> None:
        self.nodes = nodes
        self._links = links
        self._cut_off: Node | None = None

    @classmethod
    @asynccontextmanager
    async def running(
        cls, folder: Path, *, partitionable: bool = False, wait: bool = True
    ) -> AsyncIterator[Self]:
        """It has a leader when the block is entered, unless told not to `wait`.

        The routes of a `partitionable` one go through relays, which cost time and CPU.
        """
        folder = _made(folder)
        async with AsyncExitStack() as stack:
            http = await stack.enter_async_context(
                httpx.AsyncClient(timeout=3, verify=False, trust_env=False)
            )
            nodes = [Node(f"nats-{number}", folder, http) for number in range(SIZE)]
            ways = {(a, b): b.route_port for a in nodes for b in nodes if a is not b}
            advertised = {node: node.route_port for node in nodes}
            links = {}
            if partitionable:
                ways = {way: free_port() for way in ways}
                # Nodes tell one another of routes, and would find their way round the relays.
                nowhere = stack.enter_context(socket.socket())
                nowhere.bind(("127.0.0.1", 0))
                advertised = dict.fromkeys(nodes, nowhere.getsockname()[1])
                relay = (sys.executable, "-P", Path(__file__).with_name("relay.py"))
                for a, b in combinations(nodes, 2):
                    pairs = (f"{ways[a, b]}:{b.route_port}", f"{ways[b, a]}:{a.route_port}")
                    links[a, b] = Process([*relay, *pairs], folder / "relays.log")
            for node in nodes:
                node.configure([ways[node, it] for it in nodes if it is not node], advertised[node])
            for process in (*links.values(), *nodes):
                stack.push_async_callback(process.close)
                await process.start()
            cluster = cls(nodes, links)
            if wait:
                await cluster.until_whole()
            yield cluster

    @property
    def url(self) -> str:
        """For GOTHI_NATS_URL. Set GOTHI_NATS_REPLICAS to 3 beside it."""
        return ",".join(node.url for node in self.nodes)

    @property
    def processes(self) -> list[Process]:
        return [*self.nodes, *self._links.values()]

    async def leader(self, stream: str | None = None) -> Node:
        """The leader of a stream, by its name, or else of the meta group. It waits for one."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                for node in self.nodes:
                    if node is not self._cut_off and await node.leads(stream):
                        return node
                await asyncio.sleep(_POLL_SECONDS)

    async def until_whole(self) -> None:
        """Wait until every node has caught up, so that the cluster can again spare any one."""
        deadline = monotonic() + _CATCH_UP_SECONDS
        while not await self._is_whole():
            if monotonic() > deadline:
                raise DidNotStart("A node of the cluster has not caught up.")
            await asyncio.sleep(_POLL_SECONDS)

    async def _is_whole(self) -> bool:
        meta = (await (await self.leader()).monitor("jsz") or {}).get("meta_cluster", {})
        if sum(it.get("current", False) for it in meta.get("replicas") or ()) < SIZE - 1:
            return False
        return all([await node.monitor("healthz") for node in self.nodes])

    async def shared_queues(self) -> list[str]:
        """The subjects whose requests go to more than one subscriber."""
        pages = [await node.monitor("connz?subs=detail") or {} for node in self.nodes]
        subjects = Counter(
            it["subject"]
            for page in pages
            for connection in page.get("connections", ())
            for it in connection.get("subscriptions_list_detail", ())
            if it.get("qgroup")
        )
        return sorted(subject for subject, count in subjects.items() if count > 1)

    def partition(self, node: Node) -> None:
        """Cut a node off from the other two. Its clients still reach it."""
        assert self._links, "the cluster is not partitionable"
        self.heal()
        self._cut_off = node
        for ends, link in self._links.items():
            if node in ends:
                link.freeze()

    def heal(self) -> None:
        self._cut_off = None
        for link in self._links.values():
            link.thaw()

    async def mend(self) -> None:
        """Undo whatever was done to it."""
        self.heal()
        for node in self.nodes:
            if node.running:
                node.thaw()
            else:
                await node.start()
        await self.until_whole()


def _made(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()
