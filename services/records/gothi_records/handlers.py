from sqlalchemy import select

from gothi_events.api import Page
from gothi_events.records import api, requests
from gothi_events.records.events import SEASONS
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_records import books
from gothi_records.career import ALL_TIME, Career
from gothi_records.state import Annal
from gothi_records.tables import RESULTS
from gothi_records.trophies import trophy_of
from gothi_runtime.owner import Owner
from gothi_runtime.paging import newest_of, page_of

_HISTORY = 100


async def _career(owner: Owner[Annal], player: str) -> Career:
    annal = await owner.state(player)
    return (annal and annal.career) or Career()


async def reliability(
    owner: Owner[Annal], request: requests.GetReliability
) -> requests.Reliability:
    tally = (await _career(owner, request.player)).all_time
    return requests.Reliability(turns=tally.turns, sheets=tally.sheets)


async def reputation(
    settings: Settings, owner: Owner[Annal], request: requests.GetReputation
) -> requests.Reputation:
    # A copy, since a game may be folded into it while we wait for the database.
    career = (await _career(owner, request.player)).model_copy(deep=True)
    tally = career.all_time
    shown = api.PlayerCareer(
        rating=await _rating(settings, owner, request.player, career),
        reliability=tally.sheets / tally.turns if tally.turns else None,
        statistics=api.PlayerStatistics(**dict(tally)),
    )
    standing = career.standing
    return requests.Reputation(career=shown, verified=standing.verified, deleted=standing.deleted)


async def _rating(
    settings: Settings, owner: Owner[Annal], player: str, career: Career
) -> api.SkillRating | None:
    if career.peak is None:
        return None
    c = RESULTS.c
    query = select(c.item).where(c.player == player, c.number <= career.results, c.rated)
    rows = await owner.select(query.order_by(c.number.desc()).limit(_HISTORY))
    games = [api.GameResult.model_validate_json(item) for (item,) in reversed(rows)]
    score = books.scores(career, ALL_TIME, settings).get("rating")
    return api.SkillRating(
        value=career.skill.rating,
        mu=round(career.skill.mu, 4),
        sigma=round(career.skill.sigma, 4),
        games=career.all_time.rated,
        provisional=career.all_time.rated < settings.record_min_games,
        peak=career.peak,
        rank=None
        if score is None
        else await books.rank_of(owner.select, "rating", ALL_TIME, score),
        history=tuple(api.RatingPoint(at=it.ended_at, rating=it.rating or 0) for it in games),
    )


async def results(owner: Owner[Annal], request: requests.ListResults) -> Page[api.GameResult]:
    c = RESULTS.c
    query = select(c.item).where(c.player == request.player)
    if not request.with_private:
        query = query.where(~c.private)
    rows, cursor = await page_of(owner.select, query, [c.number], request.after, descending=True)
    items = tuple(api.GameResult.model_validate_json(item) for (item,) in rows)
    return Page[api.GameResult](items=items, next=cursor)


async def trophies(owner: Owner[Annal], request: requests.ListTrophies) -> Page[api.Trophy]:
    awards = list((await _career(owner, request.player)).awards.values())
    page, cursor = newest_of(awards, request.after)
    return Page[api.Trophy](items=tuple(map(trophy_of, page)), next=cursor)


async def _seasons(owner: Owner[Annal]) -> dict[str, api.Season]:
    annal = await owner.state(SEASONS)
    return annal.seasons if annal else {}


async def seasons(owner: Owner[Annal], _: requests.ListSeasons) -> Page[api.Season]:
    known = await _seasons(owner)
    return Page[api.Season](items=tuple(known[it] for it in sorted(known, reverse=True)), next=None)


async def book(owner: Owner[Annal], request: requests.ReadBook) -> Page[api.RecordLine]:
    if request.season is not None and request.season not in await _seasons(owner):
        raise Refused(404, "unknown_season", "No season has that id. GET /seasons lists them.")
    season = request.season or ALL_TIME
    return await books.page(owner.select, request.book, season, request.player, request.after)
