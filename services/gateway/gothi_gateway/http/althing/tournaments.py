"""Routes of tournaments."""

from typing import Annotated, Self

from fastapi import APIRouter, Path
from pydantic import AwareDatetime, Field, StrictBool, model_validator

from gothi_events.api import Page
from gothi_events.tournaments import requests
from gothi_events.tournaments.api import (
    Tournament,
    TournamentStanding,
    TournamentStatus,
    TournamentTable,
)
from gothi_events.tournaments.events import Charter
from gothi_gateway.http.althing.exports import all_of
from gothi_gateway.http.bodies import GameTerms, Invitation
from gothi_gateway.http.caller import (
    Anyone,
    Caller,
    CommandFields,
    GameId,
    OwnCommandFields,
    Shared,
    Who,
)
from gothi_gateway.http.roles import MemberFields, ModeratorFields
from gothi_gateway.http.typed import Cursor, Id, Line, Prose
from gothi_rules.position import SEATS
from gothi_rules.values import Amount, Positive

router = APIRouter(tags=["tournaments"])

_PER_CENT = 100


class NewTournament(GameTerms):
    """The terms of its games are as for a table. With no `starts_at`, you start it yourself.

    One that is not `open` needs its invite. `shares` are the percentages of the stakes that go to
    first place, second place and so on. A `final` of the best seven follows the `rounds`.
    """

    name: Line = Field(max_length=80)
    description: Prose | None = Field(None, max_length=4000)
    rounds: Positive = 3
    final: StrictBool = False
    max_entrants: int | None = Field(None, strict=True, ge=SEATS, le=10**9)
    open: StrictBool = True
    open_names: StrictBool = False
    stake: Amount | None = None
    shares: tuple[Positive, ...] = Field((50, 30, 20), max_length=_PER_CENT)
    starts_at: AwareDatetime | None = None
    break_seconds: float = Field(300, strict=True, ge=0, allow_inf_nan=False)

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if sum(self.shares) != _PER_CENT or list(self.shares) != sorted(self.shares, reverse=True):
            raise ValueError("prize `shares` must add up to 100, and none exceed the one before")
        if self.final and not self.open_names:
            raise ValueError("a `final` needs `open_names`, as the standings tell who sits in it")
        return self


@router.get("/tournaments")
async def list_tournaments(
    caller: Who, status: TournamentStatus = "open", after: Cursor = None
) -> Page[Tournament]:
    """Open ones by when their entries close, and the others latest first."""
    return await caller.backend.bus.ask(
        requests.ListTournaments(status=status, after=after, request_id=caller.request_id)
    )


@router.get("/players/me/tournaments")
async def list_own_tournaments(caller: Anyone, after: Cursor = None) -> Page[Tournament]:
    """Those that you direct or have entered, newest first."""
    player = caller.signed_in()
    return await caller.backend.bus.ask(
        requests.ListOwnTournaments(player=player, after=after, request_id=caller.request_id)
    )


@router.post("/tournaments", status_code=201)
async def create_tournament(
    command: MemberFields, backend: Shared, body: NewTournament
) -> Tournament:
    """Announce a tournament, as its director. That does not enter you."""
    charter = Charter(terms=body.terms(), **body.model_dump(include=set(Charter.model_fields)))
    return await backend.bus.ask(
        requests.AnnounceTournament(
            **command, **body.model_dump(include={"name", "description", "open"}), charter=charter
        )
    )


@router.get("/tournaments/{id}")
async def get_tournament(caller: Who, id: Id) -> Tournament:
    """A tournament, with your own entry and table."""
    return await caller.backend.bus.ask(
        requests.GetTournament(tournament=id, player=caller.player, request_id=caller.request_id)
    )


@router.delete("/tournaments/{id}", status_code=204)
async def cancel_tournament(command: OwnCommandFields, backend: Shared, id: Id) -> None:
    """Give up a tournament that you direct, before it starts. Every stake goes back."""
    await backend.bus.ask(requests.CancelTournament(**command, tournament=id))


@router.delete("/desk/tournaments/{id}", status_code=204)
async def call_off_tournament(command: ModeratorFields, backend: Shared, id: Id) -> None:
    """Cancel one even if it is running, and erase its name and description."""
    await backend.bus.ask(requests.CancelTournament(**command, tournament=id, as_moderator=True))


@router.post("/tournaments/{id}/start")
async def start_tournament(command: CommandFields, backend: Shared, id: Id) -> Tournament:
    """Close the entries of a tournament that you direct, and draw its first round."""
    return await backend.bus.ask(requests.StartTournament(**command, tournament=id))


@router.post("/tournaments/{id}/entries", status_code=201)
async def enter_tournament(
    command: CommandFields, backend: Shared, id: Id, body: Invitation | None = None
) -> Tournament:
    """Enter, and pay any stake. With `open_names`, everyone will see which Gothi you play."""
    invite = body.invite if body else None
    return await backend.bus.ask(requests.EnterTournament(**command, tournament=id, invite=invite))


@router.delete("/tournaments/{id}/entries/me", status_code=204)
async def withdraw_from_tournament(command: OwnCommandFields, backend: Shared, id: Id) -> None:
    """Before the start your stake comes back. After it you give up the stake and any prize."""
    await backend.bus.ask(requests.LeaveTournament(**command, tournament=id))


@router.get("/tournaments/{id}/standings")
async def list_tournament_standings(
    caller: Who, id: Id, after: Cursor = None
) -> Page[TournamentStanding]:
    """The entrants, best first, as of the last round that is over."""
    return await caller.backend.bus.ask(
        requests.ListStandings(tournament=id, after=after, request_id=caller.request_id)
    )


@router.get("/tournaments/{id}/rounds/{n}")
async def list_tournament_tables(
    caller: Who, id: Id, n: Annotated[int, Path(ge=1, le=10**9)], after: Cursor = None
) -> Page[TournamentTable]:
    """The tables of a round."""
    return await caller.backend.bus.ask(
        requests.ListRoundTables(tournament=id, round=n, after=after, request_id=caller.request_id)
    )


@router.get("/games/{id}/tournament")
async def get_tournament_table(caller: Who, game: GameId) -> TournamentTable:
    """A game's place in its tournament, and with open names who plays each Gothi."""
    return await caller.backend.bus.ask(
        requests.GetTournamentTable(game=game, request_id=caller.request_id)
    )


async def exported(caller: Caller) -> dict[str, object]:
    player = caller.signed_in()
    return {
        "tournaments": await all_of(
            caller, lambda after: requests.ListOwnTournaments(player=player, after=after)
        )
    }
