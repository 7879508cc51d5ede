import asyncio
import re
from collections.abc import Iterable

from sqlalchemy import select

from gothi_events.althing import TableOpened
from gothi_events.api import Page, Person
from gothi_events.game import GameStarted
from gothi_events.lobby.events import TableReseated
from gothi_events.requests import GetPeople
from gothi_events.rpc import Refused
from gothi_events.subjects import ALTHING, stream_of
from gothi_events.tournaments import requests
from gothi_events.tournaments.api import (
    Tournament,
    TournamentSeat,
    TournamentStanding,
    TournamentTable,
)
from gothi_events.tournaments.events import TableScored
from gothi_runtime.bus import Bus
from gothi_runtime.owner import Owner
from gothi_runtime.paging import bad_cursor, page_of
from gothi_tournaments import scoring, views
from gothi_tournaments.state import Contest
from gothi_tournaments.tables import PARTS, TOURNAMENTS
from gothi_tournaments.texts import Texts

STANDINGS_A_PAGE = 50
TABLES_A_PAGE = 10


def known(contest: Contest | None) -> Contest:
    if contest is None:
        raise Refused(404, "unknown_tournament", "There is no such tournament.")
    return contest


async def _people(bus: Bus, players: Iterable[str]) -> dict[str, Person]:
    return (await bus.ask(GetPeople(players=tuple(set(players))))).people


async def _named(texts: Texts, it: Tournament, people: dict[str, Person]) -> Tournament:
    text = await texts.get(it.director.id, it.id)
    return it.model_copy(update=dict(text) | {"director": people[it.director.id]})


async def shown(texts: Texts, owner: Owner[Contest], key: str, viewer: str | None) -> Tournament:
    contest = known(await owner.state(key))
    director = contest.announced.director
    people = await _people(owner.bus, (director, viewer or director))
    own = {
        "invite": contest.announced.invite if viewer == director else None,
        "you": views.entry(contest, people[viewer]) if viewer else None,
    }
    return await _named(texts, views.public(key, contest).model_copy(update=own), people)


async def tournament(
    texts: Texts, owner: Owner[Contest], request: requests.GetTournament
) -> Tournament:
    return await shown(texts, owner, request.tournament, request.player)


async def tournaments(
    texts: Texts, owner: Owner[Contest], request: requests.ListTournaments
) -> Page[Tournament]:
    c = TOURNAMENTS.c
    query = select(c.item).where(c.status == request.status)
    page = await page_of(owner.select, query, (c.listed_at, c.id), request.after)
    found = [Tournament.model_validate_json(item) for (item,) in page.rows]
    people = await _people(owner.bus, (it.director.id for it in found))
    items = await asyncio.gather(*(_named(texts, it, people) for it in found))
    return Page[Tournament](items=tuple(items), next=page.next)


async def own_tournaments(
    texts: Texts, owner: Owner[Contest], request: requests.ListOwnTournaments
) -> Page[Tournament]:
    c = PARTS.c
    query = select(c.tournament).where(c.player == request.player, c.has_part)
    order = c.announced_at, c.tournament
    page = await page_of(owner.select, query, order, request.after, descending=True)
    items = await asyncio.gather(*(shown(texts, owner, it, request.player) for (it,) in page.rows))
    return Page[Tournament](items=tuple(items), next=page.next)


def _numbers(cursor: str, count: int) -> tuple[int, ...]:
    parts = cursor.split("_")
    if len(parts) != count or not all(re.fullmatch("-?[0-9]{1,18}", it) for it in parts):
        raise bad_cursor()
    return tuple(map(int, parts))


async def standings(
    owner: Owner[Contest], request: requests.ListStandings
) -> Page[TournamentStanding]:
    contest = known(await owner.state(request.tournament))
    after = _numbers(request.after, 4) if request.after else ()
    rest = [it for it in scoring.standings(contest) if (*it.merit, it.number) > after]
    lines, more = rest[:STANDINGS_A_PAGE], len(rest) > STANDINGS_A_PAGE
    people = await _people(owner.bus, (it.player for it in lines))
    return Page[TournamentStanding](
        items=tuple(views.standing(contest, it, people[it.player]) for it in lines),
        next="_".join(map(str, (*lines[-1].merit, lines[-1].number))) if more else None,
    )


async def round_tables(
    owner: Owner[Contest], request: requests.ListRoundTables
) -> Page[TournamentTable]:
    key, contest = request.tournament, known(await owner.state(request.tournament))
    if not 1 <= request.round <= len(contest.rounds):
        raise Refused(404, "unknown_round", "That round has not been drawn.")
    games = list(contest.rounds[request.round - 1].drawn.tables)
    first = max(_numbers(request.after, 1)[0], 0) if request.after else 0
    last = first + TABLES_A_PAGE
    items = await asyncio.gather(*(_table(owner.bus, key, contest, it) for it in games[first:last]))
    return Page[TournamentTable](items=tuple(items), next=str(last) if last < len(games) else None)


async def table(owner: Owner[Contest], request: requests.GetTournamentTable) -> TournamentTable:
    record = await owner.bus.log.last(ALTHING, request.game, TableOpened.TOPIC)
    opened = record.event.data if record else None
    if not isinstance(opened, TableOpened) or not (key := opened.tournament):
        raise Refused(404, "unknown_tournament", "This game is no part of a tournament.")
    return await _table(owner.bus, key, known(await owner.state(key)), request.game)


async def _table(bus: Bus, key: str, contest: Contest, game: str) -> TournamentTable:
    number, its = next((n, it) for n, it in enumerate(contest.rounds, 1) if game in it.drawn.tables)
    scored = its.scores.get(game)
    may_be_known = contest.charter.open_names or its.over_at  # V4
    return TournamentTable(
        tournament=key,
        round=number,
        number=list(its.drawn.tables).index(game) + 1,
        final=its.drawn.final,
        game=game,
        ending=scored.ending if scored else None,
        seats=await _seats(bus, game, scored) if may_be_known else (),
    )


async def _seats(bus: Bus, game: str, scored: TableScored | None) -> tuple[TournamentSeat, ...]:
    start, change = await asyncio.gather(
        bus.log.last(stream_of(game), game, GameStarted.TOPIC),
        bus.log.last(ALTHING, game, TableReseated.TOPIC),
    )
    if not start or not isinstance(started := start.event.data, GameStarted):
        return ()
    people = await _people(bus, (it.player for it in started.seats.values() if not it.bot))
    reseated = change.event.data if change else None
    still_there = reseated.players if isinstance(reseated, TableReseated) else people
    return tuple(
        TournamentSeat(
            gothi=gothi,
            player=people.get(it.player),
            replaced=not it.bot and it.player not in still_there,
            points=scored.points.get(it.player) if scored else None,
        )
        for gothi, it in started.seats.items()
    )
