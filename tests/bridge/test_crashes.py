"""The bridge dies before and after each thing that it does, and nothing is done twice or lost."""

import asyncio
from collections import Counter
from contextlib import ExitStack
from unittest.mock import patch

from gothi_bridge.checkpoints import Checkpoints
from gothi_bridge.watch import Watch
from gothi_bridge.withdrawals import Withdrawals
from gothi_chain.proofs import branch_of
from gothi_chain.transactions import Signer
from gothi_events import LEDGER, ChainOpened, DepositCredited, ExitHonored, GameCounted
from gothi_events.chain import requests
from gothi_events.chain.events import CHAIN
from gothi_runtime import duty
from gothi_runtime.bus import Bus
from tests.bridge.scene import SERVICES, with_tokens, won
from tests.harness.chain import GTH, WINDOW
from tests.harness.databases import only_on
from tests.harness.faults import split_brain
from tests.harness.processes import Processes

pytestmark = only_on("sqlite")
WRITES = requests.OpenChain, requests.HonorRequest, requests.CutLedger, requests.CountGames


class Death(BaseException):
    """Nothing in the bridge catches it."""


class Reaper:
    """Each step meets death once before its effect, and once after it but before its answer."""

    def __init__(self):
        self.deaths = Counter()

    def before(self, step):
        if not self.deaths[step, "before"]:
            self.deaths[step, "before"] += 1
            raise Death

    def after(self, step):
        if not self.deaths[step, "after"]:
            self.deaths[step, "after"] += 1
            raise Death

    def stalking(self, operator):
        ask, record, keep = Bus.ask, Checkpoints._record, Withdrawals._keep
        send, run = Signer.send, Watch.run

        async def around(step, work, counts=lambda _: True):
            self.before(step)
            if counts(result := await work()):
                self.after(step)
            return result

        async def asking(bus, request):
            if not isinstance(request, WRITES):
                return await ask(bus, request)
            step = request.NAME + (" exit" if getattr(request, "deposit", 1) == 0 else "")
            return await around(
                step,
                lambda: ask(bus, request),
                lambda it: getattr(it, "games", 1) or step == "open_chain",
            )

        def sending(signer, draft, *more):
            if signer.address != operator:
                return send(signer, draft, *more)
            self.before(step := draft.data[:4].hex())
            sent = send(signer, draft, *more)
            self.after(step)
            return sent

        async def running(watch, owner):
            try:
                await run(watch, owner)
            except Death:  # the runtime starts it again, with nothing of what it had in memory
                raise OSError from None

        patches = ExitStack()
        for target, name, replacement in (
            (Bus, "ask", asking),
            (Checkpoints, "_record", lambda *it: around("record", lambda: record(*it))),
            (Withdrawals, "_keep", lambda *it: around("keep", lambda: keep(*it))),
            (Signer, "send", sending),
            (Watch, "run", running),
            (duty, "RETRY_SECONDS", 0),
        ):
            patches.enter_context(patch.object(target, name, replacement))
        return patches


async def there_and_back(net, stack):
    """Five coins out, three in, a challenge, and a forced exit of the five that he then has."""
    client, wallet = await with_tokens(net, stack)
    wallet.do("deposit", 3 * GTH)
    net.mine()
    await stack.event(wallet.address, DepositCredited, LEDGER)
    wallet.do("request_exit")
    net.mine()
    await stack.event(wallet.address, ExitHonored, LEDGER)
    status = await net.next_checkpoint(stack)
    proofs = (await client.chain.proofs(wallet.address)).proofs
    (final,) = (it for it in proofs if it.checkpoint == status.final)
    wallet.do("challenge", *branch_of(wallet.address, final))
    await net.until(lambda it: not it.open_challenges)
    await net.settle(stack)
    wallet.claim(await client.chain.proofs(wallet.address))

    assert (wallet.tokens, (await client.coins.wallet()).balance) == (7 * GTH, 0)
    assert net.coin.view("totalSupply") == 8 * GTH
    assert net.coin.view("balanceOf", net.coin.address) == GTH  # the developers' coin
    for kind in ChainOpened, GameCounted, DepositCredited, ExitHonored:
        assert len(await stack.events("*", kind, LEDGER)) == 1


async def test_dying_before_and_after_each_step(net, stack):
    reaper = Reaper()
    with reaper.stalking(net.operator.address):
        await net.serve(stack, *SERVICES)
        await there_and_back(net, stack)
    steps = {step for step, _ in reaper.deaths}
    # Beside these, the three functions that it calls: post, finalize and answer.
    assert len(steps - {"record", "keep", "honor_request exit", *(it.NAME for it in WRITES)}) == 3
    assert len(reaper.deaths) == 2 * len(steps) == 20


async def test_two_bridges_at_once(net, stack, new_database):
    with split_brain():
        await net.serve(stack, *SERVICES)
        await net.bridge(stack, database_url=await new_database())
        await there_and_back(net, stack)


async def test_kill_9_with_a_transaction_on_its_way_and_no_key_anywhere(net, go, stack, tmp_path):
    """The node gets the checkpoint only when its sender is dead, and the next has built another."""
    held, caught = [], asyncio.Event()

    async def swallow(call):
        if call["method"] == "eth_sendRawTransaction":
            held.append(call)
            caught.set()
            return {"result": "0x" + "0" * 64}
        if call["method"] == "eth_gasPrice" and len(held) == 2:
            return {"error": {"code": -32000, "message": f"no credit left for {secret}"}}
        return None

    go.meddle, secret, key = swallow, "k3y0fTheAccountAtTheProvider", tmp_path / "key"
    key.write_bytes(b"\xef\xbb\xbf" + net.operator.key.upper().encode() + b"\r\n")
    await stack.start(*SERVICES, dispute_window_seconds=0)
    settings = net.settings | {"chain_url": f"{go.url}/v2/{secret}", "log_level": "debug"}
    settings |= {"chain_key": None, "chain_key_file": key, "chain_resend_seconds": 1}
    async with Processes(tmp_path) as processes:

        def start(name):
            database = f"sqlite:///{tmp_path}/{name}.sqlite"
            return processes.start(
                "serve", "bridge", nats_url=stack.nats.url, database_url=database, **settings
            )

        first = await start("first")
        await stack.event(CHAIN, ChainOpened, LEDGER)
        client, wallet = await stack.player(), net.wallet()
        await wallet.link(client)
        await won(stack, client)
        await caught.wait()
        await first.kill()
        await client.chain.withdraw(2)  # too late for the first tree, and in the second
        del held[1:]
        caught.clear()
        second = await start("second")
        await caught.wait()
        await go.more("eth_gasPrice")
        await go.rounds()

        await go.pass_on(held[0])
        go.meddle = None
        await net.until(lambda it: it.posted == 1)
        net.wait(WINDOW)
        await net.until(lambda it: it.posted == 2)
        await net.next_checkpoint(stack)
        proofs = await client.chain.proofs(wallet.address)
        assert [(it.checkpoint, it.amount) for it in proofs.withdrawals] == [(2, 2)]
        wallet.claim(proofs)
        assert wallet.tokens == 2 * GTH

        assert "no credit left for …" in second.stderr.encode().decode("unicode_escape")
        written = [it.read_bytes() for it in tmp_path.rglob("*") if it.is_file() and it != key]
    assert any(wallet.address.encode() in it for it in written)  # the log itself is among them
    digits = net.operator.key[2:]
    for trace in digits.encode(), digits.upper().encode(), bytes.fromhex(digits), secret.encode():
        assert not any(trace in it for it in written)
    assert digits not in str(go.calls)
