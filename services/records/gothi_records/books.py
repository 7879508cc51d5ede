"""The record books: a player's scores in them, and their pages."""

from collections.abc import Awaitable, Callable
from decimal import Decimal
from typing import Any

from sqlalchemy import ColumnElement, Executable, ScalarSelect, func, select, tuple_

from gothi_events.api import Page, Person
from gothi_events.records.api import Book, RecordLine
from gothi_events.records.settings import RecordSettings
from gothi_records.career import ALL_TIME, Career
from gothi_records.tables import BOOKS, LINES
from gothi_rules.values import from_millionths, to_millionths
from gothi_runtime.paging import page_of
from gothi_runtime.tables import Rows

Select = Callable[[Executable], Awaitable[list[Any]]]

_PARTS = 1000
_MOST_TURNS = 10**9
"""A score of reliability is its thousandths and then its turns, so that the longer record leads."""


def thousandths(sheets: int, turns: int) -> int:
    """Rounded down: only who has missed nothing has them all."""
    return sheets * _PARTS // turns


def scores(career: Career, season: str, settings: RecordSettings) -> dict[Book, int]:
    standing, tally = career.standing, career.tallies[season]
    if standing.banned or standing.deleted or season in career.forfeits.values():
        return {}
    found: dict[Book, int] = {}
    if tally.rating is not None and tally.rated >= settings.record_min_games:
        found["rating"] = tally.rating
    if tally.wins:
        found["wins"] = tally.wins
    if tally.coins_won and not (season == ALL_TIME and career.forfeits):
        found["coins"] = to_millionths(tally.coins_won)
    if tally.captures:
        found["captures"] = tally.captures
    if tally.turns >= settings.record_min_turns:
        found["reliability"] = thousandths(tally.sheets, tally.turns) * _MOST_TURNS + tally.turns
    return found


def write(rows: Rows, career: Career, season: str, settings: RecordSettings) -> None:
    tally, skill, found = career.tallies[season], career.skill, scores(career, season, settings)
    counts = skill.mu, skill.sigma, tally.games, tally.turns
    rows.put_values(LINES, season, rows.key, *counts, *map(found.get, BOOKS))


def _value(book: Book, score: int) -> Decimal:
    if book == "reliability":
        return Decimal(score // _MOST_TURNS) / _PARTS
    return from_millionths(score) if book == "coins" else Decimal(score)


def _count(season: str, condition: ColumnElement[bool]) -> ScalarSelect[int]:
    return select(func.count()).where(LINES.c.season == season, condition).scalar_subquery()


async def rank_of(ask: Select, book: Book, season: str, score: int) -> int:
    ((ahead,),) = await ask(select(_count(season, LINES.c[book] > score)))
    return int(ahead) + 1


async def page(
    ask: Select, book: Book, season: str, player: str | None = None, after: str | None = None
) -> Page[RecordLine]:
    """Ranks are counted in the index, since each game would change thousands of stored ones."""
    c, score = LINES.c, LINES.c[book]
    listed = c.season == season, score.is_not(None)
    query = select(score, c.player, c.games, c.turns).where(*listed)
    if player and not after:
        his = await ask(select(score, c.player).where(*listed, c.player == player))
        if not his:
            return Page[RecordLine](items=(), next=None)
        query = query.where(
            tuple_(score, c.player) <= tuple_(*his[0], types=[score.type, c.player.type])
        )
    rows, cursor = await page_of(ask, query, [score, c.player], after, descending=True)
    if not rows:
        return Page[RecordLine](items=(), next=None)

    best = rows[0][0]
    lower = [row[0] for row in rows if row[0] < best]
    ((ahead, level),) = await ask(
        select(_count(season, score > best), _count(season, score == best))
    )
    lines = [
        RecordLine(
            rank=1 + ahead + (0 if points == best else level + lower.index(points)),
            player=Person(id=holder, name=None),
            value=_value(book, points),
            games=games,
            turns=turns,
        )
        for points, holder, games, turns in rows
    ]
    return Page[RecordLine](items=tuple(lines), next=cursor)
