"""The contract's gas, and the time that the bridge takes to build a checkpoint of a real ledger."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from pathlib import Path
from time import monotonic

import psutil
from eth_account import Account

from benchmarks import gas
from benchmarks.deadline import until_quiet
from benchmarks.seeding import append_all
from benchmarks.server import cpu_seconds, gothi, peak_mib, scratch
from benchmarks.wallets import SPENT, Wallets
from gothi_bridge.checkpoints import Checkpoints
from gothi_bridge.decide import Checkpoint
from gothi_bridge.state import Built
from gothi_bridge.wiring import wire
from gothi_chain.artifact import call
from gothi_chain.contract import Coin, deploy
from gothi_chain.node import Client
from gothi_chain.transactions import Signer
from gothi_cli.garbage import settle_in
from gothi_cli.nats_server import NatsServer, find_program
from gothi_events.chain.requests import HonorRequest, OpenChain
from gothi_events.setting_types import DAY
from gothi_events.settings import Settings
from gothi_events.subjects import LEDGER
from gothi_runtime.bus import Bus
from gothi_runtime.database import Database
from gothi_runtime.owner import Owner
from gothi_runtime.worker import Service, Worker
from rig.anvil import Anvil, find_anvil

TARGET_SECONDS = 30
_MOST_SECONDS = 1800
_EXITS_ONE_IN = 1000


async def report(size: int) -> None:
    if not (program := find_anvil()):
        raise SystemExit("This part needs anvil, or npm to install it.")
    with scratch() as data:
        anvil = Anvil(program, data)
        try:
            url = (await anvil.start()).url
            async with asyncio.timeout(_MOST_SECONDS):
                await _checkpoints(url, data, Wallets(size))
            gas.report(Client.at(url), [1024, size])
        finally:
            await anvil.close()


async def _checkpoints(url: str, data: Path, wallets: Wallets) -> None:
    client, key, size = Client.at(url), secrets.token_hex(32), len(wallets.addresses)
    operator = gas.funded(client, Account.from_key(key))
    coin = deploy(client, operator, games_per_day=size)
    gas.wait(client, DAY)
    settings = Settings.model_validate(
        {"chain_url": url, "chain_contract": coin.address, "chain_key": key}
    )
    nats, database = NatsServer(find_program(None), data), f"sqlite:///{data}/ledger.sqlite"
    async with (
        nats.running(),
        Bus.connect(nats.url) as bus,
        gothi("serve", "ledger", nats_url=nats.url, database_url=database) as (ledger, _),
        _idle_bridge(bus, settings, data) as owner,
    ):
        (server,) = (it for it in psutil.Process().children() if "nats" in it.name())
        processes = {"bridge": psutil.Process(), "ledger": ledger, "nats-server": server}
        print(f"a checkpoint of {size:,} linked accounts; the target is {TARGET_SECONDS} s")
        await bus.ask(OpenChain(**coin.domain._asdict()))
        await append_all(bus.log, LEDGER, wallets.linked_and_paid())
        await until_quiet(bus)
        settle_in()
        checkpoints, head = Checkpoints(owner), await bus.log.head(LEDGER)
        with _timed(f"the first, of {head:,} events", processes):
            first = await checkpoints.build(coin, coin.status(), None)
        _make_final(coin, operator, first)

        await append_all(bus.log, LEDGER, wallets.spending())
        await until_quiet(bus)
        await _exit(bus, coin, leaving := wallets.addresses[::_EXITS_ONE_IN])
        with _timed(f"the next, of {await bus.log.head(LEDGER) - head:,} more", processes):
            second = await checkpoints.build(coin, coin.status(), first)
        _make_final(coin, operator, second)
        print(f"  the bridge's most memory, with both: {peak_mib(psutil.Process()):,.0f} MiB")

    assert sum(it.balance > 0 for it in first.tree.leaves) == size + 1  # and the custodial one
    assert sum(it.spent == SPENT for it in second.tree.leaves) == size
    assert sum(it.withdrawal > 0 for it in second.tree.leaves) == len(leaving)


@asynccontextmanager
async def _idle_bridge(bus: Bus, settings: Settings, data: Path) -> AsyncIterator[Owner[Built]]:
    """The service without its loop, so that we say when it builds."""
    owners = asyncio.Queue[Owner[Built]]()
    projections = [replace(it, companion=owners.put) for it in await wire(bus, settings)]
    async with Database.open(f"sqlite:///{data}/bridge.sqlite") as database:
        services = [Service("bridge", database, projections)]
        async with Worker(bus, services, "bench", settings.games_in_memory).running():
            yield await owners.get()


@contextmanager
def _timed(what: str, processes: dict[str, psutil.Process]) -> Iterator[None]:
    before, started = {name: cpu_seconds([it]) for name, it in processes.items()}, monotonic()
    yield
    seconds = monotonic() - started
    used = [f"{name} {cpu_seconds([it]) - before[name]:.1f}" for name, it in processes.items()]
    verdict = "" if seconds < TARGET_SECONDS else "; OVER THE TARGET"
    print(f"  {what}: {seconds:.1f} s; CPU seconds: {', '.join(used)}{verdict}")


def _make_final(coin: Coin, operator: Signer, checkpoint: Checkpoint) -> None:
    """The contract checks its sum."""
    built, ledger_hash = checkpoint.built, bytes.fromhex(checkpoint.ledger_hash[2:])
    root, games = checkpoint.tree.root, built.games - coin.status().games
    operator.transact(
        coin.address, call("post", built.number, root, games, built.requests, ledger_hash)
    )
    gas.wait(coin.client, coin.terms.challenge_seconds)
    operator.transact(coin.address, call("finalize"))


async def _exit(bus: Bus, coin: Coin, wallets: Sequence[str]) -> None:
    client, data = coin.client, f"0x{call('request_exit').hex()}"
    for number, wallet in enumerate(wallets, 1):
        client.ask("anvil_impersonateAccount", wallet)
        client.ask("anvil_setBalance", wallet, hex(10**20))
        sent = client.ask(
            "eth_sendTransactionSync", {"from": wallet, "to": coin.address, "data": data}
        )
        block = int(sent["blockNumber"], 16)
        await bus.ask(HonorRequest(request=number, block=block, address=wallet, deposit=0))
