"""Lists across keys, a page at a time. A page costs the same however deep in the list it is."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Awaitable, Callable, Sequence
from math import isfinite
from typing import Any, NamedTuple, TypeVar

from pydantic_core import from_json, to_json
from sqlalchemy import ColumnElement, Executable, Integer, Select, literal, tuple_
from sqlalchemy.types import BigInteger

from gothi_events.rpc import Refused

ROWS_A_PAGE = 25
Item = TypeVar("Item")


class RowPage(NamedTuple):
    rows: list[Any]
    next: str | None


async def page_of(
    select: Callable[[Executable], Awaitable[list[Any]]],
    query: Select[*tuple[Any, ...]],
    order: Sequence[ColumnElement[Any]],
    after: str | None,
    *,
    descending: bool = False,
    limit: int = ROWS_A_PAGE,
) -> RowPage:
    """The rows that follow a cursor, in an order in which no two are equal.

    The cursor is the last row's values in `order`, so they must be such as the viewer may know.
    """
    if after:
        place, last = tuple_(*order), tuple_(*_values(after, order))
        query = query.where(place < last if descending else place > last)
    query = query.add_columns(*(it.label(f"order_{n}") for n, it in enumerate(order)))
    query = query.order_by(*(it.desc() if descending else it for it in order))
    rows = await select(query.limit(limit + 1))
    page = [tuple(row)[: -len(order)] for row in rows[:limit]]
    if len(rows) <= limit:
        return RowPage(page, None)
    cursor = urlsafe_b64encode(to_json(tuple(rows[limit - 1])[-len(order) :]))
    return RowPage(page, cursor.decode().rstrip("="))


def newest_of(items: Sequence[Item], after: str | None) -> tuple[list[Item], str | None]:
    """A page, from the end, of a list in memory that grows only there. The cursor is a length."""
    end = min(count_in(after), len(items)) if after else len(items)
    start = max(end - ROWS_A_PAGE, 0)
    return list(reversed(items[start:end])), str(start) if start else None


def count_in(cursor: str | None) -> int:
    """A cursor that counts the items of a list."""
    if cursor and not re.fullmatch("[0-9]{1,9}", cursor):
        raise bad_cursor()
    return int(cursor or 0)


def bad_cursor() -> Refused:
    return Refused(422, "bad_cursor", "`after` must be the `next` of an earlier page.")


def _values(cursor: str, order: Sequence[ColumnElement[Any]]) -> list[ColumnElement[Any]]:
    try:
        values = from_json(urlsafe_b64decode(cursor + "=="))
        return [_fitting(value, column) for value, column in zip(values, order, strict=True)]
    except (ValueError, TypeError, OverflowError):
        raise bad_cursor() from None


def _fitting(value: object, column: ColumnElement[Any]) -> ColumnElement[Any]:
    kind = column.type.python_type
    if kind is str and isinstance(value, str) and "\0" not in value:
        return literal(value, column.type)
    if kind is float and isinstance(value, int | float) and isfinite(value):
        return literal(float(value), column.type)
    if kind is bool and value in (0, 1):
        return literal(bool(value), column.type)
    if isinstance(column.type, Integer) and isinstance(value, int) and abs(value) < 2**63:
        return literal(value, BigInteger())
    raise ValueError
