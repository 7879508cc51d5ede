"""Routes of the Althing: a player's games and tables."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from fastapi import APIRouter

from gothi_events import api, requests
from gothi_events.ledger import player_account
from gothi_events.lobby.requests import LeaveTable
from gothi_events.rpc import Refused
from gothi_events.subjects import feed_subject
from gothi_events.terms import KINDS_WITH_COINS
from gothi_gateway.http import bodies
from gothi_gateway.http.caller import (
    Anyone,
    Caller,
    CommandFields,
    GameId,
    NotStarted,
    OwnCommandFields,
    Shared,
    Who,
)
from gothi_gateway.http.typed import Cursor
from gothi_runtime.tasks import utc_now

router = APIRouter(tags=["tables"])


@router.get("/players/me")
async def get_me(caller: Anyone) -> api.Player:
    """Your coins, your unfinished games and your last 100 finished ones, newest first."""
    identity, ask = await caller.look_again(), caller.backend.bus.ask
    player, standing = identity.player, identity.standing
    # The queue comes first: a player who has just left it for a table is then seen at the table.
    queues = await ask(requests.GetQueues(player=player, request_id=caller.request_id))
    profile = await ask(requests.GetProfile(player=player, request_id=caller.request_id))
    now = await current(caller, profile.open)
    just_won = tuple(game for game, it in now.items() if it.to_be_paid)
    calls = [it for it in (queues.roll_call, *profile.roll_calls) if it]
    coins = await ask(
        requests.GetBalance(
            account=player_account(player), settled=just_won, request_id=caller.request_id
        )
    )
    return api.Player(
        id=player,
        name=profile.name,
        guest=profile.guest,
        bot=identity.bot,
        verified=standing.verified,
        moderator=standing.moderator,
        banned=standing.banned,
        suspended_until=standing.suspended_until(utc_now()),
        balance=coins.vested + coins.unvested,
        vested=coins.vested,
        unvested=coins.unvested,
        games=(
            *(api.GameSummary(id=game, status=it.status) for game, it in now.items()),
            *profile.games,
        ),
        queues=queues.formats,
        roll_call=min(calls, key=lambda it: (it.answered, it.ends_at), default=None),
    )


class Current(NamedTuple):
    status: str
    to_be_paid: bool = False
    friendly: bool = False
    """It is a private game that has begun."""


async def current(caller: Caller, games: Sequence[str]) -> dict[str, Current]:
    """G5: games as their own shards have them, but for any in which he has just lost his seat."""
    found = await asyncio.gather(*(_current(caller, game) for game in games))
    return {game: it for game, it in zip(games, found, strict=True) if it}


async def _current(caller: Caller, game_id: str) -> Current | None:
    try:
        game = await caller.backend.ask_game(requests.GetGame(**caller.query(game_id)))
    except NotStarted as refusal:
        return Current(refusal.table.status)
    except Refused as refusal:
        if refusal.code != "parked":
            raise
        return Current("paused")
    if game.turn and not game.you:
        return None
    paying = game.ending is not None and game.kind in KINDS_WITH_COINS
    return Current(game.status, paying, friendly=game.kind == "private")


@router.get("/games")
async def list_live_games(caller: Who, after: Cursor = None) -> api.Page[api.LiveGame]:
    """The games that anyone may watch, newest first."""
    return await caller.backend.bus.ask(
        requests.ListLiveGames(after=after, request_id=caller.request_id)
    )


@router.post("/games", status_code=201)
async def create_game(
    command: CommandFields, backend: Shared, body: bodies.NewGame | None = None
) -> api.Table:
    """Open a table and sit down at it. A staked one has a roll call before its game starts."""
    body = body or bodies.NewGame()
    seating = body.model_dump(include={"bots", "open", "stake", "min_reliability"})
    return await backend.bus.ask(requests.OpenTable(**command, terms=body.terms(), **seating))


@router.post("/games/{id}/seats", status_code=201)
async def take_seat(
    command: CommandFields, game: GameId, backend: Shared, body: bodies.Invitation | None = None
) -> api.Seated:
    """Sit down at an open table, or at one to which you have the invite."""
    invite = body.invite if body else None
    return await backend.bus.ask(requests.TakeSeat(**command, game=game, invite=invite))


@router.delete("/games/{id}", status_code=204)
async def cancel_game(command: OwnCommandFields, game: GameId, backend: Shared) -> None:
    """Give up a table of your making that has not started. Any stakes come back."""
    await backend.bus.ask(requests.CancelTable(**command, game=game))
    backend.bus.announce(feed_subject(game), b"")  # so that its open feeds end


@router.delete("/games/{id}/seats/me", status_code=204)
async def leave_table(command: OwnCommandFields, game: GameId, backend: Shared) -> None:
    """Give up your seat at a table that has not started. A stake comes back."""
    await backend.bus.ask(LeaveTable(**command, game=game))
    backend.bus.announce(feed_subject(game), b"")
