"""The services in the test's own process, wired as in production, over a real nats-server."""

import asyncio
import functools
import secrets
from contextlib import AsyncExitStack, aclosing, asynccontextmanager

import httpx

from gothi_cli.nats_server import find_program
from gothi_cli.premises import bind
from gothi_cli.services import SERVICES
from gothi_cli.system import running
from gothi_client import AsyncClient
from gothi_events.settings import Settings
from gothi_events.subjects import stream_of
from gothi_runtime.bus import Bus
from tests.harness.unforked import UnforkedNatsServer

PASSWORD = "a long secret"
PATIENCE = 60

# A test that is starved of CPU must not look like an outage, unless it asks to.
# Nor does its queue wait for a batch to gather, or an export for a game that is on its way.
QUIET = {"outage_seconds": 3600, "queue_batch_seconds": 0, "export_lag_seconds": 0}

# Play needs none of these, so they run only in a test that asks for them.
BESIDE_PLAY = ("forums", "juries", "notifications", "records", "tournaments")
ALL = tuple(SERVICES)

_program = functools.cache(find_program)  # finding it runs it


class Node:
    """What would be one process: some services, on a connection of their own."""

    def __init__(self, system):
        self.url = self.bus = None
        self._system = system
        self._up = asyncio.Event()
        self._down = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    async def _run(self):
        try:
            async with self._system as system:
                self.url, self.bus = system.url, system.bus
                self._up.set()
                await self._down.wait()
        finally:
            self._up.set()

    async def started(self):
        await self._up.wait()
        if self._task.done():
            self._task.result()
        return self

    async def stop(self):
        self._down.set()
        await self._task


class Stack:
    also = ()  # what the test's `also` marks name

    def __init__(self, folder, database_url, nats, bus, closing):
        self.folder = folder
        self.database_url = database_url
        self.nats = nats
        self.bus = bus
        self.url = None
        self.patient = False
        self._closing = closing
        self._nodes = []

    @classmethod
    @asynccontextmanager
    async def open(cls, folder, database_url=None):
        """A nats-server with nothing on it yet. With no database, each service has its own."""
        folder.mkdir(exist_ok=True)
        nats = UnforkedNatsServer(_program(None), folder)
        async with nats.running(), Bus.connect(nats.url) as bus, AsyncExitStack() as closing:
            stack = cls(folder, database_url, nats, bus, closing)
            try:
                yield stack
            finally:
                await stack.stop()

    async def start(self, *names, also=(), without=(), database_url=None, **settings):
        """Run these services, or those of play. `url` is that of the last gateway to start."""
        names = names or [it for it in SERVICES if it not in BESIDE_PLAY or it in self.also]
        names = [name for name in dict.fromkeys([*names, *also]) if name not in without]
        url = database_url or self.database_url
        sock = self._closing.enter_context(bind("127.0.0.1", 0)) if "gateway" in names else None
        system = running(
            names,
            Settings(**QUIET | settings),
            nats_url=self.nats.url,
            database_of=lambda name: url or f"sqlite:///{self.folder}/{name}.sqlite",
            worker_name=secrets.token_hex(4),
            sock=sock,
        )
        node = await Node(system).started()
        self._nodes.append(node)
        self.url = node.url or self.url
        return node

    async def stop(self):
        """Stop every service. The nats-server stays."""
        while self._nodes:
            await self._nodes.pop().stop()

    def client(self, token=None, url=None):
        """Unless the stack is `patient` it does not retry, so a test sees every 503."""
        retry_seconds = PATIENCE if self.patient else 0
        client = AsyncClient(url or self.url, token=token, retry_seconds=retry_seconds)
        self._closing.push_async_callback(client.aclose)
        return client

    async def player(self, name=None):
        client = self.client()
        await client.register(name or secrets.token_hex(6), PASSWORD)
        return client

    def http(self, token=None, url=None):
        """A bare HTTP client, whose paths start after /api/v1."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        client = httpx.AsyncClient(
            base_url=f"{url or self.url}/api/v1", headers=headers, timeout=PATIENCE, verify=False
        )
        self._closing.push_async_callback(client.aclose)
        return client

    async def events(self, key, kind=None, stream=None):
        """What the log has now about a game, or with `*` about all that a stream holds."""
        stream = stream or stream_of(key)
        head = await self.bus.log.head(stream, key)
        async with aclosing(self.bus.log.history(stream, key, head)) as records:
            events = [record.event async for record in records]
        return [event for event in events if kind is None or isinstance(event.data, kind)]

    async def event(self, key, kind, stream=None, **fields):
        """Wait for the log to have an event about a key, with these fields."""
        batches = self.bus.log.follow(stream or stream_of(key), 0)
        async with asyncio.timeout(PATIENCE), aclosing(batches):
            async for batch in batches:
                for event in (record.event for record in batch if key in ("*", record.key)):
                    if isinstance(event.data, kind) and has(event.data, fields):
                        return event
        raise AssertionError("the log has no end")


def has(value, fields):
    return all(getattr(value, name, None) == wanted for name, wanted in fields.items())


async def told(client, game, kind, *, after=None, **fields):
    """Wait for a viewer's feed to have an item of a type, with these fields."""
    async with asyncio.timeout(PATIENCE), aclosing(client.feed(game, after=after)) as feed:
        async for item in feed:
            if item.type == kind and has(item.data, fields):
                return item
    raise AssertionError(f"the feed ended with no {kind} {fields}")
