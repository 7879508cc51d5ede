"""One method for each route."""

from collections.abc import AsyncGenerator, Mapping
from copy import copy
from datetime import date
from decimal import Decimal
from functools import partial
from typing import Any, Self

from gothi_client.account import AccountCalls
from gothi_client.calls import Calls, path_of
from gothi_client.chain import ChainCalls
from gothi_client.coins import CoinCalls
from gothi_client.desk import DeskCalls
from gothi_client.exporting import Download
from gothi_client.feed import feed_item, follow
from gothi_client.forums import ForumCalls
from gothi_client.juries import JuryCalls
from gothi_client.lobby import LobbyCalls
from gothi_client.notifications import NotificationCalls
from gothi_client.records import RecordCalls
from gothi_client.rules import RuleCalls
from gothi_client.seats import SeatCalls
from gothi_client.tournaments import TournamentCalls
from gothi_client.transport import RefusedOnRetry, Transport
from gothi_events import api
from gothi_events.feed import FeedItem, FeedPage
from gothi_rules import Options, Sheet


class AsyncClient(Calls):
    """One player's connection or, without a token, a spectator's.

    A refusal raises `ApiError`. While the server is unreachable or unavailable, a call is tried
    again for `retry_seconds`, and still has one effect. A connection that is silent for
    `silence_seconds` is taken for dead; an idle feed says that it is there every 15.
    """

    def __init__(
        self,
        url: str,
        *,
        token: str | None = None,
        retry_seconds: float = 30,
        silence_seconds: float = 45,
    ) -> None:
        self._use(Transport(url, token, retry_seconds, silence_seconds))

    def _use(self, transport: Transport) -> None:
        self._transport = transport
        self.account = AccountCalls(transport)
        self.chain = ChainCalls(transport)
        self.coins = CoinCalls(transport)
        self.desk = DeskCalls(transport)
        self.forums = ForumCalls(transport)
        self.juries = JuryCalls(transport)
        self.lobby = LobbyCalls(transport)
        self.notifications = NotificationCalls(transport)
        self.records = RecordCalls(transport)
        self.rules = RuleCalls(transport)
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

    def with_key(self, key: str) -> Self:
        """This client, for one command under an idempotency key of your own.

        The command then has one effect even if another run of your program sends it again.
        """
        keyed = copy(self)
        keyed._use(self._transport.with_key(key))
        return keyed

    async def register(self, name: str, password: str) -> api.NewPlayer:
        """Make an account, and be signed in to it."""
        body = {"name": name, "password": password}
        try:
            player = await self._call(api.NewPlayer, "POST", "/players", body)
        except RefusedOnRetry as refusal:
            if refusal.code != "name_taken":
                raise
            return await self._enter_after(refusal, name, password)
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

    async def sign_out(self) -> None:
        try:
            await self._transport.send("DELETE", "/sessions/current")
        except RefusedOnRetry as refusal:
            if refusal.code != "bad_token":
                raise
        self._transport.token = None

    async def me(self) -> api.Player:
        return await self._call(api.Player, "GET", "/players/me")

    async def signed_in_as(self) -> str | None:
        """Your id, or None for a spectator."""
        return (await self._call(api.Visitor, "GET", "/sessions/current")).player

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

    async def live_games(self) -> list[api.LiveGame]:
        """The games that anyone may watch, newest first."""
        return await self._all(api.Page[api.LiveGame], "/games", None)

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

    def export(
        self,
        *,
        since: date | str | None = None,
        until: date | str | None = None,
        format: str | None = None,
        kind: str | None = None,
        player: str | None = None,
    ) -> AsyncGenerator[bytes]:
        """The lines of an export of finished games. A cut connection changes none of them."""
        asked = {"since": since, "until": until, "format": format, "kind": kind, "player": player}
        query = {name: None if it is None else str(it) for name, it in asked.items()}
        return Download(self._transport, query).lines()

    async def events(self, game: str, *, after: str | None = None) -> FeedPage:
        """One page of the feed. It does not wait for more."""
        page = await self._json("GET", _path(game, "events"), after=after)
        return FeedPage(items=tuple(map(feed_item, page["items"])), next=page["next"])

    def feed(self, game: str, *, after: str | None = None) -> AsyncGenerator[FeedItem]:
        """The feed live, until the game is over or the seat is lost. A cut one is resumed."""
        return follow(self._transport, _path(game, "events"), after, partial(self.game, game))


def _path(game: str, *rest: str | int) -> str:
    return path_of("games", game, *rest)
