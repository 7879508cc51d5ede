"""How a deployment stands, and what is wrong with it. The models are those of `status --json`."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

import nats.errors
from nats.js.api import PeerInfo
from pydantic import BaseModel

from gothi_cli.admin.inventory import Inventory, inventory, stream_behind
from gothi_cli.admin.standing import standing
from gothi_cli.services import BRIDGE, FOLLOWS, SERVICES
from gothi_events.chain.events import CHAIN
from gothi_events.chain.requests import GetTroubles
from gothi_events.envelope import Stream
from gothi_events.rpc import Refused
from gothi_events.subjects import GAMES, LEDGER
from gothi_runtime.bus import PATIENCE_SECONDS, Bus
from gothi_runtime.oversight import DutyStatus, survey
from gothi_runtime.tasks import utc_now

TOO_FAR_BEHIND = timedelta(seconds=10)
_SILENCE_NANOSECONDS = 3 * 10**9
_WRITES_BEHIND = 1000


class StreamHealth(BaseModel):
    """All but its name is null if it does not answer. A lone server has no leader."""

    name: str
    messages: int | None = None
    bytes: int | None = None
    replicas: int | None = None
    leader: str | None = None


class WorkerHealth(BaseModel):
    name: str
    services: list[str]


class Ownership(BaseModel):
    """One service on one stream. `lag` is how many events its slowest handler has yet to read."""

    service: str
    stream: str
    worker: str | None = None
    live: bool = False
    lag: int | None = None


class ParkedGame(BaseModel):
    game: str
    handler: str
    error: str


class Health(BaseModel):
    problems: list[str] = []
    streams: list[StreamHealth] = []
    workers: list[WorkerHealth] = []
    owners: list[Ownership] = []
    unfinished_games: int | None = None
    paused: list[str] = []
    parked: list[ParkedGame] = []


def streams_of(service: str, found: Inventory) -> list[Stream]:
    return [it for it in found.streams if it.family in FOLLOWS.get(service, [GAMES])]


async def examine(bus: Bus) -> Health:
    health, found = Health(), await inventory(bus)
    names = [*(it.name for it in found.streams), *map(stream_behind, found.buckets)]
    heads: dict[str, int] = {}
    for stream, head, problems in await asyncio.gather(*(_stream(bus, it) for it in names)):
        health.streams.append(stream)
        health.problems += problems
        if head is not None:
            heads[stream.name] = head
    await _add_workers(bus, found, heads, health)
    if all(it.name in heads for it in found.streams):
        await _add_games(bus, health)
    return health


async def _stream(bus: Bus, name: str) -> tuple[StreamHealth, int | None, list[str]]:
    try:
        info = await bus.nc.jetstream(timeout=PATIENCE_SECONDS).stream_info(name)
    except nats.errors.Error:
        return StreamHealth(name=name), None, [f"{name} does not answer."]
    copies, cluster = info.config.num_replicas or 1, info.cluster
    leader = cluster.leader if cluster and cluster.name else None
    stream = StreamHealth(
        name=name,
        messages=info.state.messages,
        bytes=info.state.bytes,
        replicas=copies,
        leader=leader,
    )
    if copies > 1 and not leader:
        return stream, None, [f"{name} has no leader."]
    peers = cluster.replicas or [] if cluster else []
    lost = [f"The copy of {name} on {it.name} is down or behind." for it in peers if _is_lost(it)]
    return stream, info.state.last_seq, lost


def _is_lost(peer: PeerInfo) -> bool:
    """Under load a sound one is often a few writes short of `current`."""
    silent = not 0 < (peer.active or 0) < _SILENCE_NANOSECONDS  # 0 if it was never heard
    return bool(peer.offline) or (not peer.current and (silent or (peer.lag or 0) > _WRITES_BEHIND))


async def _add_workers(bus: Bus, found: Inventory, heads: dict[str, int], health: Health) -> None:
    duties: defaultdict[tuple[str, str], dict[str, list[DutyStatus]]] = defaultdict(dict)
    for worker in await survey(bus):
        health.workers.append(WorkerHealth(name=worker.worker, services=worker.services))
        for duty in worker.duties:
            duties[duty.service, duty.stream].setdefault(worker.worker, []).append(duty)
    has_chain = LEDGER.name in heads and await bus.log.head(LEDGER, CHAIN)
    bridged = has_chain or any(BRIDGE in it.services for it in health.workers)
    for service in [*SERVICES, BRIDGE] if bridged else SERVICES:
        owners = []
        for stream in streams_of(service, found):
            held = duties[service, stream.name]
            owners += [_ownership(it, held[it], heads.get(stream.name)) for it in held]
            owners += [] if held else [Ownership(service=service, stream=stream.name)]
        health.owners += owners
        if not any(service in it.services for it in health.workers):
            health.problems.append(f"Nobody serves {service}.")
            continue
        stuck = [it for it in owners if it.live and await _is_stuck(bus, it, heads)]
        health.problems += _troubles(service, owners, stuck)
        if service == BRIDGE and any(it.live for it in owners):
            try:
                health.problems += (await bus.ask(GetTroubles())).items
            except Refused:
                health.problems.append("The bridge does not answer.")


def _ownership(worker: str, duties: list[DutyStatus], head: int | None) -> Ownership:
    return Ownership(
        service=duties[0].service,
        stream=duties[0].stream,
        worker=worker,
        live=all(it.live for it in duties),
        lag=None if head is None else max(head - min(it.position for it in duties), 0),
    )


async def _is_stuck(bus: Bus, owner: Ownership, heads: dict[str, int]) -> bool:
    """Whether the first event that it has not read is old."""
    if owner.lag:
        unread = await bus.log.at(Stream.named(owner.stream), heads[owner.stream] - owner.lag + 1)
        with suppress(ValueError):
            return unread is not None and utc_now() - unread.event.time > TOO_FAR_BEHIND
    return False


def _troubles(service: str, owners: list[Ownership], stuck: list[Ownership]) -> Iterator[str]:
    for trouble, which in (
        ("has no owner for", [it for it in owners if not it.worker]),
        ("has not caught up with", [it for it in owners if it.worker and not it.live]),
        (f"is more than {TOO_FAR_BEHIND.seconds} s behind", stuck),
    ):
        if which:
            yield f"{service} {trouble} {', '.join(it.stream for it in which)}."


async def _add_games(bus: Bus, health: Health) -> None:
    games = await standing(bus)
    health.unfinished_games, health.paused = len(games.unfinished), sorted(games.paused)
    health.parked = [
        ParkedGame(game=game, handler=it.handler, error=it.error)
        for game, it in sorted(games.parked.items())
    ]
    if count := len(health.parked):
        health.problems.append("1 game is parked." if count == 1 else f"{count} games are parked.")
