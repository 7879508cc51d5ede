"""G2 and G3 in the log: each turn happens once, in order, and with the sheets that were sent."""

from chaos.check.record import Event, Game, Json, Record, Violation, Violations, is_met

_ONCE_A_TURN = {
    "turn.closed": "closed",
    "turn.reconciled": "reconciled",
    "intel.gathered": "gathered",
    "report.written": "reported",
}
_TAKEN_IN = {
    "orders.submitted": ("open_comms", "order_entry"),
    "message.sent": ("open_comms",),
    **dict.fromkeys(_ONCE_A_TURN, ("reconciliation",)),
}


def turn_of(event: Event) -> int:
    return int((event.data.get("outcome") or event.data.get("account") or event.data)["turn"])


def once_each(record: Record) -> Violations:
    for game in record.games.values():
        for kind in ("game.started", "game.ended"):
            if len(game.all(kind)) > 1:
                yield Violation(f"{kind.removeprefix('game.')} twice", f"game {game.id}")
        for kind, done in _ONCE_A_TURN.items():
            turns = [turn_of(event) for event in game.all(kind)]
            for turn in sorted({it for it in turns if turns.count(it) > 1}):
                yield Violation(f"{done} twice", f"turn {turn} of game {game.id}")
            for turn in range(1, turn_of(game.end) + 1 if game.end else 0):
                if turn not in turns:
                    yield Violation(f"not {done}", f"turn {turn} of game {game.id}")


def in_order(record: Record) -> Violations:
    for game in record.games.values():
        now: tuple[int, str] | None = None
        for event in game.events:
            if event.kind == "phase.started":
                if (begun := (event.data["turn"], event.data["phase"])) != _after(game, now):
                    yield Violation("phase out of order", f"{begun} follows {now}: {event}")
                now = begun
            elif event.kind == "game.ended":
                now = (0, "the end")
            elif event.kind in _TAKEN_IN:
                its_time = [(turn_of(event), phase) for phase in _TAKEN_IN[event.kind]]
                if now not in its_time:
                    yield Violation("outside its phase", f"{event} is in {now}")


def _after(game: Game, now: tuple[int, str] | None) -> tuple[int, str] | None:
    turn, phase = now or (0, "solitary_analysis")
    has_order_entry = game.start.get("terms", {}).get("phases", {}).get("order_entry")
    return {
        "open_comms": (turn, "order_entry" if has_order_entry else "reconciliation"),
        "order_entry": (turn, "reconciliation"),
        "reconciliation": (turn, "solitary_analysis"),
        "solitary_analysis": (turn + 1, "open_comms"),
    }.get(phase)


def sheets_used(record: Record) -> Violations:
    """A player sends a sheet only when the one before is settled, so their order is known."""
    acknowledged: dict[tuple[str, int], dict[str, Json]] = {}
    for attempts in record.commands:
        sheet = attempts[0]
        if sheet["op"] == "sheet" and any(map(is_met, attempts)):
            gothi = record.game(sheet["game"]).seats.get(sheet["player"], "")
            acknowledged.setdefault((sheet["game"], sheet["turn"]), {})[gothi] = sheet["body"]
    for game in record.games.values():
        for event in game.all("turn.reconciled"):
            turn, used = turn_of(event), event.data["outcome"]["sheets"]
            of_bots = {
                it.data["gothi"]: it.data["sheet"]
                for it in game.all("orders.submitted")
                if it.data["turn"] == turn and it.data["gothi"] not in game.seats.values()
            }
            last = acknowledged.get((game.id, turn), {}) | of_bots
            for gothi in sorted({*used, *last}):
                if used.get(gothi) != last.get(gothi):
                    detail = f"{event} has {used.get(gothi)} for {gothi}, not {last.get(gothi)}"
                    yield Violation("wrong sheet used", detail)
