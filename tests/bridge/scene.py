"""A server with only what the bridge needs, and a node that misbehaves on request."""

import asyncio
import json
from contextlib import asynccontextmanager

import httpx
from aiohttp import web

from gothi_events import LEDGER, GameCounted
from gothi_events.chain.requests import GetProgress
from tests.harness.althing import id_of
from tests.harness.stack import PATIENCE
from tests.ledger import scene

SERVICES = "gateway", "althing", "ledger"


async def won(stack, client, *, counted=True, **more):
    """He wins the seven coins of a standard game, which is returned."""
    game = await scene.standard_game(stack, [await id_of(stack, client), *scene.seven()[1:]])
    await scene.end(stack, game, "domination", Aud=7, **more)
    if counted:
        await stack.event(game, GameCounted, LEDGER)
    return game


async def with_tokens(net, stack, amount=5):
    """A player who has won 7, and his wallet, which has claimed some of them."""
    client, wallet = await stack.player(), net.wallet()
    await wallet.link(client)
    await won(stack, client)
    await client.chain.withdraw(amount)
    await net.settle(stack)
    wallet.claim(await client.chain.proofs(wallet.address))
    return client, wallet


async def progress(stack):
    return await stack.bus.ask(GetProgress())


class GoBetween:
    """Between the bridge and the node. A test's `meddle` may answer a call in the node's place."""

    def __init__(self, node):
        self.calls = []
        self.meddle = None
        self._node = node
        self._called = asyncio.Condition()

    @classmethod
    @asynccontextmanager
    async def open(cls, net):
        async with httpx.AsyncClient(base_url=net.url, verify=False, trust_env=False) as node:
            go, app = cls(node), web.Application()
            app.router.add_post("/{key:.*}", go._handle)
            runner = web.AppRunner(app, shutdown_timeout=0.1)
            await runner.setup()
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            go.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
            try:
                yield go
            finally:
                await runner.cleanup()

    async def pass_on(self, call):
        return (await self._node.post("/", json=call)).json()

    async def _handle(self, request):
        call = json.loads(await request.read())
        answer = self.meddle and await self.meddle(call)
        answer = answer or await self.pass_on(call)
        async with self._called:
            self.calls.append(call)
            self._called.notify_all()
        if isinstance(answer, web.Response):
            return answer
        return web.json_response({"jsonrpc": "2.0", "id": call["id"]} | answer)

    def made(self, method):
        return [it["params"] for it in self.calls if it["method"] == method]

    async def more(self, method, count=1):
        """Wait for so many more calls of a method."""
        wanted = len(self.made(method)) + count
        async with asyncio.timeout(PATIENCE), self._called:
            await self._called.wait_for(lambda: len(self.made(method)) >= wanted)

    async def rounds(self):
        """Wait until the bridge has done all that the chain, as it is now, calls for."""
        await self.more("eth_getBalance", 3)  # once a round


def declined(text):
    return {"error": {"code": -32000, "message": text}}
