"""Listing and taking the seats that are offered, whichever shards they are in."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from weakref import WeakValueDictionary

from sqlalchemy import func, select

from gothi_clock import seats
from gothi_clock.state import Clock
from gothi_clock.tables import VACANCIES
from gothi_events.api import Page, Seated
from gothi_events.envelope import Stream, is_id
from gothi_events.lobby.requests import AwaitSeat, MaySubstitute
from gothi_events.progress import under_way
from gothi_events.rpc import Done, Refused
from gothi_events.seats import requests
from gothi_events.seats.api import Vacancy
from gothi_events.settings import Settings
from gothi_events.subjects import GAMES
from gothi_runtime.owner import Owner
from gothi_runtime.paging import ROWS_A_PAGE, bad_cursor
from gothi_runtime.tasks import utc_now

Turns = WeakValueDictionary[str, asyncio.Lock]


def _shards(owner: Owner[Clock]) -> list[Stream]:
    return [it for it in owner.bus.log.known_streams if it.family == GAMES]


def _page(found: list[Vacancy], *, more: bool = False) -> Page[Vacancy]:
    """By their ids, which are random, so that not even their order tells of their games."""
    items = sorted(found, key=lambda it: it.id)[:ROWS_A_PAGE]
    more = more or len(found) > len(items)
    return Page[Vacancy](items=tuple(items), next=items[-1].id if more else None)


async def list_all(owner: Owner[Clock], request: requests.ListVacancies) -> Page[Vacancy]:
    if request.after and not is_id(request.after):
        raise bad_cursor()
    asked = (requests.ListShardVacancies(shard=it, **dict(request)) for it in _shards(owner))
    pages = await asyncio.gather(*map(owner.bus.ask, asked))
    return _page([it for page in pages for it in page.items], more=any(it.next for it in pages))


async def list_own(owner: Owner[Clock], request: requests.ListShardVacancies) -> Page[Vacancy]:
    c = VACANCIES.c
    query = select(c.listing).where(c.stream == owner.stream.name, c.open)
    query = query.where(c.id > (request.after or "")).order_by(c.id).limit(ROWS_A_PAGE + 1)
    rows = await owner.select_from(VACANCIES, query)
    return _page([Vacancy.model_validate_json(listing) for (listing,) in rows])


async def find(owner: Owner[Clock], request: requests.FindVacancy) -> requests.VacancySearch:
    c, found = VACANCIES.c, None
    here = c.stream == owner.stream.name
    query = select(c.game, c.listing, c.taker).where(here, c.id == request.vacancy)
    for game, listing, taker in await owner.select_from(VACANCIES, query):
        kind = Vacancy.model_validate_json(listing).kind
        found = requests.FoundVacancy(game=game, kind=kind, taker=taker)
    his = here, c.taker == request.player, c.changed_at > request.since.timestamp()
    ((taken,),) = await owner.select_from(VACANCIES, select(func.count()).where(*his))
    return requests.VacancySearch(found=found, taken=taken)


async def take(
    settings: Settings, turns: Turns, owner: Owner[Clock], request: requests.TakeVacancy
) -> Seated:
    """One player's requests take turns here, so that many at once do not get past his limits."""
    bus, since = owner.bus, utc_now() - timedelta(days=1)
    async with turns.setdefault(request.player, asyncio.Lock()):
        same = request.model_dump(exclude={"idempotency_key"})
        asked = (requests.FindVacancy(shard=it, since=since, **same) for it in _shards(owner))
        searches = await asyncio.gather(*map(bus.ask, asked))
        found = next((it.found for it in searches if it.found), None)
        if not found:
            raise Refused(404, "unknown_vacancy", "There is no vacancy with this id.")
        if found.taker != request.player:
            if sum(it.taken for it in searches) >= settings.max_substitutions_per_day:
                raise Refused(
                    429,
                    "too_many_substitutions",
                    f"A player can take over {settings.max_substitutions_per_day} seats in 24 "
                    "hours (GOTHI_MAX_SUBSTITUTIONS_PER_DAY).",
                )
            await bus.ask(MaySubstitute(kind=found.kind, **same))
            await bus.ask(requests.TakeOverSeat(game=found.game, **dict(request)))
        with suppress(Refused):  # G5 for his list of games and his day's count, but it is his
            await bus.ask(AwaitSeat(game=found.game, **same))
        return Seated(id=found.game)


async def take_over(owner: Owner[Clock], request: requests.TakeOverSeat) -> Done:
    """The fence is the whole game, so a sheet that is stored first keeps its sender's seat."""
    await owner.command(
        request, request.game, lambda clock: seats.take_over(under_way(clock), request), fence="*"
    )
    return Done()
