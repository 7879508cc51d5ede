"""Routes of the lobby, the queue and the roll call."""

import asyncio
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Query

from gothi_events import api, requests
from gothi_events.lobby import requests as lobby
from gothi_events.lobby.api import LobbyQueue, LobbyTable, OwnGame
from gothi_events.rpc import Refused
from gothi_gateway.http import bodies
from gothi_gateway.http.althing.exports import all_of
from gothi_gateway.http.caller import Anyone, Caller, CommandFields, OwnCommandFields, Shared, Who
from gothi_gateway.http.players import current
from gothi_gateway.http.typed import Cursor

router = APIRouter(tags=["lobby"])


@router.get("/lobby/queues")
async def list_queues(caller: Who) -> api.Page[LobbyQueue]:
    """Every queue, with how many wait in it. Serial has one for each hour."""
    request = lobby.ListQueues(player=caller.player, request_id=caller.request_id)
    return await caller.backend.bus.ask(request)


@router.get("/lobby/tables")
async def list_open_tables(caller: Who, after: Cursor = None) -> api.Page[LobbyTable]:
    """The open tables that have a free seat, newest first."""
    request = lobby.ListLobbyTables(after=after, request_id=caller.request_id)
    return await caller.backend.bus.ask(request)


@router.post("/queue", status_code=202)
async def join_queue(
    command: CommandFields, backend: Shared, body: bodies.QueueChoice | None = None
) -> api.Queued:
    """Wait for a standard game. Answer its roll call, and it appears among your games."""
    return await backend.bus.ask(
        requests.JoinQueue(**command, **dict(body or bodies.QueueChoice()))
    )


@router.delete("/queue/{format}", status_code=204)
async def leave_queue(
    command: OwnCommandFields,
    backend: Shared,
    format: bodies.QueueFormat,
    hour: Annotated[int | None, Query(ge=0, le=23)] = None,
) -> None:
    """Stop waiting, at one Serial hour or at all. It also declines that queue's roll call."""
    if hour is not None and format != "serial":
        raise Refused(422, "malformed", f"`hour` is for the serial format, and this is {format}.")
    await backend.bus.ask(requests.LeaveQueue(**command, format=format, hour=hour))


@router.put("/queue/roll-call", status_code=204)
async def answer_roll_call(command: CommandFields, backend: Shared) -> None:
    """Say that you are there, to the queue and to each staked table that asks."""

    async def refusal_of(request: requests.AlthingCommand[Any]) -> Refused | None:
        try:
            await backend.bus.ask(request)
        except Refused as refusal:
            if refusal.code != "no_roll_call":
                raise
            return refusal
        return None

    by_queue, by_tables = await asyncio.gather(
        refusal_of(lobby.AnswerQueue(**command)), refusal_of(lobby.AnswerTables(**command))
    )
    if by_queue and by_tables:
        raise by_queue


@router.get("/players/me/games")
async def list_own_games(caller: Anyone, after: Cursor = None) -> api.Page[OwnGame]:
    """Every game in which you have a seat, newest first."""
    page = await caller.backend.bus.ask(_own_games(caller, after))
    return page.model_copy(update={"items": await _up_to_date(caller, page.items)})


def _own_games(caller: Caller, after: str | None) -> lobby.ListOwnGames:
    return lobby.ListOwnGames(player=caller.signed_in(), after=after, request_id=caller.request_id)


async def _up_to_date(caller: Caller, games: Sequence[OwnGame]) -> tuple[OwnGame, ...]:
    now = await current(caller, [it.id for it in games if it.status == "open"])
    return tuple(
        it.model_copy(update={"status": now[it.id].status}) if it.id in now else it
        for it in games
        if it.id in now or it.status != "open"
    )


async def exported(caller: Caller) -> dict[str, object]:
    games = await all_of(caller, lambda after: _own_games(caller, after))
    return {
        "games": await _up_to_date(caller, games),
        "queues": [it for it in (await list_queues(caller)).items if it.joined],
    }
