"""Each fault is planted in the record of a real run, and the checker must name it."""

import json
import lzma
import subprocess
import sys
from copy import deepcopy
from pathlib import Path

import pytest

from chaos.check.record import Record
from chaos.check.verdict import violations

ROOT = Path(__file__).parents[2]
PLANTS = []


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The history and the log of `make chaos ARGS="--games 5 --faults 1"`, packed by xz."""
    folder = tmp_path_factory.mktemp("record")
    for packed in Path(__file__).with_name("record").glob("*.xz"):
        (folder / packed.stem).write_bytes(lzma.decompress(packed.read_bytes()))
    return folder


def plants(rule):
    def register(plant):
        PLANTS.append(pytest.param(plant, rule, id=plant.__name__))
        return plant

    return register


def stored(record, kind, having=lambda data: True):
    """The first event of a kind in a standard game, which has no bots."""
    standard = {it["event"]["subject"] for it in record.log if it["stream"] == "GOTHI_LEDGER"}
    return next(
        line
        for line in record.log
        if line["event"]["type"] == f"gothi.{kind}.v1"
        and line["event"]["subject"] in {*standard, "queue", "queue-blitz"}
        and having(line["event"]["data"])
    )


def data_of(record, kind, having=lambda data: True):
    return stored(record, kind, having)["event"]["data"]


def rewrite(record, line, *in_its_place):
    """Change the log, and number it anew so that nothing else gives the change away."""
    place = record.log.index(line)
    record.log[place : place + 1] = in_its_place
    for seq, it in enumerate((it for it in record.log if it["stream"] == line["stream"]), 1):
        it["seq"] = seq


def store_twice(record, line):
    again = deepcopy(line)
    again["event"].pop("idempotencykey", None)
    rewrite(record, line, line, again)


def answered(record, op, status=None):
    wanted = [status] if status else range(200, 300)
    return [it for it in record.requests(op) if it["status"] in wanted]


def told(record, kind):
    return next(it for it in record.entries("item") if it["item"]["type"] == kind)


def winnings(record):
    paid = data_of(record, "escrow.settled", lambda it: len(it["transfers"]) > 2)
    return paid["transfers"]


for _kind in ("orders.submitted", "message.sent", "queue.joined"):
    PLANTS += [
        pytest.param(lambda it, k=_kind: rewrite(it, stored(it, k)), "lost", id=f"{_kind} lost"),
        pytest.param(
            lambda it, k=_kind: store_twice(it, stored(it, k)), "stored twice", id=f"{_kind} twice"
        ),
    ]
for _kind, _rule in {
    "game.started": "started twice",
    "phase.started": "phase out of order",
    "turn.closed": "closed twice",
    "turn.reconciled": "reconciled twice",
    "intel.gathered": "gathered twice",
    "report.written": "reported twice",
    "game.ended": "ended twice",
    "escrow.held": "minted twice",
    "escrow.settled": "paid twice",
}.items():
    PLANTS.append(
        pytest.param(lambda it, k=_kind: store_twice(it, stored(it, k)), _rule, id=f"{_kind} twice")
    )
for _kind, _rule in {
    "turn.reconciled": "not reconciled",
    "report.written": "not reported",
    "game.ended": "not ended",
    "table.closed": "not ended",
    "escrow.held": "ledger does not balance",
    "escrow.settled": "not paid",
}.items():
    PLANTS.append(
        pytest.param(lambda it, k=_kind: rewrite(it, stored(it, k)), _rule, id=f"{_kind} lost")
    )


@plants("stored twice")
def a_command_of_a_bot_acts_twice(record):
    line = stored(record, "readiness.declared")
    rewrite(record, line, line, deepcopy(line))


@plants("refused but stored")
def a_stored_sheet_is_refused(record):
    for attempt in next(it for it in record.commands if it[0]["op"] == "sheet"):
        attempt.update(status=409, answer={"code": "late"})


@plants("refused but stored")
def the_repeat_of_a_stored_message_is_refused(record):
    first = answered(record, "message")[0]
    repeat = {"at": first["at"] + 60, "status": 409, "answer": {"code": "game_over"}}
    record.history.append(first | repeat)


@plants("never sent")
def a_line_is_garbled(record):
    data_of(record, "message.sent")["text"] += "!"


@plants("answered differently")
def a_repeat_has_another_answer(record):
    first = answered(record, "message")[0]
    record.history.append(first | {"answer": first["answer"] | {"turn": 9}})


@plants("wrong sheet used")
def a_replaced_sheet_is_used(record):
    line = stored(record, "orders.submitted")
    sheet, game = line["event"]["data"], line["event"]["subject"]
    outcome = next(it for it in record.game(game).all("turn.reconciled")).data["outcome"]
    outcome["sheets"][sheet["gothi"]] = sheet["sheet"]


@plants("wrong sheet used")
def an_acknowledged_sheet_is_left_out(record):
    data_of(record, "turn.reconciled", lambda it: it["outcome"]["sheets"])["outcome"][
        "sheets"
    ].popitem()


@plants("outside its phase")
def a_sheet_lands_behind_the_deadline(record):
    line = stored(record, "orders.submitted")
    rewrite(record, line)
    closed = next(
        it
        for it in record.log
        if it["event"]["subject"] == line["event"]["subject"] and "closed" in it["event"]["type"]
        if it["stream"] == line["stream"]
    )
    rewrite(record, closed, line, closed)


@plants("gap in a feed")
def an_item_is_skipped(record):
    record.history.remove(told(record, "message.delivered"))


@plants("gap in a feed")
def a_feed_stops_early(record):
    record.history.remove(told(record, "game.ended"))


@plants("repeat in a feed")
def an_item_comes_twice(record):
    item = told(record, "report.published")
    record.history.insert(record.history.index(item), item)


@plants("feed differs")
def a_line_is_told_wrongly(record):
    told(record, "message.delivered")["item"]["data"]["text"] = "something else"


@plants("feed differs")
def a_line_is_told_to_one_who_may_not_read_it(record):
    data_of(record, "message.sent")["readers"].pop()


@plants("went back")
def a_view_is_older_than_the_feed(record):
    answered(record, "game")[0]["answer"]["cursor"] = "1"


@plants("went back")
def a_view_lacks_an_acknowledged_sheet(record):
    for request in answered(record, "game"):
        request["answer"]["you"]["sheet"] = None


@plants("went back")
def a_comm_lacks_an_acknowledged_line(record):
    for request in answered(record, "messages"):
        request["answer"]["items"] = []


@plants("went back")
def a_report_is_not_the_one_that_was_announced(record):
    answered(record, "report")[0]["answer"]["headline"] = "Nothing happened"


@plants("refused with no reason")
def a_report_that_was_announced_is_not_there(record):
    answered(record, "report")[0].update(status=404, answer={"code": "no_report"})


@plants("refused with no reason")
def a_sheet_for_a_turn_that_was_announced_is_refused(record):
    sheet = answered(record, "sheet")[0]
    record.history.append(sheet | {"key": "other", "status": 409, "answer": {"code": "wrong_turn"}})


@plants("refused with no reason")
def a_line_in_a_working_comm_is_refused(record):
    line = answered(record, "message")[0]
    record.history.append(line | {"key": "other", "status": 409, "answer": {"code": "no_comm"}})


@plants("refused with no reason")
def an_account_is_forgotten(record):
    answered(record, "sign_in")[-1].update(status=401, answer={"code": "wrong_password"})


@plants("overdrawn")
def a_player_sends_more_than_he_has(record):
    paid = deepcopy(line := stored(record, "escrow.settled", lambda it: len(it["transfers"]) > 2))
    won = paid["event"]["data"]["transfers"][0]
    sent = {"id": "x", "source": won["destination"], "destination": "player:y", "millionths": 10**9}
    paid["event"] |= {"type": "gothi.coins.paid.v1", "data": {"step": "x", "transfers": [sent]}}
    rewrite(record, line, line, paid)


@plants("ledger does not balance")
def a_millionth_stays_in_escrow(record):
    winnings(record)[0]["millionths"] -= 1


@plants("ledger does not balance")
def the_wrong_player_is_paid(record):
    one, other, *_ = winnings(record)
    one["destination"] = other["destination"]


@plants("wrong balance")
def a_player_is_told_too_much(record):
    answered(record, "me")[0]["answer"]["balance"] = "100"


@plants("wrong balance")
def a_player_is_told_too_little(record):
    winner = winnings(record)[0]["destination"].removeprefix("player:")
    [it for it in answered(record, "me") if it["player"] == winner][-1]["answer"]["balance"] = "0"


@plants("parked")
def a_game_is_parked(record):
    line = stored(record, "game.ended")
    parked = {"type": "gothi.handler.parked.v1", "data": {"handler": "clock", "error": "KeyError"}}
    rewrite(record, line, line, line | {"event": line["event"] | parked})


@plants("server error")
def a_request_gets_a_500(record):
    answered(record, "game")[0].update(status=500, answer={"code": "internal_error"})


@plants("error logged")
def a_replica_logs_an_error(record):
    record.output["gateway-a"] = [json.dumps({"event": "request.failed", "level": "error"})]


@plants("error logged")
def a_replica_prints_a_traceback(record):
    record.output["gateway-a"] = ["Traceback (most recent call last):"]


@plants("unclean stop")
def a_replica_fails_to_drain(record):
    record.history.append({"entry": "stopped", "victim": "gateway-a", "status": 1})


@plants("served late")
def a_shard_waits_eleven_seconds(record):
    (recovery,) = record.entries("recovery")
    recovery["probes"][-1]["at"] = recovery["struck"] + 11


@plants("not served again")
def a_shard_waits_for_ever(record):
    record.entries("recovery")[0]["probes"][0]["at"] = None


@plants("hole in the log")
def a_record_vanishes(record):
    record.log.remove(stored(record, "readiness.declared"))


@plants("not as planned")
def the_log_is_empty(record):
    record.log.clear()


@plants("run cut short")
def the_history_breaks_off(record):
    record.history.remove(*record.entries("finished"))


@pytest.mark.parametrize(("plant", "rule"), PLANTS)
def test_a_planted_fault_is_named(folder, plant, rule):
    record = Record.read(folder)
    plant(record)
    planted = Record(record.history, record.log, record.output)
    assert rule in {it.rule for it in violations(planted)}


def test_the_record_passes_as_it_is_with_nothing_of_gothi_imported(folder):
    command = [sys.executable, "-X", "importtime", "-m", "chaos.check", folder]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "PASSED"), done.stdout
    assert "chaos.check.ledger" in done.stderr and "gothi_" not in done.stderr
