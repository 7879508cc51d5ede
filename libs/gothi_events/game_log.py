"""The exported log of a game: JSON Lines, numbered, hash-chained, and closed by a trailer."""

from typing import Any

from gothi_events.conduct import CONDUCT
from gothi_events.envelope import Event
from gothi_events.game import MessageSent
from gothi_events.requests import LogAccess
from gothi_events.rpc import digest
from gothi_rules.names import pair

TRAILER = "gothi.log.end.v1"

# An allow-list: a body's hash, for one, would let a reader test guesses at a withheld line.
_EXPORTED = ("specversion", "id", "source", "type", "subject", "time", "causeid", "data")


def is_exported(topic: str) -> bool:
    """A mute is private for ever, and a stopped line accuses a player whom no jury has heard."""
    return topic != CONDUCT


def link(previous: str, line: dict[str, Any]) -> str:
    """A line's `hash`: of the line before it and of all else in this one."""
    return digest([previous, {key: value for key, value in line.items() if key != "hash"}])


def log_trailer(game: str, count: int, last_hash: str) -> dict[str, Any]:
    return {"type": TRAILER, "subject": game, "count": count, "hash": last_hash}


class LogWriter:
    """Turns a game's stored events, in order, into the lines of its export."""

    def __init__(self, game: str, access: LogAccess) -> None:
        self._game = game
        self._access = access
        self._ids: set[str] = set()
        self._count = 0
        self._hash = ""

    def line(self, stored: dict[str, Any]) -> dict[str, Any]:
        """The event in the version in which it was stored, less what this reader may not have."""
        self._count += 1
        line = {"number": self._count} | {key: stored[key] for key in _EXPORTED if key in stored}
        if line.get("causeid") not in self._ids:
            line.pop("causeid", None)
        self._ids.add(stored["id"])
        if not self._access.all_chat and self._withheld(Event.from_parsed(stored)):
            line["data"] = stored["data"] | {"text": None}
        self._hash = line["hash"] = link(self._hash, line)
        return line

    def trailer(self) -> dict[str, Any]:
        return log_trailer(self._game, self._count, self._hash)

    def _withheld(self, event: Event) -> bool:
        line = event.data
        return isinstance(line, MessageSent) and not any(
            it.between == pair(line.sender, line.recipient) and it.first_turn <= line.turn <= turn
            for turn, publications in self._access.printed.items()
            for it in publications
        )
