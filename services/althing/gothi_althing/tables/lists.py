"""The queries across tables."""

from datetime import UTC, datetime
from functools import partial
from typing import TypeVar

from pydantic import BaseModel
from sqlalchemy import select

from gothi_althing.players.accounts import Accounts
from gothi_althing.tables.state import Table
from gothi_althing.tables.tables import SEATS, TABLES
from gothi_events import api, requests
from gothi_events.lobby.api import LobbyTable, OwnGame, RollCall
from gothi_events.lobby.requests import (
    GetSeatings,
    ListLobbyTables,
    ListOwnGames,
    Seating,
    Seatings,
)
from gothi_runtime.owner import Owner
from gothi_runtime.paging import ROWS_A_PAGE, page_of

Listed = TypeVar("Listed", bound=BaseModel)

FINISHED_GAMES_LISTED = 100
_MOST_SEATINGS = 5000
"""As many as fit in a reply."""


async def live_games(
    owner: Owner[Table], request: requests.ListLiveGames
) -> api.Page[api.LiveGame]:
    items, rest = await _listed(owner, "watch", api.LiveGame, request.after)
    return api.Page[api.LiveGame](items=items, next=rest)


async def lobby_tables(owner: Owner[Table], request: ListLobbyTables) -> api.Page[LobbyTable]:
    items, rest = await _listed(owner, "lobby", LobbyTable, request.after)
    return api.Page[LobbyTable](items=items, next=rest)


async def _listed(
    owner: Owner[Table], name: str, model: type[Listed], after: str | None
) -> tuple[tuple[Listed, ...], str | None]:
    c = TABLES.c
    query, order = select(c.item).where(c.list == name), (c.listed_at, c.game)
    page = await page_of(
        partial(owner.select_from, TABLES), query, order, after, descending=True, limit=ROWS_A_PAGE
    )
    return tuple(model.model_validate_json(item) for (item,) in page.rows), page.next


async def own_games(owner: Owner[Table], request: ListOwnGames) -> api.Page[OwnGame]:
    c = SEATS.c
    query = select(c.game, c.status, c.kind, c.format, c.pot, c.seated_at)
    query = query.where(c.player == request.player, c.status != "left")
    page = await page_of(
        partial(owner.select_from, SEATS),
        query,
        (c.seated_at, c.game),
        request.after,
        descending=True,
        limit=ROWS_A_PAGE,
    )
    items = (
        OwnGame(id=game, status=status, kind=kind, format=name, pot=pot, seated_at=_time(at))
        for game, status, kind, name, pot, at in page.rows
    )
    return api.Page[OwnGame](items=tuple(items), next=page.next)


async def profile(
    accounts: Accounts, owner: Owner[Table], request: requests.GetProfile
) -> requests.Profile:
    c = SEATS.c
    his = select(c.game, c.status, c.called, c.seated_at).where(c.player == request.player)
    over = his.where(c.status.in_(("ended", "cancelled"))).order_by(c.seated_at.desc())
    both = his.where(c.status == "open").union_all(
        select(over.limit(FINISHED_GAMES_LISTED).subquery())
    )
    rows = sorted(await owner.select_from(SEATS, both), key=lambda it: -it.seated_at)
    unfinished = [it for it in rows if it.status == "open"]
    account = await accounts.account(request.player)
    return requests.Profile(
        name=account.name,
        guest=account.guest,
        games=tuple(
            api.GameSummary(id=it.game, status=it.status) for it in rows if it.status != "open"
        ),
        open=tuple(it.game for it in unfinished),
        roll_calls=await _calls(owner, request.player, [it.game for it in unfinished if it.called]),
    )


async def roll_calls(owner: Owner[Table], player: str) -> tuple[RollCall, ...]:
    c = SEATS.c
    query = select(c.game).where(c.player == player, c.status == "open", c.called)
    return await _calls(owner, player, [game for (game,) in await owner.select_from(SEATS, query)])


async def _calls(owner: Owner[Table], player: str, games: list[str]) -> tuple[RollCall, ...]:
    """Those that he has not answered come first."""
    calls = [
        table.call.shown(player, table.opened.terms, game)
        for game in games
        if (table := await owner.state(game)) and table.call and player in table.seats
    ]
    return tuple(sorted(calls, key=lambda it: it.answered))


async def seatings(owner: Owner[Table], request: GetSeatings) -> Seatings:
    c = SEATS.c
    query = select(c.player, c.game, c.seated_at).where(
        c.player.in_(request.players), c.seated_at > request.since.timestamp(), c.kind == "standard"
    )
    rows = await owner.select_from(SEATS, query.order_by(c.seated_at.desc()).limit(_MOST_SEATINGS))
    return Seatings(
        items=tuple(Seating(player=player, game=game, at=_time(at)) for player, game, at in rows)
    )


def _time(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp, UTC)
