"""What a file of games is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gothi_cli.logs.faults import Broken, event_named
from gothi_events.export import Entry, Header

Line = dict[str, Any]
CHANGED = "it was changed: its hash is not that of its contents"


@dataclass(slots=True)
class Export:
    """What has been read of an export. It is handed out when its end has been checked."""

    header: Header
    number: int
    """Its place among the exports of the file, from 1."""
    hash: str
    games: int = 0
    count: int = 0


@dataclass(slots=True)
class Log:
    """One game's lines, whose hashes hold. `places` has the file's line for each."""

    id: str
    export: Export | None
    lines: list[Line] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    hash: str = ""
    closed: bool = False
    ledger: Sequence[Entry] = ()
    policies: Mapping[str, str] = field(default_factory=dict)
    sealed_on: int = 0

    def broken_at(self, index: int, cause: object) -> Broken:
        named = event_named(index + 1, self.lines[index], self.id)
        return Broken(named, self.places[index], cause)

    def broken_seal(self, cause: object) -> Broken:
        return Broken(f"the seal of game {self.id:.60}", self.sealed_on, cause)


class Changed(Broken):
    """An event's hash is not that of its contents. `log` goes up to and with that event."""

    def __init__(self, log: Log) -> None:
        super().__init__(
            event_named(len(log.lines), log.lines[-1], log.id), log.places[-1], CHANGED
        )
        self.log = log
