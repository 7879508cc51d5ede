"""G2 and G3: what was acknowledged is stored once, and nothing else is stored."""

from collections import Counter, defaultdict

from chaos.check.record import (
    Event,
    Game,
    Json,
    Record,
    Violation,
    Violations,
    is_in_doubt,
    is_met,
    is_refused,
    named,
)


def sheets_and_messages(record: Record) -> Violations:
    """No two of a run's sheets and messages are alike, so each is found by what it says."""
    claimed: set[tuple[str, int]] = set()
    for attempts in record.commands:
        command = attempts[0]
        if command["op"] not in ("sheet", "message"):
            continue
        stored = [it for it in _sent_by(record.game(command["game"]), command) if _is(it, command)]
        claimed.update((event.stream, event.seq) for event in stored)
        if len(stored) > 1:
            yield Violation("stored twice", f"{named(command)}: {stored[0]} and {stored[1]}")
        if not stored and any(map(is_met, attempts)):
            yield Violation("lost", f"{named(command)} was acknowledged, and is not in the log")
        if stored and _was_refused(attempts, stored[0]):
            yield Violation("refused but stored", f"{named(command)} is {stored[0]}")

    for game in record.games.values():
        for event in game.all("orders.submitted") + game.all("message.sent"):
            by_a_person = _author(event) in game.seats.values()
            if by_a_person and (event.stream, event.seq) not in claimed:
                yield Violation("never sent", f"nobody sent {event}")


def _sent_by(game: Game, command: Json) -> list[Event]:
    kind = "orders.submitted" if command["op"] == "sheet" else "message.sent"
    return [it for it in game.all(kind) if _author(it) == game.seats.get(command["player"])]


def _author(event: Event) -> str:
    return str(event.data.get("gothi") or event.data["author"])


def _is(event: Event, command: Json) -> bool:
    if command["op"] == "sheet":
        return bool((event.data["turn"], event.data["sheet"]) == (command["turn"], command["body"]))
    return bool({name: event.data[name] for name in ("recipient", "text")} == command["body"])


def _was_refused(attempts: list[Json], stored: Event) -> bool:
    """A refusal does not use up a key: a message that came late can be taken in the next turn.

    So a refusal is wrong if the command was stored by then, or if no other attempt can have been.
    """
    if not any(is_met(it) or is_in_doubt(it) for it in attempts):
        return True
    return any(is_refused(it) and stored.time < it["at"] for it in attempts)


def repeats(record: Record) -> Violations:
    for attempts in record.commands:
        met = [it for it in attempts if is_met(it)]
        if any(it["answer"] != met[0]["answer"] for it in met):
            yield Violation("answered differently", f"{named(met[0])} has two answers")
    keys = Counter((event.kind, event.key) for event in record.events if event.key)
    for (kind, key), count in keys.items():
        if count > 1:
            yield Violation("stored twice", f"{count} of {kind} have the idempotency key {key}")


def places_at_tables(record: Record) -> Violations:
    """Each table opened, seat taken and place in the queue is in the log once."""
    asked: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    met: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for request in record.requests("table", "seat", "queue"):
        asked[request["op"], request["player"]].add(request["key"])
        if is_met(request):
            met[request["op"], request["player"]].add(request["key"])
    stored = Counter(
        [("table", it.data["creator"]) for it in record.all("table.opened") if it.data["creator"]]
        + [("seat", it.data["player"]) for it in record.all("seat.taken")]
        + [("queue", it.data["player"]) for it in record.all("queue.joined")]
    )
    for place in sorted({*asked, *stored}):
        detail = f"the log has {stored[place]} of `{place[0]}` for player {place[1]}"
        if stored[place] < len(met[place]):
            yield Violation("lost", f"{detail}, and {len(met[place])} were acknowledged")
        if stored[place] > len(asked[place]):
            yield Violation("stored twice", f"{detail}, who sent {len(asked[place])}")
