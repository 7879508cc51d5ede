"""Comparing what a log says with what the replay gives."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from gothi_cli.logs.faults import Differs


def as_json(value: BaseModel) -> dict[str, Any]:
    written: dict[str, Any] = value.__pydantic_serializer__.to_python(value, mode="json")
    return written


def same(logged: BaseModel, replayed: BaseModel, *ignored: str) -> None:
    """Raise `Differs` with the first place at which they differ."""
    if logged is replayed or logged.__dict__ == replayed.__dict__:
        return
    one, other = as_json(logged), as_json(replayed)
    for key in ignored:
        one[key] = other[key] = None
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
