"""The index of finished games. A game enters it by ending, so it knows no running one."""

import asyncio
import heapq
from collections.abc import AsyncGenerator
from datetime import datetime

from sqlalchemy import BigInteger, Column, Index, Text, exists, select, tuple_

from gothi_events.envelope import Stream
from gothi_events.game import GameEnded
from gothi_events.progress import Progress, State
from gothi_events.rpc import Refused
from gothi_events.selection import (
    EPOCH,
    INSTANT,
    Finished,
    FinishedGames,
    ListFinished,
    Selection,
    micros,
)
from gothi_events.subjects import GAMES
from gothi_runtime.bus import Bus
from gothi_runtime.owner import Owner
from gothi_runtime.tables import Rows, table

PAGE = 200
_ANYONE = ""

FINISHED = table(
    "gateway_finished",
    Column("game", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("ended", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("format", Text, nullable=False),
    Index("ix_gateway_finished_order", "stream", "player", "ended", "game"),
)
"""For each game, a row under no player, and one for each who ever sat in it."""


def enter(game: Progress, time: datetime, rows: Rows) -> None:
    start = game.start
    for player in {_ANYONE, *game.leavers, *(it.player for it in start.seats.values())}:
        rows.put_values(FINISHED, rows.key, player, micros(time), start.kind, start.terms.format)


async def list_finished(owner: Owner[State], request: ListFinished) -> FinishedGames:
    c, his, asked = FINISHED.c, FINISHED.alias("his").c, request.selection
    listed = c.kind != "private"
    if request.viewer:
        listed |= exists().where(his.game == c.game, his.player == request.viewer)
    query = select(c.game, c.ended).where(
        c.stream == owner.stream.name, c.player == (asked.player or _ANYONE), listed
    )
    # The cursor takes the place of `since`, or each page might be sought from the start.
    if after := request.after:
        query = query.where(tuple_(c.ended, c.game) > (micros(after.ended_at), after.game))
    elif asked.since:
        query = query.where(c.ended >= micros(asked.since))
    if asked.until:
        query = query.where(c.ended < micros(asked.until))
    if asked.kind:
        query = query.where(c.kind == asked.kind)
    if asked.format:
        query = query.where(c.format == asked.format)
    order = (c.ended.desc(), c.game.desc()) if request.newest_first else (c.ended, c.game)
    rows = await owner.select_from(FINISHED, query.order_by(*order).limit(request.limit))
    await _check_none_is_missing(owner, asked)
    return FinishedGames(
        games=tuple(Finished(game=game, ended_at=EPOCH + ended * INSTANT) for game, ended in rows)
    )


async def _check_none_is_missing(owner: Owner[State], asked: Selection) -> None:
    """A game that ended while this fold had parked it is in the log, and not in the index."""
    for game in list(owner.follower.memory.faulty):
        last = await owner.bus.log.last(owner.stream, game, GameEnded.TOPIC)
        if last and GameEnded.TYPE.encode() in last.data and asked.spans(last.event.time):
            raise Refused(
                503, "parked", "A game of that time is set aside until an operator resumes it."
            )


class Listing:
    """What one viewer is told of all the shards' indexes."""

    def __init__(self, bus: Bus, viewer: str | None) -> None:
        self._bus = bus
        self._viewer = viewer

    async def last_end(self, selection: Selection) -> datetime | None:
        shards = await self._shards()
        pages = await asyncio.gather(*(self._page(it, selection, last=True) for it in shards))
        return max((it.ended_at for page in pages for it in page), default=None)

    async def games(self, selection: Selection) -> AsyncGenerator[str]:
        """By their ends, and then by their ids. It holds a page of each shard."""
        heads: list[tuple[datetime, str, AsyncGenerator[Finished]]] = []

        async def draw_from(shard: AsyncGenerator[Finished]) -> None:
            if it := await anext(shard, None):
                heapq.heappush(heads, (it.ended_at, it.game, shard))

        for stream in await self._shards():
            await draw_from(self._all_of(stream, selection))
        while heads:
            _, game, shard = heapq.heappop(heads)
            yield game
            await draw_from(shard)

    async def _shards(self) -> list[Stream]:
        return [it for it in await self._bus.log.streams() if it.family == GAMES]

    async def _all_of(self, shard: Stream, selection: Selection) -> AsyncGenerator[Finished]:
        after = None
        while page := await self._page(shard, selection, after):
            for after in page:
                yield after
            if len(page) < PAGE:
                return

    async def _page(
        self, shard: Stream, selection: Selection, after: Finished | None = None, last: bool = False
    ) -> tuple[Finished, ...]:
        request = ListFinished(
            shard=shard,
            selection=selection,
            viewer=self._viewer,
            after=after,
            limit=1 if last else PAGE,
            newest_first=last,
        )
        return (await self._bus.ask(request)).games
