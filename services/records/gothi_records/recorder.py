"""The one follower of the shards. It keeps a few counts for each seat, until the game ends."""

from datetime import datetime
from decimal import Decimal

from pydantic import AwareDatetime, BaseModel

from gothi_events.envelope import Event, Fact
from gothi_events.game import (
    GameEnded,
    GameStarted,
    Occupant,
    PhaseStarted,
    SeatReassigned,
    TurnReconciled,
)
from gothi_events.records.events import GameRecorded, Tenure
from gothi_events.subjects import ALTHING
from gothi_events.terms import Format, Kind
from gothi_rules import Outcome
from gothi_rules.values import Amount
from gothi_runtime.agenda import Moment
from gothi_runtime.tables import Rows

TOPICS = frozenset({GameStarted.TOPIC, GameEnded.TOPIC, TurnReconciled.TOPIC})


class Sitting(BaseModel):
    """A tenure so far. A substitute came `since` some turn."""

    player: str
    bot: bool
    since: int | None = None
    turns: int = 0
    sheets: int = 0
    captures: int = 0
    longhouses: int = 1
    vanquished_in: int | None = None

    @classmethod
    def of(cls, occupant: Occupant) -> "Sitting":
        return cls(player=occupant.player, bot=occupant.bot)


class Minutes(BaseModel):
    kind: Kind
    format: Format
    pot: Amount
    started_at: AwareDatetime
    seats: dict[str, list[Sitting]]
    pending: Outcome | None = None
    """A turn that is not out yet. If the game is cancelled now, it never happened."""
    record: GameRecorded | None = None


def begin(event: Event) -> Minutes | None:
    if not isinstance(started := event.data, GameStarted):
        return None
    return Minutes(
        kind=started.kind,
        format=started.terms.format,
        pot=started.pot,
        started_at=event.time,
        seats={gothi: [Sitting.of(it)] for gothi, it in started.seats.items()},
    )


def evolve(minutes: Minutes, event: Event, _: Rows) -> None:
    fact = event.data
    if minutes.record:
        return
    if minutes.pending and _lets_out(fact):
        _count(minutes, minutes.pending)
        minutes.pending = None
    match fact:
        case TurnReconciled(outcome=outcome):
            minutes.pending = outcome
        case SeatReassigned(gothi=gothi, occupant=occupant, turn=turn):
            leaver, newcomer = minutes.seats[gothi][-1], Sitting.of(occupant)
            newcomer.since, newcomer.vanquished_in = turn, leaver.vanquished_in
            newcomer.longhouses, leaver.longhouses = leaver.longhouses, 0
            minutes.seats[gothi].append(newcomer)
        case GameEnded() as ended:
            minutes.record, minutes.seats = _recorded(minutes, ended, event.time), {}
            minutes.pending = None


def _lets_out(fact: Fact) -> bool:
    if isinstance(fact, GameEnded):
        return not fact.cancelled
    return isinstance(fact, PhaseStarted | SeatReassigned)


def _count(minutes: Minutes, outcome: Outcome) -> None:
    owners = [house.owner for house in outcome.position.longhouses.values()]
    captors = [battle.captor for battle in outcome.battles.values()]
    for gothi, sittings in minutes.seats.items():
        if (sitting := sittings[-1]).vanquished_in is not None:
            continue
        sent = gothi in outcome.sheets
        sitting.sheets += sent
        sitting.turns += (
            sent or sitting.since != outcome.turn
        )  # he may have come in its last second
        sitting.captures += captors.count(gothi)
        sitting.longhouses = owners.count(gothi)
        if gothi in outcome.vanquished:
            sitting.vanquished_in = outcome.turn


def _recorded(minutes: Minutes, ended: GameEnded, time: datetime) -> GameRecorded:
    payout, nothing = ended.ending.payout, Decimal(0)
    return GameRecorded(
        kind=minutes.kind,
        format=minutes.format,
        pot=minutes.pot,
        started_at=minutes.started_at,
        ended_at=time,
        turns=ended.turn,
        ending=ended.ending.kind,
        cancelled=ended.cancelled,
        tenures=tuple(
            Tenure(
                gothi=gothi,
                left=it is not sittings[-1],
                substitute=it is not sittings[0],
                payout=payout.get(gothi, nothing) if it is sittings[-1] else nothing,
                **it.model_dump(exclude={"since"}),
            )
            for gothi, sittings in minutes.seats.items()
            for it in sittings
        ),
    )


def due(minutes: Minutes) -> datetime | None:
    return minutes.record.ended_at if minutes.record else None


async def tell(moment: Moment[Minutes]) -> None:
    if moment.state.record:
        await moment.relay(ALTHING, moment.state.record)
