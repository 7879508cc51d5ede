"""The games in a file, one at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from gothi_cli.logs.chains import Line, Log, parts_in
from gothi_cli.logs.faults import Differs, worded
from gothi_cli.text import OnRead
from gothi_events.envelope import Event
from gothi_events.export import Entry, Header


@dataclass(frozen=True, slots=True)
class GameLog:
    """`events` go from `game.started` to `game.ended`.

    `header` is that of the game's export. A lone log has none, no ledger and no policies.
    """

    id: str
    events: Sequence[Event]
    hash: str
    ledger: Sequence[Entry] = ()
    policies: Mapping[str, str] = field(default_factory=dict)
    header: Header | None = None


def games_in(file: str, on_read: OnRead | None = None) -> Iterator[GameLog]:
    """Of any logs and exports, one after another. It checks their hashes, but replays nothing.

    A file that is not whole raises `Failure` when its fault is reached, so read to the end.
    """
    for part in parts_in(file, on_read):
        if isinstance(part, Log):
            yield game_of(part)


def game_of(log: Log) -> GameLog:
    events: list[Event] = []
    try:
        for line in log.lines:
            events.append(event_in(line))
    except Differs as cause:
        raise log.broken_at(len(events), cause) from None
    header = log.export.header if log.export else None
    return GameLog(log.id, events, log.hash, log.ledger, log.policies, header)


def event_in(line: Line) -> Event:
    try:
        return Event.from_parsed(line)
    except (ValueError, RecursionError) as error:
        raise Differs(f"it is no event: {worded(error)}") from None
