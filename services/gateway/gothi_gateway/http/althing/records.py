"""Routes of profiles and of the record books."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query

from gothi_events.api import Page, Person
from gothi_events.records import api, requests
from gothi_events.requests import AlthingRequest, FindPerson, GetPeople
from gothi_events.rpc import Answer, Refused
from gothi_gateway.http.althing.exports import all_of
from gothi_gateway.http.caller import Caller, Who
from gothi_gateway.http.typed import Cursor, Id

router = APIRouter(tags=["records"])


@router.get("/players")
async def find_players(
    caller: Who, name: Annotated[str, Query(min_length=1, max_length=256)]
) -> Page[Person]:
    """The player who has this name, whatever its case and accents, or this id. Or nobody."""
    try:
        found = await caller.backend.bus.ask(FindPerson(name=name, request_id=caller.request_id))
    except Refused as refusal:
        if refusal.code != "unknown_player":
            raise
        return Page[Person](items=(), next=None)
    return Page[Person](items=(found,), next=None)


@router.get("/players/{id}")
async def get_profile(caller: Who, id: Id) -> api.PlayerProfile:
    """What a player's finished games add up to. It says nothing of those that he is playing."""
    asking = requests.GetReputation(player=id, request_id=caller.request_id)
    people, known = await asyncio.gather(_people(caller, id), caller.backend.bus.ask(asking))
    if (name := people[id].name) is None or known.deleted:
        raise _unknown_player()
    return api.PlayerProfile(
        id=id, name=name, bot=people[id].bot, verified=known.verified, **dict(known.career)
    )


@router.get("/players/{id}/results")
async def list_results(caller: Who, id: Id, after: Cursor = None) -> Page[api.GameResult]:
    """His finished games, newest first. Private ones are listed only to himself."""
    return await _of_a_player(caller, id, _results(caller, id, after))


@router.get("/players/{id}/trophies")
async def list_trophies(caller: Who, id: Id, after: Cursor = None) -> Page[api.Trophy]:
    """His trophies, newest first."""
    return await _of_a_player(caller, id, _trophies(caller, id, after))


@router.get("/records/{book}")
async def read_record_book(
    caller: Who,
    book: api.Book,
    season: Annotated[
        str | None, Query(pattern="^[0-9]{4}-[0-9]{2}$", description="By default, all time.")
    ] = None,
    player: Annotated[
        str | None, Query(pattern="^[0-9a-f]{24}$", description="Start at this player's line.")
    ] = None,
    after: Cursor = None,
) -> Page[api.RecordLine]:
    """A record book, from the best down."""
    page = await caller.backend.bus.ask(
        requests.ReadBook(
            book=book, season=season, player=player, after=after, request_id=caller.request_id
        )
    )
    people = await _people(caller, *(line.player.id for line in page.items))
    lines = (line.model_copy(update={"player": people[line.player.id]}) for line in page.items)
    return Page[api.RecordLine](items=tuple(lines), next=page.next)


@router.get("/seasons")
async def list_seasons(caller: Who) -> Page[api.Season]:
    """The seasons in which a game has ended, newest first."""
    return await caller.backend.bus.ask(requests.ListSeasons(request_id=caller.request_id))


async def exported(caller: Caller) -> dict[str, object]:
    player = caller.signed_in()
    asking = requests.GetReputation(player=player, request_id=caller.request_id)
    career = (await caller.backend.bus.ask(asking)).career
    return {
        "career": career,
        "results": await all_of(caller, partial(_results, caller, player)),
        "trophies": await all_of(caller, partial(_trophies, caller, player)),
    }


async def _of_a_player(caller: Caller, player: str, asking: AlthingRequest[Answer]) -> Answer:
    people, answer = await asyncio.gather(_people(caller, player), caller.backend.bus.ask(asking))
    if people[player].name is None:
        raise _unknown_player()
    return answer


def _trophies(caller: Caller, player: str, after: str | None) -> requests.ListTrophies:
    return requests.ListTrophies(player=player, after=after, request_id=caller.request_id)


def _results(caller: Caller, player: str, after: str | None) -> requests.ListResults:
    own = caller.player == player
    return requests.ListResults(
        player=player, with_private=own, after=after, request_id=caller.request_id
    )


async def _people(caller: Caller, *players: str) -> dict[str, Person]:
    asking = GetPeople(players=players, request_id=caller.request_id)
    return (await caller.backend.bus.ask(asking)).people


def _unknown_player() -> Refused:
    return Refused(404, "unknown_player", "No player has that id.")
