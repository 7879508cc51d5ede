"""G5: no answer is older than what its client had been told, and every refusal has its reason."""

from chaos.check.record import (
    Event,
    Json,
    Record,
    Violation,
    Violations,
    code_of,
    is_in_doubt,
    is_met,
    is_refused,
    named,
)

_PHASES = ("open_comms", "order_entry", "reconciliation", "solitary_analysis")
_TOO_LATE = ("late", "wrong_turn", "game_over", "phase_over", "comms_closed")


def views(record: Record) -> Violations:
    acknowledged: dict[tuple[str, str], list[Json]] = {}
    for request in filter(
        is_met, record.requests("sheet", "message", "game", "messages", "report")
    ):
        seat = request["game"], request["player"]
        if request["op"] in ("sheet", "message"):
            acknowledged.setdefault(seat, []).append(request)
            continue
        told = [it["item"] for it in record.feeds.get(seat, ()) if it["at"] < request["sent"]]
        done = [it for it in acknowledged.get(seat, ()) if it["at"] < request["sent"]]
        lacks = {"game": _game_lacks, "messages": _comm_lacks, "report": _report_lacks}
        if lack := lacks[request["op"]](request, told, done):
            yield Violation("went back", f"the answer to {named(request)} lacks {lack}")


def _game_lacks(request: Json, told: list[Json], done: list[Json]) -> str | None:
    view = request["answer"]
    if told and int(view["cursor"]) < int(told[-1]["cursor"]):
        return f"item {told[-1]['cursor']} of his feed"
    sheets = [it for it in done if it["op"] == "sheet" and it["turn"] == view["turn"]]
    if sheets and view["phase"] in _PHASES[:2] and view["you"]["sheet"] != sheets[-1]["body"]:
        return f"his sheet {sheets[-1]['key']}"
    return None


def _comm_lacks(request: Json, told: list[Json], done: list[Json]) -> str | None:
    lines = [it["data"] for it in told if it["type"] == "message.delivered"]
    lines += [it["answer"] for it in done if it["op"] == "message"]
    shown = [it["text"] for it in request["answer"]["items"]]
    for line in lines:
        if request["partner"] in (line["sender"], line["recipient"]) and line["text"] not in shown:
            return f"the line {line['text']!r}"
    return None


def _report_lacks(request: Json, told: list[Json], _: list[Json]) -> str | None:
    for news in (it["data"] for it in told if it["type"] == "report.published"):
        if news["turn"] == request["turn"] and news["headline"] != request["answer"]["headline"]:
            return f"the headline {news['headline']!r}"
    return None


def refusals(record: Record) -> Violations:
    """The players ask only for what they have been told is there, so only time can refuse them."""
    for request in filter(is_refused, record.entries("request")):
        if not _has_reason(record, request):
            detail = f"{named(request)} got {request['status']} {code_of(request)}"
            yield Violation("refused with no reason", detail)


def _has_reason(record: Record, request: Json) -> bool:
    code = code_of(request)
    if request["op"] == "sign_up":
        same = (it for it in record.requests("sign_up") if it["body"] == request["body"])
        return code == "name_taken" and any(map(is_in_doubt, same))
    if request["op"] == "roll_call":  # they answer until their game appears
        return code == "no_roll_call"
    if request["op"] not in ("sheet", "message", "ready"):
        return False
    before = [it for it in record.game(request["game"]).events if it.time <= request["at"]]
    if code in _TOO_LATE:
        return any(_ends_its_time(event, request) for event in before)
    if code in ("no_comm", "comm_disrupted") and request["op"] == "message":
        outcomes = [it.data["outcome"] for it in before if it.kind == "turn.reconciled"]
        gothi = record.game(request["game"]).seats.get(request["player"])
        ends = {gothi, request["body"].get("recipient")}
        return any(_is_cut(it, ends) for it in outcomes if it["turn"] >= request["turn"] - 1)
    return False


def _ends_its_time(event: Event, request: Json) -> bool:
    if event.kind != "phase.started":
        return event.kind == "game.ended"
    last = {"sheet": "order_entry", "message": "open_comms"}.get(request["op"])
    its_last = request["turn"], _PHASES.index(last or request["body"]["phase"])
    return (event.data["turn"], _PHASES.index(event.data["phase"])) > its_last


def _is_cut(outcome: Json, ends: set[str | None]) -> bool:
    position = outcome["position"]
    comms = [set(it["between"]) for it in position["comms"]]
    return ends not in comms or ends in map(set, position["disrupted"])
