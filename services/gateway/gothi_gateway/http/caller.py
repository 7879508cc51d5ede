"""Who is calling, and the bus on his behalf."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Header, Path, Request, Response
from fastapi.security import HTTPBearer

from gothi_events.api import Game, Item, Page
from gothi_events.progress import unknown_game
from gothi_events.requests import GameCommand, GameQuery, GetTable, Identity, token_hash
from gothi_events.rpc import Answer, Refused
from gothi_events.setting_types import DAY
from gothi_events.settings import Settings
from gothi_events.subjects import is_game_id, stream_of
from gothi_gateway.http.export_limit import ExportLimit
from gothi_gateway.http.feed_limit import FeedLimit
from gothi_gateway.http.sessions import Sessions
from gothi_gateway.http.switchboard import Switchboard
from gothi_runtime.bus import Bus
from gothi_runtime.tasks import utc_now

COOKIE = "gothi_session"
_COOKIE_SECONDS = 365 * DAY
KEY_CHARS = 255


class Backend:
    """What the routes of one gateway share."""

    def __init__(self, bus: Bus, settings: Settings) -> None:
        self.bus = bus
        self.settings = settings
        self.sessions = Sessions(bus)
        self.switchboard = Switchboard(bus)
        self.feed_limit = FeedLimit(bus, settings.max_feeds_per_player)
        self.export_limit = ExportLimit(settings)
        self.closing = asyncio.Event()

    async def checked_game(self, game: str) -> str:
        """An id whose shard exists, which makes it safe in a subject and sure of an owner."""
        log = self.bus.log
        if is_game_id(game) and (
            stream_of(game) in log.known_streams or stream_of(game) in await log.streams()
        ):
            return game
        raise unknown_game()

    async def ask_game(self, request: GameQuery[Answer] | GameCommand[Answer]) -> Answer:
        answer: Answer = request.ANSWER.model_validate_json(await self.ask_game_for_json(request))
        return answer

    async def ask_game_for_json(self, request: GameQuery[Any] | GameCommand[Any]) -> bytes:
        """Ask a game's shard. One that it has not heard of may still be a table at the Althing."""
        try:
            return await self.bus.ask_for_json(request)
        except Refused as refusal:
            if refusal.code != "unknown_game":
                raise
        same = request.model_dump(include={"game", "player", "request_id"})
        raise NotStarted(await self.bus.ask(GetTable(**same)))

    async def pages(self, request: GameQuery[Page[Item]]) -> AsyncGenerator[Page[Item]]:
        """Every page of a list, since one reply on the bus cannot hold a long one."""
        while True:
            yield (page := await self.ask_game(request))
            if page.next is None:
                return
            request = request.model_copy(update={"after": page.next})


class NotStarted(Refused):
    def __init__(self, table: Game) -> None:
        if table.status == "cancelled":
            super().__init__(409, "cancelled", "This table was cancelled.")
        else:
            super().__init__(409, "not_started", "This game starts when its seven seats are full.")
        self.table = table


@dataclass(slots=True)
class Caller:
    backend: Backend
    request_id: str
    identity: Identity | None
    token_hash: str | None
    endings: tuple[asyncio.Event, ...] = ()
    """One of these is set once he may read no more."""

    @property
    def player(self) -> str | None:
        return self.identity.player if self.identity else None

    def known(self) -> Identity:
        if self.identity is None:
            raise Refused(401, "not_signed_in", "Send your token as `Authorization: Bearer TOKEN`.")
        return self.identity

    def signed_in(self) -> str:
        return self.known().player

    def in_good_standing(self) -> str:
        identity = self.known()
        if identity.standing.bars:
            _refuse_the_banned(identity)
            if until := identity.standing.suspended_until(utc_now()):
                raise Refused(
                    403, "suspended", f"You are suspended until {until:%Y-%m-%d %H:%M} UTC."
                )
        return identity.player

    def in_person(self) -> str:
        """The hash of his session: for what a program's token, which may leak, must not do."""
        if self.known().api_token:
            raise Refused(403, "api_token", "An API token cannot do this. Sign in with a password.")
        assert self.token_hash
        return self.token_hash

    def in_full_control(self) -> None:
        """The same, but a bot may, since it has no other way in."""
        if not self.known().bot:
            self.in_person()

    async def look_again(self) -> Identity:
        """G5: before he is refused for what he is, or trusted with a moderator's powers."""
        self.known()
        assert self.token_hash
        sessions = self.backend.sessions
        self.identity = await sessions.identity_of(self.token_hash, self.request_id, anew=True)
        return self.identity

    def query(self, game: str) -> dict[str, Any]:
        """The fields that every query about a game has."""
        return {"game": game, "player": self.player, "request_id": self.request_id}


async def _backend(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


def _refuse_the_banned(identity: Identity | None) -> None:
    if identity and identity.standing.bars and identity.standing.banned:
        raise Refused(403, "banned", "This account is banned. Your account's page says why.")


async def _anyone(
    request: Request, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> Caller:
    return await identify(await _backend(request), request, request.state.request_id)


Anyone = Annotated[Caller, Depends(_anyone)]
"""For a player's own affairs, which are his even under a ban."""


async def _caller(caller: Anyone) -> Caller:
    _refuse_the_banned(caller.identity)
    if caller.identity:
        holders = caller.token_hash, caller.player, caller.identity.owner
        caller.endings = tuple(map(caller.backend.sessions.ending_of, filter(None, holders)))
    return caller


async def identify(backend: Backend, request: Request, request_id: str) -> Caller:
    identity, hashed = None, None
    if header := request.headers.get("authorization"):
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise Refused(401, "bad_token", "The Authorization header must be `Bearer TOKEN`.")
        hashed = token_hash(token.strip())
        identity = await backend.sessions.identity_of(hashed, request_id)
    elif cookie := _own_cookie(request):
        try:
            identity = await backend.sessions.identity_of(hashed := token_hash(cookie), request_id)
        except Refused as refusal:
            if refusal.status != 401:  # with a stale cookie, a browser is a spectator again
                raise
    caller = Caller(backend, request_id, identity, hashed)
    if identity and identity.standing.bars and not identity.standing.is_good(utc_now()):
        await caller.look_again()
    return caller


async def _game(request: Request, id: Annotated[str, Path(description="The game's id.")]) -> str:
    return await (await _backend(request)).checked_game(id)


Shared = Annotated[Backend, Depends(_backend)]
Who = Annotated[Caller, Depends(_caller)]
GameId = Annotated[str, Depends(_game)]


async def _own_command(
    caller: Anyone,
    request: Request,
    idempotency_key: Annotated[str | None, Header(min_length=1, max_length=KEY_CHARS)] = None,
) -> dict[str, Any]:
    if request.query_params:  # a slip here would have the command do less than was meant
        known = {it.alias for it in request.scope["route"].dependant.query_params}
        for key in request.query_params.keys() - known:
            raise Refused(422, "malformed", f"?{key[:64]}: this route has no such parameter.")
    return {
        "player": caller.signed_in(),
        "idempotency_key": idempotency_key,
        "request_id": caller.request_id,
    }


OwnCommandFields = Annotated[dict[str, Any], Depends(_own_command)]
"""The fields that every command has, for a player's own affairs: he need only be signed in."""


async def _command(caller: Anyone, fields: OwnCommandFields) -> dict[str, Any]:
    caller.in_good_standing()
    return fields


CommandFields = Annotated[dict[str, Any], Depends(_command)]
"""The same, from a player who is neither suspended nor banned."""


def _own_cookie(request: Request) -> str | None:
    """From another origin it does not count: a reader is a spectator, and a command is refused."""
    cookie = request.cookies.get(COOKIE)
    if not cookie or _same_origin(request):
        return cookie
    if request.method == "GET":
        return None
    raise Refused(403, "cross_site", "Another site cannot use your cookie. Send a token.")


def _same_origin(request: Request) -> bool:
    if site := request.headers.get("sec-fetch-site"):
        return site in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is None or origin.partition("://")[2] == request.headers.get("host")


def remember(request: Request, response: Response, token: str) -> None:
    """Give a browser on our own pages its cookie. A program keeps its token and gets none."""
    from_a_browser = "origin" in request.headers or "sec-fetch-site" in request.headers
    if from_a_browser and _same_origin(request):
        secure = request.headers.get("origin", "").startswith("https:")
        response.set_cookie(
            COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure
        )


def site_of(request: Request, settings: Settings) -> str:
    return str(settings.public_url or request.base_url).rstrip("/")


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""
