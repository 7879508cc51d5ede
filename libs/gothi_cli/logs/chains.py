"""Following the numbers, counts and hashes of the logs and exports in a file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from gothi_cli.failure import Failure
from gothi_cli.logs.faults import Broken, Differs, event_named, expect, worded
from gothi_cli.logs.parts import CHANGED, Changed, Export, Line, Log
from gothi_cli.logs.stream import NotJson, values_in
from gothi_cli.text import IsParquet, OnRead, name_of
from gothi_events.export import END, HEADER, SEAL, Entry, Header
from gothi_events.game_log import TRAILER, link, log_trailer

__all__ = ["Export", "Line", "Log", "parts_in"]


class _Seal(BaseModel):
    ledger: list[Entry]
    policies: dict[str, str] = {}


def parts_in(file: str, on_read: OnRead | None = None) -> Iterator[Log | Export]:
    """Each game, and after its games each export. Raises `Broken` at the first fault."""
    reader, place, line = _Reader(), 0, None
    try:
        if file != "-" and any(Path(file).glob("*.parquet")):
            raise IsParquet
        for place, line in values_in(file, on_read):
            try:
                part = reader.take(line, place)
            except (Differs, ValidationError, RecursionError) as cause:
                raise Broken(reader.named(line), place, worded(cause)) from None
            if part:
                yield part
    except NotJson as fault:
        raise Broken(reader.named(None), fault.line, fault) from None
    except IsParquet:
        raise Failure(
            f"{name_of(file, capital=True)} holds Parquet tables, which lack the events and their "
            "hashes. Give the JSON Lines of the same games: run `gothi export` without --parquet."
        ) from None
    reader.finish(line, place)


class _Reader:
    def __init__(self) -> None:
        self.log: Log | None = None
        self.export: Export | None = None
        self._last_game = ""
        self._exports = 0

    def take(self, line: Any, place: int) -> Log | Export | None:
        if type(line) is not dict or "hash" not in line or type(line.get("type")) is not str:
            raise Differs(_stranger(line))
        kind, log = line["type"], self.log
        if log and log.closed:
            expect(kind == SEAL, "the game before it has no seal")
            return self._seal(log, line, place)
        if "number" in line:
            self._event(line, place)
            return None
        if kind == TRAILER:
            return self._close(line)
        expect(kind.startswith("gothi.export."), _stranger(line))
        expect(kind in (HEADER, SEAL, END), "this version does not know that. A later Gothi may")
        expect(not log, "the log before it is cut: it has no trailer")
        if kind == HEADER:
            expect(not self.export, "the export before it is cut: it has no end")
            self._exports += 1
            self.export = Export(Header.model_validate(line), self._exports, _linked("", line))
            return None
        expect(bool(self.export), "it is part of an export whose header is missing")
        expect(kind == END, "its game's log is missing")
        return self._end(line)

    def _event(self, line: Line, place: int) -> None:
        log = self.log = self.log or Log(str(line.get("subject")), self.export)
        if type(number := line["number"]) is not int:
            raise Differs(f"it was changed: {number!r:.40} is not how its number is written")
        if number != len(log.lines) + 1:
            raise Differs(f"its number is {number!r:.40}: an event is missing or moved")
        if line.get("subject") != log.id:
            raise Differs("it belongs to another game")
        log.hash = link(log.hash, line)
        log.lines.append(line)
        log.places.append(place)
        if line["hash"] != log.hash:
            raise Changed(log)

    def _close(self, trailer: Line) -> Log | None:
        log = self.log
        if not log:
            raise Differs("no events come before it")
        count, counted = len(log.lines), trailer.get("count")
        expect(counted == count, f"it counts {counted!r:.40} events, and there are {count}")
        fits = trailer == log_trailer(log.id, count, log.hash) and counted is not True
        expect(fits, "its hash or its game is not that of the events before it")
        if not log.lines[0]["type"].startswith("gothi.game.started."):
            raise log.broken_at(0, "a log begins with the start of its game")
        expect(log.lines[-1]["type"].startswith("gothi.game.ended."), "the game has not ended")
        log.closed = True
        return None if self.export else self._finished(log)

    def _seal(self, log: Log, line: Line, place: int) -> Log:
        export = self.export
        assert export
        games, count = export.games + 1, export.count + len(log.lines)
        is_its_own = (line.get("subject"), line.get("log")) == (log.id, log.hash)
        expect(is_its_own, "it seals another log: the game before it was changed or put in")
        expect(
            line.get("games") == games,
            f"it is that of game number {line.get('games')!r:.40}, and this is number {games}: "
            "a game is missing, doubled, moved or from another export",
        )
        expect(
            line.get("count") == count and line["hash"] == link(export.hash, line),
            "it does not follow from the seal before it: it was changed, or is from another export",
        )
        seal = _Seal.model_validate(line)
        log.ledger, log.policies, log.sealed_on = seal.ledger, seal.policies, place
        export.games, export.count, export.hash = games, count, line["hash"]
        return self._finished(log)

    def _finished(self, log: Log) -> Log:
        self.log, self._last_game = None, log.id
        return log

    def _end(self, line: Line) -> Export:
        export = self.export
        assert export
        for key, things, found in (
            ("games", "games", export.games),
            ("count", "events", export.count),
        ):
            counted = line.get(key)
            expect(counted == found, f"it counts {counted!r:.40} {things}, and there are {found}")
        export.hash = _linked(export.hash, line)
        self.export = None
        return export

    def named(self, line: Any) -> str:
        """What this line is, or else what was due."""
        kind, log = line.get("type") if isinstance(line, dict) else None, self.log
        if kind in (HEADER, END):
            return f"the export's {'header' if kind == HEADER else 'end'}"
        if kind in (SEAL, TRAILER):
            game = log.id if log else str(line.get("subject"))
            return f"the {'seal' if kind == SEAL else 'trailer'} of game {game:.60}"
        if log and not log.closed:
            return event_named(len(log.lines) + 1, line, log.id)
        if isinstance(line, dict) and "number" in line:
            return event_named(1, line, str(line.get("subject")))
        if log:
            return f"the seal of game {log.id:.60}"
        if self._last_game:
            return f"what follows game {self._last_game:.60}"
        return "what follows the export's header" if self.export else "event 1"

    def finish(self, last: Any, place: int) -> None:
        if self.log and not self.log.closed:
            cause = "the log is cut after it, with no count and hash"
            raise self.log.broken_at(len(self.log.lines) - 1, cause)
        if self.export:
            raise Broken(self.named(last), place, "the export is cut after it, with no end")
        if not place:
            raise Broken("the array", 1, "it has no events")


def _linked(previous: str, line: Line) -> str:
    found = link(previous, line)
    expect(line["hash"] == found, CHANGED)
    return found


def _stranger(line: Any) -> str:
    if isinstance(line, dict) and line.keys() >= {"status", "code", "detail"}:
        return f"it is the server's refusal, not a log: {line['detail']!s:.200}"
    return "it is not a line of an exported log, as `gothi export` or GET /games/{id}/log gives it"
