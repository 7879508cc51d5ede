"""One method for each route."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Any, Self

import httpx
from httpx_sse import EventSource
from pydantic_core import from_json

from gothi_client.account import AccountCalls
from gothi_client.calls import Calls, path_of, read
from gothi_client.coins import CoinCalls
from gothi_client.desk import DeskCalls
from gothi_client.forums import ForumCalls
from gothi_client.juries import JuryCalls
from gothi_client.lobby import LobbyCalls
from gothi_client.notifications import NotificationCalls
from gothi_client.records import RecordCalls
from gothi_client.seats import SeatCalls
from gothi_client.tournaments import TournamentCalls
from gothi_client.transport import ApiError, RefusedOnRetry, Transport
from gothi_events import api
from gothi_events.feed import FEED_TYPES, FeedItem, FeedPage, GameEnded, SeatLost
from gothi_rules import Options, Sheet

_RECONNECT_SECONDS = 0.1


class AsyncClient(Calls):
    """One player's connection or, without a token, a spectator's.

    A refusal raises `ApiError`. While the server is unreachable or unavailable, a call is tried
    again for `retry_seconds`, and still has one effect.
    """

    def __init__(self, url: str, *, token: str | None = None, retry_seconds: float = 30) -> None:
        super().__init__(transport := Transport(url, token, retry_seconds))
        self.account = AccountCalls(transport)
        self.coins = CoinCalls(transport)
        self.desk = DeskCalls(transport)
        self.forums = ForumCalls(transport)
        self.juries = JuryCalls(transport)
        self.lobby = LobbyCalls(transport)
        self.notifications = NotificationCalls(transport)
        self.records = RecordCalls(transport)
        self.seats = SeatCalls(transport)
        self.tournaments = TournamentCalls(transport)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        await self._transport.close()

    @property
    def token(self) -> str | None:
        return self._transport.token

    async def register(self, name: str, password: str) -> api.NewPlayer:
        """Make an account, and be signed in to it."""
        body = {"name": name, "password": password}
        try:
            player = await self._call(api.NewPlayer, "POST", "/players", body)
        except RefusedOnRetry as refusal:
            if refusal.code != "name_taken":
                raise
            # The server never replays a token, but the password opens the account if it is ours.
            try:
                token = await self._new_session(name, password)
            except ApiError as error:
                raise (refusal if error.code == "wrong_password" else error) from None
            self._transport.token = token
            me = await self.me()
            return api.NewPlayer(id=me.id, name=me.name, token=token)
        self._transport.token = player.token
        return player

    async def enter_as_guest(self) -> api.NewPlayer:
        """Make an account with no name and no password, and be signed in to it."""
        player = await self._call(api.NewPlayer, "POST", "/guests")
        self._transport.token = player.token
        return player

    async def keep_account(self, name: str, password: str) -> None:
        """As a guest, take a name and a password."""
        body = {"name": name, "password": password}
        await self._transport.send("PUT", "/players/me/credentials", body)

    async def sign_in(self, name: str, password: str) -> None:
        self._transport.token = await self._new_session(name, password)

    async def _new_session(self, name: str, password: str) -> str:
        body = {"name": name, "password": password}
        return (await self._call(api.Session, "POST", "/sessions", body)).token

    async def sign_out(self) -> None:
        try:
            await self._transport.send("DELETE", "/sessions/current")
        except RefusedOnRetry as refusal:
            if refusal.code != "bad_token":
                raise
        self._transport.token = None

    async def me(self) -> api.Player:
        return await self._call(api.Player, "GET", "/players/me")

    async def create_game(
        self,
        *,
        format: str | None = None,
        phases: Mapping[str, float] | None = None,
        bots: int = 0,
        early_advance: bool | None = None,
        public_chat: bool = False,
        substitutes: bool = True,
        hour: int | None = None,
        break_hour: int | None = None,
        open: bool = False,
        stake: Decimal | str | int | None = None,
        min_reliability: float = 0,
    ) -> api.Table:
        body = {
            "format": format,
            "phases": phases and dict(phases),
            "bots": bots,
            "early_advance": early_advance,
            "public_chat": public_chat,
            "substitutes": substitutes,
            "hour": hour,
            "break_hour": break_hour,
            "open": open,
            "stake": None if stake is None else str(stake),
            "min_reliability": min_reliability,
        }
        return await self._call(api.Table, "POST", "/games", body)

    async def take_seat(self, game: str, invite: str | None = None) -> None:
        await self._transport.send("POST", _path(game, "seats"), {"invite": invite})

    async def cancel_game(self, game: str) -> None:
        await self._transport.send("DELETE", _path(game))

    async def join_queue(self, format: str = "blitz", *, hour: int | None = None) -> None:
        """Then call `lobby.answer_roll_call` until the game is among yours."""
        await self._transport.send("POST", "/queue", {"format": format, "hour": hour})

    async def leave_queue(self, format: str = "blitz", *, hour: int | None = None) -> None:
        query = {"hour": None if hour is None else str(hour)}
        await self._transport.send("DELETE", path_of("queue", format), query=query)

    async def open_games(self) -> list[api.OpenGame]:
        """The games that anyone may watch, newest first."""
        return await self._all(api.Page[api.OpenGame], "/games", None)

    async def game(self, game: str) -> api.Game:
        return await self._call(api.Game, "GET", _path(game))

    async def options(self, game: str) -> Options:
        return await self._call(Options, "GET", _path(game, "options"))

    async def submit_orders(
        self, game: str, turn: int, sheet: Sheet | Mapping[str, Any], *, ready: str | None = None
    ) -> api.AcceptedSheet:
        path = _path(game, "turns", turn, "orders")
        body = sheet if isinstance(sheet, Sheet) else dict(sheet)
        return await self._call(api.AcceptedSheet, "PUT", path, body, ready=ready)

    async def ready(self, game: str, turn: int, phase: str) -> None:
        await self._transport.send("PUT", _path(game, "turns", turn, "ready"), {"phase": phase})

    async def send_message(
        self, game: str, recipient: str, text: str, *, sender: str | None = None
    ) -> api.Message:
        body = {"recipient": recipient, "text": text, "sender": sender}
        return await self._call(api.Message, "POST", _path(game, "messages"), body)

    async def messages(self, game: str, one: str, other: str) -> list[api.Message]:
        """All that this viewer may read of the Comm between two Gothi."""
        path = _path(game, "messages")
        return await self._all(api.Page[api.Message], path, None, between=f"{one},{other}")

    async def mute(self, game: str, gothi: str) -> None:
        """Get no more lines that bear this Gothi's name. He is not told."""
        await self._transport.send("PUT", _path(game, "mutes", gothi))

    async def unmute(self, game: str, gothi: str) -> None:
        await self._transport.send("DELETE", _path(game, "mutes", gothi))

    async def intel(self, game: str) -> list[api.Intel]:
        return await self._all(api.Page[api.Intel], _path(game, "intel"), None)

    async def report(self, game: str, turn: int) -> api.Report:
        """The Report of a turn, with its transcripts whole."""
        report = await self._call(api.Report, "GET", _path(game, "reports", turn))
        path, transcripts = _path(game, "reports", turn, "transcript"), []
        for it in report.transcripts:
            rest = []
            if it.next:
                between = ",".join(it.between)
                rest = await self._all(api.Page[api.Message], path, it.next, between=between)
            transcripts.append(
                api.Transcript(between=it.between, lines=(*it.lines, *rest), next=None)
            )
        return report.model_copy(update={"transcripts": tuple(transcripts)})

    async def log(self, game: str) -> str:
        """A finished game's log, as JSON Lines."""
        return (await self._transport.send("GET", _path(game, "log"))).text

    async def events(self, game: str, *, after: str | None = None) -> FeedPage:
        """One page of the feed. It does not wait for more."""
        page = await self._json("GET", _path(game, "events"), after=after)
        return FeedPage(items=tuple(map(_feed_item, page["items"])), next=page["next"])

    async def feed(self, game: str, *, after: str | None = None) -> AsyncGenerator[FeedItem]:
        """The feed live, until the game is over or the seat is lost. A cut one is resumed."""
        while True:
            response = await self._transport.send(
                "GET",
                _path(game, "events"),
                query={"after": after},
                headers={"Accept": "text/event-stream"},
                stream=True,
            )
            try:
                with suppress(httpx.TransportError):
                    async for event in EventSource(response).aiter_sse():
                        if not event.data:
                            continue
                        yield (item := _feed_item(from_json(event.data)))
                        lost = item.type == SeatLost.TYPE and after not in (None, "0")
                        if lost or item.type == GameEnded.TYPE:
                            return
                        after = item.cursor
            finally:
                await response.aclose()
            now = await self.game(game)
            if now.status in ("ended", "cancelled") and now.cursor == (after or "0"):
                return
            await asyncio.sleep(_RECONNECT_SECONDS)


def _feed_item(parsed: dict[str, Any]) -> FeedItem:
    if news := FEED_TYPES.get(parsed["type"]):
        parsed = parsed | {"data": read(news, parsed["data"])}
    return FeedItem.model_validate(parsed)


def _path(game: str, *rest: str | int) -> str:
    return path_of("games", game, *rest)
