"""Routes of the moderators' desk, and of a player's own penalties."""

from typing import Annotated, Literal, Self

from fastapi import APIRouter, Query
from pydantic import BeforeValidator, Field, model_validator

from gothi_events.api import Page, Person
from gothi_events.desk import requests
from gothi_events.desk.api import ModeratorAct, Penalty, PlayerFile
from gothi_gateway.http.althing.exports import all_of
from gothi_gateway.http.caller import Anyone, Caller, Shared
from gothi_gateway.http.roles import Moderator, ModeratorFields
from gothi_gateway.http.typed import Cursor, Id, Prose
from gothi_rules.reading import Tidied, tidy_word

router = APIRouter(tags=["desk"])


class NewPenalty(Tidied):
    """He reads the `reason`. A suspension lasts some `days`, and a ban until it is lifted."""

    kind: Annotated[Literal["warning", "suspension", "ban"], BeforeValidator(tidy_word)]
    days: float | None = Field(None, strict=True, gt=0, le=3650)
    reason: Prose = Field(max_length=1000)

    @model_validator(mode="after")
    def _has_days_if_it_ends(self) -> Self:
        if (self.kind == "suspension") != (self.days is not None):
            raise ValueError("a suspension needs `days`, and no other penalty takes them")
        return self


@router.get("/players/me/penalties")
async def list_own_penalties(caller: Anyone, after: Cursor = None) -> Page[Penalty]:
    """Your penalties and their reasons, newest first."""
    return await caller.backend.bus.ask(
        requests.ListPenalties(target=caller.signed_in(), after=after, request_id=caller.request_id)
    )


@router.get("/desk/players")
async def get_player_file(
    caller: Moderator, name: Annotated[str, Query(max_length=200, description="Or his id.")]
) -> PlayerFile:
    """A player's standing."""
    return await caller.backend.bus.ask(
        requests.GetPlayerFile(name=name, request_id=caller.request_id)
    )


@router.get("/desk/players/{id}/penalties")
async def list_penalties(caller: Moderator, id: Id, after: Cursor = None) -> Page[Penalty]:
    """A player's penalties, newest first."""
    return await caller.backend.bus.ask(
        requests.ListPenalties(target=id, after=after, request_id=caller.request_id)
    )


@router.post("/desk/players/{id}/penalties", status_code=201)
async def impose_penalty(
    command: ModeratorFields, backend: Shared, id: Id, body: NewPenalty
) -> Penalty:
    """Warn, suspend or ban a player. Only a case can take his coins."""
    return await backend.bus.ask(requests.ImposePenalty(**command, target=id, **dict(body)))


@router.delete("/desk/players/{id}/penalties/{penalty}", status_code=204)
async def lift_penalty(command: ModeratorFields, backend: Shared, id: Id, penalty: str) -> None:
    """Lift a warning, a suspension or a ban. It stays on record."""
    await backend.bus.ask(requests.LiftPenalty(**command, target=id, penalty=penalty))


@router.put("/desk/players/{id}/verification", status_code=204)
async def verify_player(command: ModeratorFields, backend: Shared, id: Id) -> None:
    """Give your word that this is a person, and his only account."""
    await backend.bus.ask(requests.SetVerified(**command, target=id, verified=True))


@router.delete("/desk/players/{id}/verification", status_code=204)
async def withdraw_verification(command: ModeratorFields, backend: Shared, id: Id) -> None:
    """Have him count as verified no more."""
    await backend.bus.ask(requests.SetVerified(**command, target=id, verified=False))


@router.get("/desk/moderators")
async def list_moderators(caller: Moderator, after: Cursor = None) -> Page[Person]:
    """Those who are moderators now."""
    return await caller.backend.bus.ask(
        requests.ListModerators(after=after, request_id=caller.request_id)
    )


@router.put("/desk/moderators/{id}", status_code=204)
async def appoint_moderator(command: ModeratorFields, backend: Shared, id: Id) -> None:
    """Make a player a moderator."""
    await backend.bus.ask(requests.SetModerator(**command, target=id, appointed=True))


@router.delete("/desk/moderators/{id}", status_code=204)
async def dismiss_moderator(command: ModeratorFields, backend: Shared, id: Id) -> None:
    """Dismiss a moderator, or step down."""
    await backend.bus.ask(requests.SetModerator(**command, target=id, appointed=False))


@router.get("/desk/acts")
async def list_moderator_acts(caller: Moderator, after: Cursor = None) -> Page[ModeratorAct]:
    """All that moderators have done, in any part of the Althing, newest first."""
    return await caller.backend.bus.ask(
        requests.ListModeratorActs(after=after, request_id=caller.request_id)
    )


async def exported(caller: Caller) -> dict[str, object]:
    player = caller.signed_in()
    his = await all_of(caller, lambda after: requests.ListPenalties(target=player, after=after))
    return {"penalties": his}
