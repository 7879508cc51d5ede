"""Comparing what a log says with what the replay gives."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

import orjson
from pydantic import BaseModel

from gothi_cli.logs.faults import Differs

_sorted_json = partial(orjson.dumps, option=orjson.OPT_SORT_KEYS)


def is_written_as(value: BaseModel, parsed: object) -> bool:
    """Whether parsed JSON has just this value's fields. If not, it may still mean the same."""
    try:
        return _sorted_json(value, _plain) == _sorted_json(parsed)
    except orjson.JSONEncodeError:  # a huge number, or deep nesting
        return False


def _plain(value: object) -> object:
    return str(value) if type(value) is Decimal else value.__dict__


def same(logged: BaseModel, replayed: BaseModel, *ignored: str) -> None:
    """Raise `Differs` with the first place at which they differ."""
    if logged is replayed or logged.__dict__ == replayed.__dict__:
        return
    one, other = (it.model_dump(mode="json", exclude={*ignored}) for it in (logged, replayed))
    for place, was, should_be in _differences("", one, other):
        raise Differs(
            f"{place[1:]} is {was!r:.120} in the log, and {should_be!r:.120} in the replay"
        )


def _differences(place: str, one: object, other: object) -> Iterator[tuple[str, object, object]]:
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            yield from _differences(f"{place}.{key}", one.get(key), other.get(key))
    elif one != other:
        yield place, one, other
