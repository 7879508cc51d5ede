from gothi_events.api import Page
from gothi_events.requests import AlthingCommand, AlthingRequest
from gothi_events.rpc import Done
from gothi_events.tournaments.api import (
    Tournament,
    TournamentStanding,
    TournamentStatus,
    TournamentTable,
)
from gothi_events.tournaments.events import Charter


class AnnounceTournament(AlthingCommand[Tournament]):
    name: str
    description: str | None
    open: bool
    charter: Charter


class EnterTournament(AlthingCommand[Tournament]):
    tournament: str
    invite: str | None


class LeaveTournament(AlthingCommand[Done]):
    tournament: str


class StartTournament(AlthingCommand[Tournament]):
    tournament: str


class CancelTournament(AlthingCommand[Done]):
    tournament: str
    as_moderator: bool = False


class ForgetEntrant(AlthingRequest[Done]):
    """He deleted his account: he leaves every tournament, and none waits for him to start it."""

    player: str


class GetTournament(AlthingRequest[Tournament]):
    tournament: str
    player: str | None


class ListTournaments(AlthingRequest[Page[Tournament]]):
    status: TournamentStatus
    after: str | None


class ListOwnTournaments(AlthingRequest[Page[Tournament]]):
    player: str
    after: str | None


class ListStandings(AlthingRequest[Page[TournamentStanding]]):
    tournament: str
    after: str | None


class ListRoundTables(AlthingRequest[Page[TournamentTable]]):
    tournament: str
    round: int
    after: str | None


class GetTournamentTable(AlthingRequest[TournamentTable]):
    game: str
