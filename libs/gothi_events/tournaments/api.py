"""What the API answers about tournaments."""

from typing import Literal

from pydantic import AwareDatetime

from gothi_events.api import Person
from gothi_events.terms import Seconds, Terms
from gothi_events.tournaments.events import CallingOff, Leaving
from gothi_rules.values import Amount, Value

TournamentStatus = Literal["open", "running", "finished", "cancelled"]


class RoundScore(Value):
    """One entrant's round. With no `game` he had a `bye`, or else no part in it."""

    game: str | None
    bye: bool
    points: Amount


class TournamentStanding(Value):
    """An entrant, as of the last round that is over. Until then, or if `out`, he has no `place`."""

    player: Person
    place: int | None
    points: Amount
    rounds: tuple[RoundScore, ...]
    out: Leaving | str | None
    prize: Amount
    trophy: bool


class TournamentEntry(Value):
    """The viewer's own. `game` and `bye` are of the round that is being played."""

    standing: TournamentStanding
    game: str | None
    bye: bool


class Tournament(Value):
    """`round` is the last that was drawn, and `rounds` leaves out the `final`.

    `name` is null once it is erased. Only the director is shown the `invite`. `trophies` is null
    until the start.
    """

    id: str
    name: str | None
    description: str | None
    director: Person
    status: TournamentStatus | str
    cancelled_because: CallingOff | str | None
    terms: Terms
    open: bool
    open_names: bool
    stake: Amount | None
    pot: Amount
    shares: tuple[int, ...]
    trophies: bool | None
    entrants: int
    max_entrants: int
    rounds: int
    final: bool
    round: int
    break_seconds: Seconds
    starts_at: AwareDatetime | None
    closes_at: AwareDatetime
    next_round_at: AwareDatetime | None
    ended_at: AwareDatetime | None
    invite: str | None = None
    you: TournamentEntry | None = None


class TournamentSeat(Value):
    """`player` is null for a bot. If he was `replaced`, a bot has the seat now."""

    gothi: str
    player: Person | None
    replaced: bool
    points: Amount | None


class TournamentTable(Value):
    """`seats` is empty until its round is over, unless the tournament has open names."""

    tournament: str
    round: int
    number: int
    final: bool
    game: str
    ending: str | None
    seats: tuple[TournamentSeat, ...]
