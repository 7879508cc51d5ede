"""What records does of its own accord: it scores games, and closes seasons."""

import asyncio
from contextlib import AsyncExitStack
from weakref import WeakValueDictionary

from sqlalchemy import select

from gothi_events.envelope import Fact
from gothi_events.records.api import Season
from gothi_events.records.events import (
    SEASONS,
    GameRecorded,
    GameScored,
    SeasonClosed,
    SeasonOpened,
    TrophyAwarded,
)
from gothi_events.settings import Settings
from gothi_records import books, decide, trophies
from gothi_records.career import ALL_TIME
from gothi_records.rating import Skill
from gothi_records.seasons import season_at
from gothi_records.state import Annal
from gothi_records.tables import LINES, SEASON_LIST
from gothi_runtime.agenda import Moment


class Scribe:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def act(self, moment: Moment[Annal]) -> None:
        if game := moment.state.unscored:
            await self._score(moment, game)
        elif still_open := moment.state.open_until:
            await _close(moment, min(still_open, key=still_open.__getitem__))

    async def _score(self, moment: Moment[Annal], game: GameRecorded) -> None:
        """Games that share a player take turns, so that each is rated on what the last one left."""
        rated = sorted({it.player for it in decide.rated_tenures(game)})
        async with AsyncExitStack() as held:
            for player in rated:
                await held.enter_async_context(self._turns.setdefault(player, asyncio.Lock()))
            rows = await moment.select(select(SEASON_LIST.c.item))
            known = [Season.model_validate_json(item) for (item,) in rows]
            season = season_at(game.ended_at, known, self._settings.season_months)
            skills = await _skills(moment, rated) if rated else {}
            along: list[tuple[str, Fact]] = []
            if season not in known:
                span = season.model_dump(include={"starts_at", "ends_at"})
                along.append((SEASONS, SeasonOpened(season=season.id, **span)))
            along += decide.results(moment.key, game, season.id, skills, self._settings).items()
            await moment.emit(GameScored(), *along)


async def _skills(moment: Moment[Annal], players: list[str]) -> dict[str, Skill]:
    c = LINES.c
    query = select(c.player, c.mu, c.sigma).where(c.season == ALL_TIME, c.player.in_(players))
    return {player: Skill(mu=mu, sigma=sigma) for player, mu, sigma in await moment.select(query)}


async def _close(moment: Moment[Annal], season: str) -> None:
    best = await books.page(moment.select, "rating", season)
    awards = [
        (line.player.id, TrophyAwarded(kind="season", about=season, place=line.rank))
        for line in best.items
        if line.rank in trophies.PLACES
    ]
    await moment.emit(SeasonClosed(season=season), *awards)
