"""A log of many games in their second turn, written by the services' own code with no server.

Each has a seed and random orders of its own. The games' events alternate, as in real play.
"""

from collections.abc import Iterator
from datetime import timedelta
from itertools import cycle, islice, zip_longest
from random import Random

from benchmarks.rules import random_sheet
from benchmarks.workload import CHAT, SEATS
from gothi_althing.tables.decide import start
from gothi_althing.tables.state import begin as begin_table
from gothi_events import (
    ALTHING,
    Event,
    Fact,
    MessageSent,
    OrdersSubmitted,
    PhaseStarted,
    Stream,
    TableOpened,
    TurnClosed,
)
from gothi_events.envelope import new_id
from gothi_events.subjects import new_game_id
from gothi_events.terms import Phase, Phases, Terms
from gothi_reconciler import decide as reconciler
from gothi_reconciler import state as tallies
from gothi_reporter import decide as reporter
from gothi_reporter import state as newsrooms
from gothi_rules import Ruleset, legal_options, read_sheet
from gothi_rules.names import pair
from gothi_rules.speech import readers
from gothi_runtime.log import Log
from gothi_runtime.tables import Rows
from gothi_runtime.tasks import utc_now
from gothi_skald_intel import decide as intel
from gothi_skald_intel import state as bureaus

_DAY = timedelta(days=1)
_TERMS = Terms(
    format="custom",
    phases=Phases(
        open_comms=_DAY.total_seconds(),
        order_entry=0,
        reconciliation=0,
        solitary_analysis=_DAY.total_seconds(),
    ),
)
_SOURCES = {"chat": "comms", "orders": "orders", "ready": "clock"}
_BATCH = 500


async def seed(log: Log, shards: list[Stream], count: int) -> list[str]:
    """Append the games, as many to each shard, and return their ids."""
    chance = Random(1)
    tables = [_event(new_game_id([it]), _table()) for it in islice(cycle(shards), count)]
    await log.declare(ALTHING)
    await append_all(log, ALTHING, iter(tables))
    for number, shard in enumerate(shards):
        logs = [_played(it, chance) for it in tables[number :: len(shards)]]
        await log.declare(shard)
        await append_all(log, shard, (it for row in zip_longest(*logs) for it in row if it))
    return [it.subject for it in tables]


async def tell_each(log: Log, shard: Stream, games: list[str], fact: Fact) -> None:
    await append_all(log, shard, (_event(game, fact) for game in games))


async def append_all(log: Log, stream: Stream, events: Iterator[Event]) -> None:
    while batch := list(islice(events, _BATCH)):
        await log.append(stream, batch)


def _table() -> TableOpened:
    players = tuple(new_id() for _ in range(SEATS))
    return TableOpened(
        kind="private",
        terms=_TERMS,
        ruleset=Ruleset(),
        creator=players[0],
        players=players,
        bots=0,
        invite=new_id(),
    )


def _played(opened: Event, chance: Random) -> Iterator[Event]:
    table = begin_table(opened)
    assert table
    yield (first := _event(opened.subject, start(table, chance)))
    tally, bureau = tallies.Tally.begin(first), bureaus.Bureau.begin(first)
    newsroom = newsrooms.Newsroom.begin(first)
    assert tally and bureau and newsroom

    def told(fact: Fact) -> Event:
        event, unused = _event(opened.subject, fact), Rows("")
        tallies.evolve(tally, event, unused)
        bureaus.evolve(bureau, event, unused)
        newsrooms.evolve(newsroom, event, unused)
        return event

    def phase(turn: int, name: Phase) -> Event:
        return told(PhaseStarted(turn=turn, phase=name, ends_at=utc_now() + _DAY))

    names, contact = tally.position.gothi, read_sheet({"skald": {"order": "contact"}})
    yield phase(1, "open_comms")
    for name in names:
        yield told(OrdersSubmitted(turn=1, gothi=name, sheet=contact))
    yield phase(1, "reconciliation")
    yield told(TurnClosed(turn=1))
    yield told(reconciler.reconciled(tally))
    yield told(intel.gathered(bureau))
    yield told(reporter.written(newsroom))
    yield phase(1, "solitary_analysis")
    yield phase(2, "open_comms")
    position = tally.position
    for name in 2 * names:
        other = chance.choice(position.partners(name))
        heard_by = readers(position, pair(name, other))
        yield _event(
            opened.subject,
            MessageSent(
                turn=2, author=name, sender=name, recipient=other, text=CHAT, readers=heard_by
            ),
        )
    for name in names:
        sheet = random_sheet(legal_options(position, name), chance)
        yield _event(opened.subject, OrdersSubmitted(turn=2, gothi=name, sheet=sheet))


def _event(game: str, fact: Fact) -> Event:
    """A player's event has an idempotency key, as those of the real clients have."""
    service = _SOURCES.get(fact.TOPIC)
    keyed = {"idempotencykey": (new_id() * 3)[:64], "bodyhash": "0" * 64} if service else {}
    source, cause = f"/gothi/{service or 'bench'}", new_id()
    return Event.of(
        fact,
        source=source,
        subject=game,
        time=utc_now(),
        causeid=cause,
        correlationid=cause,
        **keyed,
    )
