"""The run did all that was planned, and nothing in it failed or was left behind."""

import json
from collections import Counter

from chaos.check.record import Record, Violation, Violations, code_of, named


def whole_run(record: Record) -> Violations:
    for it in record.entries("aborted"):
        yield Violation("run cut short", it["cause"])
    if not record.entries("finished") and not record.entries("aborted"):
        yield Violation("run cut short", "the history has no end")
    for plan in record.entries("plan"):
        done = {"games": len(record.games), "faults": len(record.entries("recovery"))}
        for what, count in done.items():
            if count != plan[what]:
                yield Violation("not as planned", f"{count} {what}, and not {plan[what]}")
    last: Counter[str] = Counter()
    for event in record.events:
        if event.seq != last[event.stream] + 1:
            yield Violation("hole in the log", f"{event} follows {last[event.stream]}")
        last[event.stream] = event.seq


def games_end(record: Record) -> Violations:
    closed = {event.subject for event in record.all("table.closed")}
    for game in sorted({*record.games, *(event.subject for event in record.all("table.opened"))}):
        if not record.game(game).end:
            yield Violation("not ended", f"game {game}")
        elif game not in closed:
            yield Violation("not ended", f"the table of game {game} is still open")
    for event in record.all("handler.parked"):
        yield Violation("parked", f"{event.subject}: {event.data}")


def no_failures(record: Record) -> Violations:
    for request in record.entries("request"):
        if request["status"] >= 500 and code_of(request) != "unavailable":
            detail = f"{named(request)} got {request['status']} {code_of(request)}"
            yield Violation("server error", detail)
    for it in record.entries("stopped"):
        if it["status"]:
            yield Violation("unclean stop", f"{it['victim']} ended with {it['status']} on SIGTERM")
    for replica, lines in record.output.items():
        for line in filter(_is_error, lines):
            yield Violation("error logged", f"{replica}: {line}")


def _is_error(line: str) -> bool:
    """Anything that is not one of our JSON lines is an error that nothing caught."""
    try:
        return json.loads(line)["level"] not in ("debug", "info", "warning")
    except (ValueError, KeyError, TypeError):
        return True
