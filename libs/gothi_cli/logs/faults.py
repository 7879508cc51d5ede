"""Saying where a file of games is wrong, and how."""

from typing import Any

from pydantic import ValidationError

from gothi_cli.failure import Failure
from gothi_rules.reading import explain


class Differs(Exception):
    """A line is not what the ones before it lead to."""


class Broken(Failure):
    """The first fault of a file, with its place."""

    def __init__(self, what: str, line: int, cause: object) -> None:
        super().__init__(f"{what} on line {line}: {str(cause).rstrip('.')}.")


def expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Differs(otherwise)


def event_named(number: int, line: Any, game: str) -> str:
    kind = line.get("type") if isinstance(line, dict) else None
    return f"event {number}{f' ({kind:.60})' if isinstance(kind, str) else ''} of game {game:.60}"


def worded(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return explain(error.errors())
    return "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
