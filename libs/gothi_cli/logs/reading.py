"""The games in a file, one at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from gothi_cli.files import json_values, read_text
from gothi_events.envelope import Event
from gothi_events.export import END, HEADER, SEAL, Entry
from gothi_events.game_log import TRAILER


@dataclass(frozen=True, slots=True)
class GameLog:
    """`events` go from `game.started` to `game.ended`. A lone log has no ledger and no policies."""

    id: str
    events: Sequence[Event]
    hash: str
    ledger: Sequence[Entry] = ()
    policies: Mapping[str, str] = field(default_factory=dict)


def games_in(file: str) -> Iterator[GameLog]:
    """Of an export, or of one game's log. A file that is not whole raises `Failure`."""
    events: list[Event] = []
    in_export = False
    for parsed in json_values(read_text(file)):
        line = parsed.value
        if line["type"] in (HEADER, END):
            in_export = True
        elif line["type"] == SEAL:
            ledger = [Entry.model_validate(it) for it in line["ledger"]]
            yield GameLog(line["subject"], events, line["log"], ledger, line.get("policies", {}))
            events = []
        elif line["type"] != TRAILER:
            events.append(Event.from_parsed(line))
        elif not in_export:
            yield GameLog(line["subject"], events, line["hash"])
