"""The exported log of a game: JSON Lines, numbered, hash-chained, and closed by a trailer."""

import json
import re
from hashlib import sha256
from typing import Any

import orjson

from gothi_events import game as facts
from gothi_events.conduct import CONDUCT
from gothi_events.envelope import Event
from gothi_events.requests import LogAccess
from gothi_events.rpc import digest
from gothi_rules.names import pair

TRAILER = "gothi.log.end.v1"

# An allow-list: a body's hash, for one, would let a reader test guesses at a withheld line.
_EXPORTED = ("specversion", "id", "source", "type", "subject", "time", "causeid", "data")

WITHOUT_FRACTIONS = frozenset(
    it.TYPE
    for it in (
        facts.PhaseStarted,
        facts.ReadinessDeclared,
        facts.OrdersSubmitted,
        facts.MessageSent,
        facts.TurnClosed,
        facts.TurnReconciled,
        facts.IntelGathered,
        facts.ReportWritten,
    )
)
"""The common events that orjson may hash. It spells some fractions otherwise than `digest`."""

_BEYOND_ASCII = re.compile("[\x7f-\U0010ffff]+")
_MESSAGE = facts.MessageSent.TYPE.rstrip("0123456789")


def is_exported(topic: str) -> bool:
    """A mute is private for ever, and a stopped line accuses a player whom no jury has heard."""
    return topic != CONDUCT


def link(previous: str, line: dict[str, Any]) -> str:
    """A line's `hash`: of the line before it and of all else in this one."""
    rest = line.copy()
    rest.pop("hash", None)
    if rest.get("type") not in WITHOUT_FRACTIONS:
        return digest([previous, rest])
    try:
        canonical = orjson.dumps([previous, rest], option=orjson.OPT_SORT_KEYS)
    except orjson.JSONEncodeError:  # half a character, a huge number or deep nesting
        return digest([previous, rest])
    if not canonical.isascii() or b"\x7f" in canonical:
        canonical = _BEYOND_ASCII.sub(_escaped, canonical.decode()).encode()
    return sha256(canonical).hexdigest()


def _escaped(found: re.Match[str]) -> str:
    return json.dumps(found[0])[1:-1]


def encoded(line: dict[str, Any]) -> bytes:
    """A line as it is written, with its line feed, and with nothing else that ends a line."""
    written = orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)
    if not written.isascii():
        for end in "\x85\u2028\u2029":
            written = written.replace(end.encode(), b"\\u%04x" % ord(end))
    return written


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
        is_private = not self._access.all_chat and stored["type"].startswith(_MESSAGE)
        if is_private and self._withheld(Event.from_parsed(stored)):
            line["data"] = stored["data"] | {"text": None}
        self._hash = line["hash"] = link(self._hash, line)
        return line

    def trailer(self) -> dict[str, Any]:
        return log_trailer(self._game, self._count, self._hash)

    def _withheld(self, event: Event) -> bool:
        line = event.data
        return isinstance(line, facts.MessageSent) and not any(
            it.between == pair(line.sender, line.recipient) and it.first_turn <= line.turn <= turn
            for turn, publications in self._access.printed.items()
            for it in publications
        )
