"""What the runtime's condition for each game costs, against one guard for a whole batch."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from gothi_cli.nats_server import NatsServer, find_program
from gothi_events import Event, TurnClosed
from gothi_events.subjects import shard
from gothi_runtime.bus import Bus
from gothi_runtime.log import Fence, Log
from gothi_runtime.tasks import utc_now

EVENTS = 4096
BATCH = 64
STREAM = shard(0)


async def appends_a_second() -> tuple[float, float]:
    """With a fence for each game, and with one guard for a batch of the whole shard."""
    with TemporaryDirectory(prefix="gothi-data-", dir=".") as data:
        server = NatsServer(find_program(None), Path(data))
        async with server.running(), Bus.connect(server.url) as bus:
            await bus.log.declare(STREAM)
            return await _each_fenced(bus.log), await _in_guarded_batches(bus.log)


def _batches(prefix: str) -> list[list[Event]]:
    events = [
        Event.of(TurnClosed(turn=1), source="/bench", subject=f"{prefix}{number}", time=utc_now())
        for number in range(EVENTS)
    ]
    return [events[first : first + BATCH] for first in range(0, EVENTS, BATCH)]


async def _each_fenced(log: Log) -> float:
    batches, started = _batches("a"), monotonic()
    for batch in batches:
        fences = [Fence(STREAM.subject(event.subject, TurnClosed.TOPIC), 0) for event in batch]
        await asyncio.gather(
            *(log.append(STREAM, [e], f) for e, f in zip(batch, fences, strict=True))
        )
    return EVENTS / (monotonic() - started)


async def _in_guarded_batches(log: Log) -> float:
    batches, last, started = _batches("b"), await log.head(STREAM), monotonic()
    for batch in batches:
        last = await log.append(STREAM, batch, Fence(STREAM.subject(topic=TurnClosed.TOPIC), last))
    return EVENTS / (monotonic() - started)
