"""What the three sources give."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol

from gothi_events.export import Entry, Header
from gothi_events.game_log import log_trailer
from gothi_events.selection import Selection

Line = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Game:
    """`lines` are its log, without the trailer."""

    lines: Sequence[Line]
    ledger: Sequence[Entry] = ()
    policies: Mapping[str, str] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return str(self.lines[0]["subject"])

    @property
    def hash(self) -> str:
        return str(self.lines[-1]["hash"])

    @property
    def ended_at(self) -> datetime:
        return datetime.fromisoformat(self.lines[-1]["time"])

    @property
    def trailer(self) -> Line:
        return log_trailer(self.id, len(self.lines), self.hash)


def is_a(line: Line, kind: str) -> bool:
    """In whatever version."""
    return bool(line["type"].startswith(f"gothi.{kind}.v"))


class Source(Protocol):
    def open(self, asked: Selection) -> tuple[Header, Selection]:
        """The export's header, and the selection that gives its games whenever it is asked for."""

    def games(self, selection: Selection) -> Iterator[Game]: ...
