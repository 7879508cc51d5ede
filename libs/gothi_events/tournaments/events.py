"""A tournament's events. Their key is its id, and its name is not in the log."""

from typing import Literal

from pydantic import AwareDatetime

from gothi_events.envelope import Fact
from gothi_events.terms import Seconds, Terms
from gothi_rules import Ruleset
from gothi_rules.values import Amount, Value

TOURNAMENT = "tournament"
ENTRY_STAKE = "entry_stake"
TALLY = "tally"

Leaving = Literal["choice", "absent", "ineligible"]
CallingOff = Literal["choice", "too_few", "expired", "no_result", "moderator"]


class Charter(Value):
    """What a director chooses. `shares` are the percentages of the pot, from first place down."""

    terms: Terms
    rounds: int
    final: bool
    max_entrants: int | None
    stake: Amount | None
    shares: tuple[int, ...]
    open_names: bool
    starts_at: AwareDatetime | None
    break_seconds: Seconds


class TournamentAnnounced(Fact, type="gothi.tournament.announced.v1", topic=TOURNAMENT):
    """It takes entries until `closes_at`: from anyone, or from those who have its `invite`."""

    director: str
    charter: Charter
    ruleset: Ruleset
    invite: str | None
    closes_at: AwareDatetime


class TournamentEntered(Fact, type="gothi.tournament.entered.v1", topic=TOURNAMENT):
    """A player is in, or will be once his stake is held. This event's id names his entry."""

    player: str


class EntryHeld(Fact, type="gothi.entry.held.v1", topic=ENTRY_STAKE):
    """The ledger has an entry's stake in the tournament's escrow."""

    entry: str


class EntryRefused(Fact, type="gothi.entry.refused.v1", topic=ENTRY_STAKE):
    """The player lacked the stake."""

    entry: str


class EntryRefunded(Fact, type="gothi.entry.refunded.v1", topic=ENTRY_STAKE):
    """An entry's stake is back with its player."""

    entry: str


class EntrantLeft(Fact, type="gothi.entrant.left.v1", topic=TOURNAMENT):
    """He is out. Before the start his stake goes back, and after it stays in the pot."""

    player: str
    reason: Leaving = "choice"


class EntriesClosed(Fact, type="gothi.entries.closed.v1", topic=TOURNAMENT):
    """The director wants it to start now."""


class TournamentStarted(Fact, type="gothi.tournament.started.v1", topic=TOURNAMENT):
    """The field is fixed. `rounds` leaves out any final, and every draw comes from `seed`."""

    seed: str
    rounds: int
    trophies: bool


class RoundDrawn(Fact, type="gothi.round.drawn.v1", topic=TOURNAMENT):
    """The players of each game, whose tables open with this event, and those who sit it out."""

    tables: dict[str, tuple[str, ...]]
    byes: tuple[str, ...]
    final: bool = False


class TableScored(Fact, type="gothi.table.scored.v1", topic=TALLY):
    """A game of the round is over. The `absent` lost their seats, or never sent a sheet."""

    game: str
    ending: str
    points: dict[str, Amount]
    absent: tuple[str, ...]


class TableTallied(Fact, type="gothi.table.tallied.v1", topic=TALLY):
    """Under a game's id, in one append with its `TableScored`, which is so stored only once."""


class Award(Value):
    place: int
    prize: Amount
    trophy: bool


class TournamentDecided(Fact, type="gothi.tournament.decided.v1", topic=TOURNAMENT):
    """The last round is over. `awards` has those who won a prize or a trophy."""

    awards: dict[str, Award]


class TournamentCancelled(Fact, type="gothi.tournament.cancelled.v1", topic=TOURNAMENT):
    """It will have no winner, and every stake goes back."""

    reason: CallingOff
    moderator: str | None = None


class EntrantsTold(Fact, type="gothi.entrants.told.v1", topic=TOURNAMENT):
    """The next `count` entrants have their prizes. Their trophies and notices go with this."""

    count: int
