"""Where to cut each stream during play, so that nothing before the cut needs anything behind it.

The streams answer one another in a circle, so no order of reading their ends gives such a cut.
The ends are read twice instead. Whatever was stored by the first reading has its causes within
the second. Each record between the two is looked at, and a stream's end is moved on to a cause
that it lacks. That stops, because a cause is older than the second reading.
"""

import asyncio
from collections.abc import Sequence

from gothi_cli.admin.inventory import inventory
from gothi_cli.admin.scanning import records
from gothi_events.althing import EscrowRequested, TableClosed, TableFunded, TableOpened
from gothi_events.envelope import Fact, Stream
from gothi_events.game import GameEnded, GameStarted
from gothi_events.ledger import EscrowHeld, EscrowSettled
from gothi_events.records.events import GameRecorded
from gothi_events.subjects import ALTHING, GAMES, LEDGER, is_game_id, stream_of
from gothi_runtime.bus import Bus

Cut = dict[Stream, int]
"""The last sequence of each stream that is inside."""

Place = tuple[str, str]


def _on(family: str, fact: type[Fact]) -> Place:
    return family, fact.TOPIC


NEEDS: dict[Place, tuple[Place, ...]] = {
    _on(LEDGER.family, EscrowHeld): (_on(ALTHING.family, EscrowRequested),),
    _on(ALTHING.family, TableFunded): (_on(LEDGER.family, EscrowHeld),),
    _on(GAMES, GameStarted): (_on(ALTHING.family, TableOpened), _on(ALTHING.family, TableFunded)),
    _on(LEDGER.family, EscrowSettled): (_on(GAMES, GameEnded),),
    _on(ALTHING.family, TableClosed): (_on(GAMES, GameEnded), _on(LEDGER.family, EscrowSettled)),
    _on(ALTHING.family, GameRecorded): (_on(GAMES, GameEnded),),
}
"""For a topic that answers another stream: the topics there whose last record it rests on."""


async def take_cut(bus: Bus) -> Cut:
    """It holds all that was stored before the call."""
    seen = await _ends(bus, (await inventory(bus)).streams)
    cut = await _ends(bus, (await inventory(bus)).streams)
    while unseen := [it for it in cut if cut[it] > seen.get(it, 0)]:
        for stream in unseen:
            after, seen[stream] = seen.get(stream, 0), cut[stream]
            async for record in records(bus, stream, after=after, through=seen[stream]):
                for family, topic in NEEDS.get((stream.family, record.topic), ()):
                    if is_game_id(record.key):
                        other = stream_of(record.key) if family == GAMES else Stream(family)
                        cause = await bus.log.head(other, record.key, topic)
                        cut[other] = max(cut.get(other, 0), cause)
    # A table may be waiting for its game on a shard that was added meanwhile.
    return {stream: cut.get(stream, 0) for stream in (await inventory(bus)).streams}


async def _ends(bus: Bus, streams: Sequence[Stream]) -> Cut:
    return dict(zip(streams, await asyncio.gather(*map(bus.log.head, streams)), strict=True))
