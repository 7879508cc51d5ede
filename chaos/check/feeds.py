"""G6: each seat was told all that the log has for it, once and in order, and nothing else."""

from collections.abc import Iterator
from itertools import zip_longest

from chaos.check.record import Game, Json, Record, Violation, Violations


def feeds(record: Record) -> Violations:
    seats = {(game.id, player) for game in record.games.values() for player in game.seats}
    for game_id, player in sorted({*seats, *record.feeds}):
        game, told = record.game(game_id), record.feeds.get((game_id, player), [])
        whose = f"the feed of player {player} in game {game_id}"
        last = 0
        for it in told:
            cursor = int(it["id"])
            if cursor != last + 1:
                rule = "gap in a feed" if cursor > last else "repeat in a feed"
                yield Violation(rule, f"{whose} has {cursor} after {last}")
            last = cursor
        owed = _owed(game, game.seats.get(player, ""))
        for number, (it, due) in enumerate(zip_longest(told, owed), 1):
            if not it:
                if game.end:  # else the run was cut short, which is told elsewhere
                    yield Violation("gap in a feed", f"{whose} stops short of item {number}")
                break
            item = it["item"]
            if not due or due != (item["type"], {name: item["data"].get(name) for name in due[1]}):
                yield Violation("feed differs", f"{whose} has {item}, and the log {due}")
                break


def _owed(game: Game, gothi: str) -> Iterator[tuple[str, Json]]:
    """A seat's items as docs/api.md lists them, with the fields that the log settles."""
    held: dict[str, Json] = {}
    started = False
    for event in game.events:
        data = event.data
        if event.kind in ("turn.reconciled", "intel.gathered", "report.written"):
            held[event.kind] = data
        elif event.kind in ("phase.started", "game.ended"):
            if not started:
                started = True
                yield "game.started", {"you": gothi, "seed_hash": game.start.get("seed_hash")}
            if len(held) == 3:
                yield from _results(held, gothi)
                held = {}
            yield event.kind, data
        elif event.kind == "phase.extended":
            yield event.kind, data
        elif event.kind == "orders.submitted" and data["gothi"] == gothi:
            yield "orders.accepted", {"turn": data["turn"], "sheet": data["sheet"]}
        elif event.kind == "message.sent" and gothi in data["readers"]:
            line = {name: data[name] for name in ("sender", "recipient", "text", "turn")}
            yield "message.delivered", line


def _results(held: dict[str, Json], gothi: str) -> Iterator[tuple[str, Json]]:
    outcome = held["turn.reconciled"]["outcome"]
    headline = held["report.written"]["prose"]["headline"]
    yield "report.published", {"turn": outcome["turn"], "headline": headline}
    board = outcome["position"]["longhouses"]  # nobody has the rank to hide a fall in so few turns
    yield "board.updated", {"turn": outcome["turn"], "longhouses": board}
    if finding := held["intel.gathered"]["findings"].get(gothi):
        yield "intel.delivered", finding
