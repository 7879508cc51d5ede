"""A run from its start to its end. It leaves the history, the log and the replicas' own logs."""

import asyncio
import shutil
import time
from contextlib import AsyncExitStack
from dataclasses import asdict
from pathlib import Path

import aiohttp

from chaos import log
from chaos.deployment import Deployment
from chaos.faults import Saboteur
from chaos.history import History
from chaos.plan import Plan
from chaos.players import Players
from chaos.wire import Wire
from gothi_events.althing import TableClosed
from gothi_events.subjects import ALTHING
from gothi_runtime.bus import Bus

_MOST_GAMES_AT_ONCE = 30
_DUMP_SECONDS = 60


async def run(plan: Plan, folder: Path) -> None:
    """A run that cannot finish says so in its history, which is checked all the same."""
    async with AsyncExitStack() as stack:
        history = History(stack.enter_context((folder / "history.jsonl").open("w")))
        history.write("plan", **asdict(plan))
        stack.callback(_drop_stores, folder / "nats")
        deployment = None
        try:
            async with asyncio.timeout(plan.seconds):
                deployment = await stack.enter_async_context(Deployment.running(folder))
                await _play(plan, deployment, history)
            history.write("finished")
        except Exception as error:
            history.write("aborted", cause=_cause(error))
        if deployment:
            try:
                async with asyncio.timeout(_DUMP_SECONDS):
                    await deployment.cluster.mend()
                    async with Bus.connect(deployment.cluster.url) as bus:
                        await log.dump(bus, folder / "log.jsonl")
            except Exception as error:
                history.write("aborted", cause=f"in copying the log, {_cause(error)}")


async def _play(plan: Plan, deployment: Deployment, history: History) -> None:
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector) as session:
        players = Players(plan, Wire(session, deployment.gateways, history))
        saboteur = Saboteur(deployment, history)
        await players.gather()
        await _play_through_faults(plan, players, saboteur)
        await saboteur.see_whole()
        await saboteur.see_one_owner_each()
        async with Bus.connect(deployment.cluster.url) as bus:
            for game in players.games:
                await bus.log.wait_for(ALTHING, game, TableClosed.TOPIC)
            if plan.sabotage:
                await log.pay_again(bus)
        await players.take_leave()


async def _play_through_faults(plan: Plan, players: Players, saboteur: Saboteur) -> None:
    room, started = asyncio.Semaphore(_MOST_GAMES_AT_ONCE), time.monotonic()
    async with asyncio.TaskGroup() as group:

        async def start_wave(number: int) -> None:
            for game in plan.wave(number):
                await room.acquire()
                group.create_task(players.play(game)).add_done_callback(lambda _: room.release())

        if not plan.faults:
            await start_wave(0)
        for number, fault in enumerate(plan.schedule()):
            await start_wave(number)
            group.create_task(players.welcome(number, fault.delay))
            await asyncio.sleep(fault.delay)
            place = f"{time.monotonic() - started:4.0f} s  fault {number + 1} of {plan.faults}"
            print(f"{place}: {fault.kind} {fault.target or ''}", flush=True)
            await saboteur.strike(fault)


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return "the time ran out" if type(error) is TimeoutError else f"{type(error).__name__}: {error}"


def _drop_stores(nats: Path) -> None:
    for store in nats.glob("*/"):
        shutil.rmtree(store)
