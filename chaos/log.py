"""The run's own dealings with the log: copying it out for the checker, and forging an entry."""

import json
from contextlib import aclosing
from pathlib import Path

from gothi_events.envelope import new_id
from gothi_events.ledger import EscrowSettled
from gothi_events.subjects import LEDGER
from gothi_runtime.bus import Bus


async def dump(bus: Bus, path: Path) -> None:
    """Every stream from its start, a line for each record, with the event as it is stored."""
    with path.open("wb") as file:
        for stream in await bus.log.streams():
            position, head = 0, await bus.log.head(stream)
            async with aclosing(bus.log.follow(stream, 0)) as batches:
                while position < head:
                    for record in await anext(batches):
                        position = record.seq
                        line = stream.name.encode(), position, record.data
                        file.write(b'{"stream":"%b","seq":%d,"event":%b}\n' % line)


async def pay_again(bus: Bus) -> None:
    """Store the last payout a second time, as a ledger with no fence might."""
    record = await bus.log.last(LEDGER, topic=EscrowSettled.TOPIC)
    assert record, "no game was paid"
    forged = json.loads(record.data) | {"id": new_id()}
    subject = LEDGER.subject(record.key, record.topic)
    await bus.nc.jetstream().publish(subject, json.dumps(forged).encode())
