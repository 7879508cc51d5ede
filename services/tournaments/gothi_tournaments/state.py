from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, Field

from gothi_events.envelope import Event
from gothi_events.tournaments.api import TournamentStatus
from gothi_events.tournaments.events import (
    ENTRY_STAKE,
    TALLY,
    TOURNAMENT,
    Award,
    CallingOff,
    Charter,
    EntrantLeft,
    EntrantsTold,
    EntriesClosed,
    EntryHeld,
    EntryRefunded,
    EntryRefused,
    Leaving,
    RoundDrawn,
    TableScored,
    TournamentAnnounced,
    TournamentCancelled,
    TournamentDecided,
    TournamentEntered,
    TournamentStarted,
)

TOPICS = frozenset({TOURNAMENT, ENTRY_STAKE, TALLY})


class Entrant(BaseModel):
    entry: str
    number: int
    out: Leaving | None = None
    out_in: int = 0
    """How many rounds had been drawn when he left."""


class Round(BaseModel):
    drawn: RoundDrawn
    scores: dict[str, TableScored] = {}
    over_at: datetime | None = None


class Contest(BaseModel):
    """A tournament. A stake is `offered`, then with an entrant, and `owed` if it goes back."""

    announced: TournamentAnnounced
    announced_at: datetime
    closes_at: datetime
    entrants: dict[str, Entrant] = {}
    admitted: int = 0
    offered: dict[str, str] = {}
    owed: dict[str, str] = {}
    short: list[str] = []
    """The entries that the ledger refused."""
    closed: bool = False
    started: TournamentStarted | None = None
    rounds: list[Round] = []
    awards: dict[str, Award] | None = None
    cancelled_because: CallingOff | None = None
    ended_at: datetime | None = None
    told: int = 0
    memo: list[Any] | None = Field(None, exclude=True)
    """The standings, until the next event: a big field asks for them far more often than that."""

    @property
    def charter(self) -> Charter:
        return self.announced.charter

    @property
    def status(self) -> TournamentStatus:
        """It is finished only when its prizes are paid."""
        if self.cancelled_because:
            return "cancelled"
        if self.ended_at and not self.untold:
            return "finished"
        return "running" if self.started else "open"

    @property
    def untold(self) -> list[str]:
        return list(self.entrants)[self.told :]

    @property
    def still_in(self) -> list[str]:
        return [player for player, it in self.entrants.items() if not it.out]

    @property
    def pot(self) -> Decimal:
        return (self.charter.stake or Decimal(0)) * len(self.entrants)

    @property
    def past_rounds(self) -> list[Round]:
        return [it for it in self.rounds if it.over_at]

    @property
    def current_round(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].over_at else None

    @property
    def rounds_to_come(self) -> int:
        return self.started.rounds + self.charter.final - len(self.rounds) if self.started else 0

    @property
    def next_round_at(self) -> datetime | None:
        if self.ended_at or not self.rounds or not self.rounds_to_come:
            return None
        over_at = self.rounds[-1].over_at
        return over_at and over_at + timedelta(seconds=self.charter.break_seconds)


def begin(event: Event) -> Contest | None:
    if not isinstance(announced := event.data, TournamentAnnounced):
        return None
    return Contest(announced=announced, announced_at=event.time, closes_at=announced.closes_at)


def evolve(contest: Contest, event: Event) -> None:
    contest.memo = None
    match fact := event.data:
        case TournamentEntered(player=player) if contest.charter.stake:
            contest.offered[event.id] = player
        case TournamentEntered(player=player):
            _admit(contest, player, event.id)
        case EntryHeld(entry=entry) if contest.cancelled_because:
            contest.owed[entry] = contest.offered.pop(entry)
        case EntryHeld(entry=entry):
            _admit(contest, contest.offered.pop(entry), entry)
        case EntryRefused(entry=entry):
            del contest.offered[entry]
            contest.short.append(entry)
        case EntryRefunded(entry=entry):
            del contest.owed[entry]
        case EntrantLeft(player=player) if contest.started:
            entrant = contest.entrants[player]
            entrant.out, entrant.out_in = fact.reason, len(contest.rounds)
        case EntrantLeft(player=player):
            entrant = contest.entrants.pop(player)
            if contest.charter.stake:
                contest.owed[entrant.entry] = player
        case EntriesClosed():
            contest.closed, contest.closes_at = True, event.time
        case TournamentStarted():
            contest.started = fact
        case RoundDrawn():
            contest.rounds.append(Round(drawn=fact))
        case TableScored(game=game):
            (last := contest.rounds[-1]).scores[game] = fact
            if len(last.scores) == len(last.drawn.tables):
                last.over_at = event.time
        case TournamentDecided(awards=awards):
            contest.awards, contest.ended_at = awards, event.time
        case TournamentCancelled(reason=reason):
            contest.cancelled_because, contest.ended_at = reason, event.time
            if contest.charter.stake:
                contest.owed |= {it.entry: player for player, it in contest.entrants.items()}
        case EntrantsTold(count=count):
            contest.told += count


def _admit(contest: Contest, player: str, entry: str) -> None:
    contest.admitted += 1
    contest.entrants[player] = Entrant(entry=entry, number=contest.admitted)
