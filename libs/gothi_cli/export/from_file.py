"""An export that one has, or logs of single games, as a source."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from gothi_cli.export.source import Game, is_a
from gothi_cli.failure import Failure
from gothi_cli.logs.chains import parts_in
from gothi_cli.logs.faults import Differs
from gothi_cli.logs.parts import Export, Log
from gothi_cli.logs.reading import event_in
from gothi_events.envelope import Event, is_id
from gothi_events.export import Header
from gothi_events.game import GameStarted, SeatReassigned
from gothi_events.selection import Selection
from gothi_events.terms import KINDS_WITH_COINS

_OF_LONE_LOGS = Header(source="file", selection={})


class FromFile:
    """It is read once, from its start. Games that are `to_be_sealed` need their ledger entries."""

    def __init__(self, file: str, *, to_be_sealed: bool) -> None:
        self._to_be_sealed = to_be_sealed
        parts = parts_in(file)
        first = next(parts)
        self._export = _export_of(first)
        self._parts = chain([first], parts)

    def open(self, asked: Selection) -> tuple[Header, Selection]:
        header = self._export.header if self._export else _OF_LONE_LOGS
        if asked.player and header.source != "simulation":
            asked = asked.but(player=asked.player.lower())
            if not is_id(asked.player or ""):
                raise Failure(
                    "An export has no names, so with --from, --player takes an id. "
                    "GET /api/v1/players?name=NAME tells it."
                )
        return header.model_copy(update={"selection": _narrowed(header, asked)}), asked

    def games(self, selection: Selection) -> Iterator[Game]:
        for part in self._parts:
            if _export_of(part) is not self._export:
                raise Failure("--from takes one export, and another, or a lone log, follows it.")
            if isinstance(part, Log) and _is_selected(part, selection):
                lone = self._to_be_sealed and not self._export
                if lone and part.lines[0]["data"]["kind"] in KINDS_WITH_COINS:
                    raise Failure(
                        f"Game {part.id:.60} was played for coins, and a lone log lacks its "
                        "ledger entries. Export it from its server."
                    )
                yield Game(part.lines, part.ledger, part.policies)


def _export_of(part: Log | Export) -> Export | None:
    return part if isinstance(part, Export) else part.export


def _event_of(log: Log, index: int) -> Event:
    try:
        return event_in(log.lines[index])
    except Differs as cause:
        raise log.broken_at(index, cause) from None


def _is_selected(log: Log, asked: Selection) -> bool:
    start, end = _event_of(log, 0).data, _event_of(log, len(log.lines) - 1)
    assert isinstance(start, GameStarted)
    players = [it.player for it in start.seats.values()]
    for index, line in enumerate(log.lines if asked.player else ()):
        if is_a(line, "seat.reassigned"):
            change = _event_of(log, index).data
            assert isinstance(change, SeatReassigned)
            players.append(change.occupant.player)
    return (
        asked.spans(end.time)
        and asked.kind in (None, start.kind)
        and asked.format in (None, start.terms.format)
        and asked.player in (None, *players)
    )


def _narrowed(header: Header, asked: Selection) -> dict[str, Any]:
    """As its server would have written it, if one selection can say both."""
    before, more = header.selection, asked.written()
    if not more:
        return before
    agree = all(before.get(it, more[it]) == more[it] for it in more.keys() - {"since", "until"})
    if header.source == "server" and agree:
        with suppress(ValueError):  # the two ranges do not meet
            both = Selection.model_validate(before), asked
            since = max((it.since for it in both if it.since), default=None)
            until = min((it.until for it in both if it.until), default=None)
            one = Selection.model_validate(before | more | {"since": since, "until": until})
            return one.written() | {k: v for k, v in before.items() if k not in one.written()}
    return before | {"filters": [*before.get("filters", ()), more]}
