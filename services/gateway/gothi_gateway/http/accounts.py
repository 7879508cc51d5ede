"""Routes for accounts and their sessions."""

from typing import TypeVar

from fastapi import APIRouter, Request, Response

from gothi_events import api, requests
from gothi_gateway.http import bodies
from gothi_gateway.http.caller import COOKIE, Anyone, Shared, Who, address_of, remember

router = APIRouter(tags=["accounts"])

Token = TypeVar("Token", api.NewPlayer, api.Session)


async def _issue(
    kind: type[requests.AlthingRequest[Token]],
    body: bodies.Credentials | None,
    backend: Shared,
    request: Request,
    response: Response,
) -> Token:
    """Ask for a token, and give a browser its cookie."""
    origin = {"address": address_of(request), "request_id": request.state.request_id}
    issued = await backend.bus.ask(kind.model_validate(dict(body or {}) | origin))
    remember(request, response, issued.token)
    return issued


@router.post("/players", status_code=201)
async def register(
    body: bodies.Credentials, backend: Shared, request: Request, response: Response
) -> api.NewPlayer:
    """Make an account, and sign in to it."""
    return await _issue(requests.Register, body, backend, request, response)


@router.post("/guests", status_code=201)
async def admit_guest(backend: Shared, request: Request, response: Response) -> api.NewPlayer:
    """Make an account with no name and no password. Its token is the only way into it."""
    return await _issue(requests.AdmitGuest, None, backend, request, response)


@router.put("/players/me/credentials", status_code=204)
async def keep_account(body: bodies.Credentials, caller: Who) -> None:
    """As a guest, take a name and a password. Your games and your token stay yours."""
    player = caller.signed_in()
    await caller.backend.bus.ask(
        requests.KeepAccount(**dict(body), player=player, request_id=caller.request_id)
    )


@router.post("/sessions", status_code=201)
async def sign_in(
    body: bodies.Credentials, backend: Shared, request: Request, response: Response
) -> api.Session:
    """Get another token."""
    return await _issue(requests.SignIn, body, backend, request, response)


@router.get("/sessions/current")
async def get_visitor(caller: Anyone) -> api.Visitor:
    """Whether you are signed in. A page cannot read its own cookie, so it asks."""
    return api.Visitor(player=caller.player)


@router.delete("/sessions/current", status_code=204)
async def sign_out(caller: Anyone, response: Response) -> None:
    """Revoke the token of this request."""
    caller.signed_in()
    assert caller.token_hash
    request = requests.SignOut(token_hash=caller.token_hash, request_id=caller.request_id)
    await caller.backend.bus.ask(request)
    caller.backend.sessions.revoke(caller.token_hash)
    response.delete_cookie(COOKIE)
