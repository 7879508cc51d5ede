"""Routes of API tokens and bot accounts."""

from dataclasses import replace

from fastapi import APIRouter, Request
from pydantic import Field

from gothi_events.accounts import api, requests
from gothi_events.api import NewPlayer, Page
from gothi_events.requests import GetIdentity, GetProfile
from gothi_events.rpc import Refused
from gothi_gateway.http.althing.exports import all_of
from gothi_gateway.http.caller import Anyone, Caller, Shared, address_of
from gothi_gateway.http.players import current
from gothi_gateway.http.roles import InPerson, MemberFields, OwnSessionFields
from gothi_gateway.http.typed import Cursor, Id, Line
from gothi_rules.reading import Tidied
from gothi_runtime.tasks import utc_now

router = APIRouter(prefix="/players/me")


class ApiTokenRequest(Tidied):
    """`name` is for your own memory. `bot` is the id of a bot of yours, if it is to act as that."""

    name: Line = Field(max_length=64)
    bot: str | None = None


class BotRequest(Tidied):
    name: str


@router.get("/tokens")
async def list_api_tokens(caller: InPerson, after: Cursor = None) -> Page[api.ApiToken]:
    """Your API tokens and your bots', newest first."""
    return await caller.backend.bus.ask(
        requests.ListApiTokens(player=caller.signed_in(), after=after, request_id=caller.request_id)
    )


@router.post("/tokens", status_code=201)
async def make_api_token(
    caller: InPerson, command: MemberFields, body: ApiTokenRequest
) -> api.NewApiToken:
    """Get a token with which a program can play, but cannot take the account over."""
    return await caller.backend.bus.ask(
        requests.MakeApiToken(**command, **dict(body), session=caller.in_person())
    )


@router.delete("/tokens/{id}", status_code=204)
async def revoke_api_token(command: OwnSessionFields, backend: Shared, id: Id) -> None:
    """End an API token, and its open feeds."""
    await backend.bus.ask(requests.RevokeApiToken(**command, token=id))
    backend.sessions.doubt(command["player"])


@router.get("/bots")
async def list_bots(caller: InPerson, after: Cursor = None) -> Page[api.BotAccount]:
    """Your bot accounts, newest first."""
    return await caller.backend.bus.ask(
        requests.ListBots(player=caller.signed_in(), after=after, request_id=caller.request_id)
    )


@router.post("/bots", status_code=201)
async def make_bot(
    caller: InPerson, command: MemberFields, body: BotRequest, request: Request
) -> NewPlayer:
    """Make an account that is labelled a bot for ever, and get its first API token."""
    return await caller.backend.bus.ask(
        requests.MakeBot(
            **command, name=body.name, session=caller.in_person(), address=address_of(request)
        )
    )


@router.delete("/bots/{id}", status_code=204)
async def delete_bot(caller: Anyone, command: OwnSessionFields, id: Id) -> None:
    """Erase a bot of yours, for good. Its coins are lost with it."""
    player = caller.signed_in()
    bots = await all_of(caller, lambda it: requests.ListBots(player=player, after=it))
    await check_no_game_waits(caller, *(bot.id for bot in bots if bot.id == id))
    await caller.backend.bus.ask(requests.DeleteBot(**command, bot=id))
    caller.backend.sessions.doubt(id)


async def check_no_game_waits(caller: Caller, *players: str) -> None:
    """Nobody deletes his way out of a game that counts. One who is barred has left already."""
    ask = caller.backend.bus.ask
    for player in players:
        identity = await ask(GetIdentity(player=player, request_id=caller.request_id))
        if not identity.standing.is_good(utc_now()):
            continue
        profile = await ask(GetProfile(player=player, request_id=caller.request_id))
        for game, now in (await current(replace(caller, identity=identity), profile.open)).items():
            if now.status not in ("ended", "cancelled") and not now.friendly:
                who = "You have" if player == caller.player else f"Your bot {profile.name} has"
                detail = f"{who} a seat in game {game}. Finish it, or leave it if it has not begun."
                raise Refused(409, "unfinished_games", detail)
