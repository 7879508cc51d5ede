"""Where to cut each stream during play, so that nothing before the cut needs anything behind it.

The streams answer one another in a circle, so no order of reading their ends gives such a cut.
The ends are read twice instead. Whatever was stored by the first reading has its causes within
the second. Each record between the two is looked at, and a stream's end is moved on to a cause
that it lacks. That stops, because a cause is older than the second reading.

A payment or a hold is asked for by request, so no event names its cause. But the Althing's intent,
the ledger's event and the Althing's answer share a key, and each end is moved on to the last
record with that key. That stops at the first round in which no such key has moved.
"""

import asyncio
from collections.abc import Iterator, Sequence

from gothi_cli.admin.inventory import inventory
from gothi_cli.admin.scanning import fact_of, records
from gothi_events.althing import EscrowRequested, TableClosed, TableFunded
from gothi_events.envelope import Fact, Stream
from gothi_events.game import GameEnded, GameStarted, SeatReassigned
from gothi_events.ledger import (
    CoinsPaid,
    EscrowHeld,
    EscrowSettled,
    WinningsForfeited,
    WinningsHeld,
    WinningsReleased,
)
from gothi_events.lobby.events import TableAnnulled, TableReseated
from gothi_events.records.events import GameRecorded
from gothi_events.subjects import ALTHING, GAMES, LEDGER, is_game_id, stream_of
from gothi_runtime.bus import Bus
from gothi_runtime.reader import Record

Cut = dict[Stream, int]
"""The last sequence of each stream that is inside."""

Place = tuple[str, str]


def _on(family: str, fact: type[Fact]) -> Place:
    return family, fact.TOPIC


NEEDS: dict[Place, tuple[Place, ...]] = {
    _on(LEDGER.family, EscrowHeld): (_on(ALTHING.family, EscrowRequested),),
    _on(ALTHING.family, TableFunded): (_on(LEDGER.family, EscrowHeld),),
    _on(GAMES, GameStarted): ((ALTHING.family, "*"),),
    _on(LEDGER.family, EscrowSettled): (_on(GAMES, GameEnded),),
    _on(ALTHING.family, TableClosed): (_on(GAMES, GameEnded), _on(LEDGER.family, EscrowSettled)),
    _on(ALTHING.family, TableReseated): (_on(GAMES, SeatReassigned),),
    _on(ALTHING.family, TableAnnulled): (_on(GAMES, GameEnded),),
    _on(ALTHING.family, GameRecorded): (_on(GAMES, GameEnded),),
}
"""For a topic that answers another stream: the topics there whose last record it rests on."""


async def take_cut(bus: Bus) -> Cut:
    """It holds all that was stored before the call."""
    seen = await _ends(bus, (await inventory(bus)).streams)
    cut = await _ends(bus, (await inventory(bus)).streams)
    while unseen := [it for it in cut if cut[it] > seen.get(it, 0)]:
        asking: set[str] = set()
        for stream in unseen:
            cut[stream] = await _end_of_batch(bus, stream, cut[stream])
            after, seen[stream] = seen.get(stream, 0), cut[stream]
            async for record in records(bus, stream, after=after, through=seen[stream]):
                if stream == ALTHING:
                    asking.add(record.key)
                for other, key, topic in _causes(stream, record):
                    cut[other] = max(cut.get(other, 0), await bus.log.head(other, key, topic))
        if asking:
            async for record in records(bus, LEDGER, after=cut[LEDGER]):
                if _asker(record) in asking:
                    cut[LEDGER] = record.seq
    # A table may be waiting for its game on a shard that was added meanwhile.
    return {stream: cut.get(stream, 0) for stream in (await inventory(bus)).streams}


def _causes(stream: Stream, record: Record) -> Iterator[tuple[Stream, str, str]]:
    if is_game_id(key := record.key):
        for family, topic in NEEDS.get((stream.family, record.topic), ()):
            yield stream_of(key) if family == GAMES else Stream(family), key, topic
    if stream == LEDGER and (asker := _asker(record)):
        yield ALTHING, asker, "*"


def _asker(record: Record) -> str | None:
    """The key, in the Althing's stream, of what asked for a record of the ledger's."""
    if isinstance(fact := fact_of(record), WinningsHeld | WinningsReleased | WinningsForfeited):
        return fact.case
    return record.key if record.topic == CoinsPaid.TOPIC else None


async def _end_of_batch(bus: Bus, stream: Stream, seq: int) -> int:
    """Events that were appended as one bear one time, and stay together."""

    async def origin(at: int) -> object:
        record = await bus.log.at(stream, at)
        return record and fact_of(record) and (record.event.source, record.event.time)

    batch = await origin(seq)
    while batch and await origin(seq + 1) == batch:
        seq += 1
    return seq


async def _ends(bus: Bus, streams: Sequence[Stream]) -> Cut:
    return dict(zip(streams, await asyncio.gather(*map(bus.log.head, streams)), strict=True))
