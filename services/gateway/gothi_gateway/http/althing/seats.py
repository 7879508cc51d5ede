"""Routes for substitutes, and for votes to pause."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from gothi_events import api
from gothi_events.seats import requests
from gothi_events.seats.api import Vacancy
from gothi_gateway.http.caller import CommandFields, GameId, Shared, Who
from gothi_gateway.http.typed import Cursor, Id
from gothi_rules.reading import Tidied

router = APIRouter(tags=["seats"])


class PauseLength(Tidied):
    """The longest that you will wait. Without it, the longest that the server allows."""

    seconds: Annotated[float, Field(strict=True, allow_inf_nan=False, ge=0.001)] | None = None


@router.get("/vacancies")
async def list_vacancies(caller: Who, after: Cursor = None) -> api.Page[Vacancy]:
    """The seats that wait for a substitute. The list is the same for everyone."""
    request = requests.ListVacancies(after=after, request_id=caller.request_id)
    return await caller.backend.bus.ask(request)


@router.post("/vacancies/{id}/seats", status_code=201)
async def take_vacancy(command: CommandFields, id: Id, backend: Shared) -> api.Seated:
    """Take over a seat, for the rest of its game. The answer has the game's id."""
    return await backend.bus.ask(requests.TakeVacancy(**command, vacancy=id))


@router.put("/games/{id}/votes/pause", status_code=204)
async def vote_to_pause(
    command: CommandFields, game: GameId, backend: Shared, body: PauseLength | None = None
) -> None:
    """Be for a pause. It begins once every living person who is not absent is for it."""
    seconds = body.seconds if body else None
    await backend.ask_game(requests.CastVote(**command, game=game, motion="pause", seconds=seconds))


@router.delete("/games/{id}/votes/pause", status_code=204)
async def withdraw_vote_to_pause(command: CommandFields, game: GameId, backend: Shared) -> None:
    """Take that vote back, if the pause has not begun."""
    await backend.ask_game(requests.WithdrawVote(**command, game=game, motion="pause"))


@router.put("/games/{id}/votes/resume", status_code=204)
async def vote_to_resume(command: CommandFields, game: GameId, backend: Shared) -> None:
    """Be for ending the players' pause before its time."""
    await backend.ask_game(requests.CastVote(**command, game=game, motion="resume"))


@router.delete("/games/{id}/votes/resume", status_code=204)
async def withdraw_vote_to_resume(command: CommandFields, game: GameId, backend: Shared) -> None:
    """Take that vote back, if the pause has not ended."""
    await backend.ask_game(requests.WithdrawVote(**command, game=game, motion="resume"))
