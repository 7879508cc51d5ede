"""Routes of the Althing: a player's games, tables and the queue."""

import asyncio

from fastapi import APIRouter

from gothi_events import api, requests
from gothi_events.ledger import player_account
from gothi_events.rpc import Refused
from gothi_events.subjects import feed_subject, is_game_id
from gothi_events.terms import KINDS_WITH_COINS
from gothi_gateway.http import bodies
from gothi_gateway.http.caller import (
    Anyone,
    Caller,
    CommandFields,
    GameId,
    NotStarted,
    Shared,
    Who,
)
from gothi_gateway.http.play import After
from gothi_runtime.tasks import utc_now

router = APIRouter(tags=["althing"])


@router.get("/players/me")
async def get_me(caller: Anyone) -> api.Player:
    """Your coins, your unfinished games and your last 100 finished ones, newest first."""
    identity, ask = await caller.look_again(), caller.backend.bus.ask
    player, standing = identity.player, identity.standing
    # The queue comes first: a player who has just left it for a table is then seen at the table.
    queues = await ask(requests.GetQueues(player=player, request_id=caller.request_id))
    profile = await ask(requests.GetProfile(player=player, request_id=caller.request_id))
    current = await asyncio.gather(*(_current(caller, game) for game in profile.open))
    just_won = tuple(summary.id for summary, to_be_paid in current if to_be_paid)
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
        games=(*(summary for summary, _ in current), *profile.games),
        queues=queues.formats,
    )


async def _current(caller: Caller, game_id: str) -> tuple[api.GameSummary, bool]:
    """G5: a game's status as its own shard has it, and whether the ledger owes it a payout."""
    try:
        game = await caller.backend.ask_game(requests.GetGame(**caller.query(game_id)))
    except NotStarted as refusal:
        game = refusal.table
    except Refused as refusal:
        if refusal.code != "parked":
            raise
        return api.GameSummary(id=game_id, status="paused"), False
    to_be_paid = game.status == "ended" and game.kind in KINDS_WITH_COINS
    return api.GameSummary(id=game_id, status=game.status), to_be_paid


@router.get("/games")
async def list_open_games(caller: Who, after: After = None) -> api.Page[api.OpenGame]:
    """The standard games that are being played, newest first."""
    if after and not is_game_id(after):
        raise Refused(422, "bad_cursor", "`after` must be the `next` of an earlier page.")
    return await caller.backend.bus.ask(
        requests.ListOpenGames(after=after, request_id=caller.request_id)
    )


@router.post("/games", status_code=201)
async def create_game(
    command: CommandFields, backend: Shared, body: bodies.NewGame | None = None
) -> api.Table:
    """Open a private table and sit down at it. The game starts when seven seats are full."""
    body = body or bodies.NewGame()
    return await backend.bus.ask(requests.OpenTable(**command, terms=body.terms(), bots=body.bots))


@router.post("/games/{id}/seats", status_code=201)
async def take_seat(
    command: CommandFields, game: GameId, backend: Shared, body: bodies.Invitation
) -> api.Seated:
    """Sit down at a table to which you have the invite."""
    return await backend.bus.ask(requests.TakeSeat(**command, game=game, invite=body.invite))


@router.delete("/games/{id}", status_code=204)
async def cancel_game(command: CommandFields, game: GameId, backend: Shared) -> None:
    """Give up a table of your making that has not filled."""
    await backend.bus.ask(requests.CancelTable(**command, game=game))
    backend.bus.announce(feed_subject(game), b"")  # so that its open feeds end


@router.post("/queue", status_code=202)
async def join_queue(
    command: CommandFields, backend: Shared, body: bodies.QueueChoice | None = None
) -> api.Queued:
    """Wait for a standard game. It appears among your games when seven are waiting."""
    choice = body or bodies.QueueChoice()
    return await backend.bus.ask(requests.JoinQueue(**command, format=choice.format))


@router.delete("/queue/{format}", status_code=204)
async def leave_queue(command: CommandFields, backend: Shared, format: bodies.QueueFormat) -> None:
    """Stop waiting for a standard game."""
    await backend.bus.ask(requests.LeaveQueue(**command, format=format))
