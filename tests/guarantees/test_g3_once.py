import asyncio
from collections import Counter

import pytest

from gothi_events import (
    ALTHING,
    LEDGER,
    EscrowSettled,
    MessageSent,
    OrdersSubmitted,
    TableClosed,
    TableOpened,
)
from tests.harness.faults import forget_duplicates, lagging, split_brain
from tests.harness.table import Table, skald

EACH_TURN = ("turn.closed", "turn.reconciled", "intel.gathered", "report.written")


def counted(events):
    return Counter(event.type.removeprefix("gothi.").removesuffix(".v1") for event in events)


@pytest.mark.parametrize("databases", ["shared", "apart"])
async def test_two_workers_that_both_own_everything_play_and_pay_a_game_once(
    stack, new_database, databases
):
    stack.patient = True
    with split_brain():
        await stack.start()
        await stack.start(database_url=await new_database() if databases == "apart" else None)
        await forget_duplicates(stack)
        table = await Table.queued(stack)
        await table.play()
        await table.make_peace(Aud=7)
        await stack.event(table.game, TableClosed, ALTHING)
        await stack.stop()

    in_shard = counted(await stack.events(table.game))
    assert [in_shard[kind] for kind in EACH_TURN] == [2, 2, 2, 2]
    assert [in_shard[kind] for kind in ("game.started", "phase.started", "game.ended")] == [1, 7, 1]
    assert counted(await stack.events("*", stream=LEDGER)) == {
        "escrow.held": 1,
        "escrow.settled": 1,
    }
    assert counted(await stack.events("*", stream=ALTHING))["table.opened"] == 1


async def test_the_timer_and_the_last_ready_race_to_one_tick(stack, new_database):
    with split_brain():
        await stack.start(silent_limit=10, turn_limit=5)
        await stack.start("clock", "reconciler", database_url=await new_database())
        table = await Table.open(stack, phases={"open_comms": 0.1, "solitary_analysis": 0.01})
        while not table.ended:
            await table.all_ready("open_comms")
            await table.until("open_comms")

    events = await stack.events(table.game)
    assert [counted(events)[kind] for kind in EACH_TURN] == [5, 5, 5, 5]
    phases = [(it.data.turn, it.data.phase) for it in events if it.type == "gothi.phase.started.v1"]
    assert len(phases) == len(set(phases))


async def test_a_ledger_that_reads_an_ending_again_does_not_pay_again(stack, new_database):
    await stack.start()
    await forget_duplicates(stack)
    first = await Table.queued(stack)
    await first.make_peace(Aud=7)
    await stack.event(first.game, EscrowSettled, LEDGER)
    await stack.stop()

    await stack.start(database_url=await new_database())
    second = await Table.queued(stack)
    await second.make_peace(Njal=7)
    await stack.event(second.game, EscrowSettled, LEDGER)
    assert counted(await stack.events("*", stream=LEDGER)) == {
        "escrow.held": 2,
        "escrow.settled": 2,
    }
    assert (await stack.client(first["Aud"].token).me()).balance == 7


def commands(table):
    base = f"/games/{table.game}"
    return [
        ("POST", f"{base}/messages", {"recipient": "Egil", "text": "once"}),
        ("PUT", f"{base}/turns/2/orders", skald("mask")),
        ("PUT", f"{base}/turns/2/ready", {"phase": "open_comms"}),
        ("POST", "/games", {"format": "serial"}),
        ("POST", "/queue", {"format": "serial"}),
    ]


async def send_all(http, requests, times=1):
    answers = []
    for method, path, body in requests:
        headers = {"Idempotency-Key": path}
        sent = [http.request(method, path, json=body, headers=headers) for _ in range(times)]
        answers.append({(it.status_code, it.text) for it in await asyncio.gather(*sent)})
    return answers


async def test_a_repeated_command_has_one_effect_and_the_same_answer_however_late(
    table, new_database
):
    stack = table.stack
    await forget_duplicates(stack)
    await table.play({"Njal": skald("contact")})
    first = await send_all(table.http("Njal"), commands(table), times=6)
    assert [[status for status, _ in it] for it in first] == [[201], [200], [204], [201], [202]]

    await table.play()
    await table["Njal"].leave_queue("serial")
    await stack.stop()
    await stack.start(database_url=await new_database())
    table.reconnect()
    assert await send_all(table.http("Njal"), commands(table)) == first

    assert len(await stack.events(table.game, MessageSent)) == 1
    sheets = await stack.events(table.game, OrdersSubmitted)
    assert [it.data.turn for it in sheets if it.data.gothi == "Njal"] == [1, 2]
    assert len(await stack.events("*", TableOpened, ALTHING)) == 2
    assert (await table["Njal"].me()).queues == ()


async def test_a_repeat_that_reaches_a_worker_who_has_not_read_the_first_has_one_effect(
    stack, new_database
):
    with split_brain(), lagging("comms"):
        await stack.start()
        await stack.start("comms", database_url=await new_database())
        table = await Table.open(stack)
        await table.play({"Njal": skald("contact")})
        http, path = table.http("Njal"), f"/games/{table.game}/messages"
        for number in range(12):  # the bus picks one of the two workers at random each time
            body, key = {"recipient": "Egil", "text": str(number)}, {"Idempotency-Key": str(number)}
            answers = [await http.post(path, json=body, headers=key) for _ in range(3)]
            assert len({(it.status_code, it.text) for it in answers}) == 1
    assert len(await stack.events(table.game, MessageSent)) == 12


async def test_a_key_belongs_to_one_body_and_one_seat_and_a_refusal_does_not_use_it_up(table):
    async def put(gothi, sheet):
        path, key = f"/games/{table.game}/turns/1/orders", {"Idempotency-Key": "k"}
        response = await table.http(gothi).put(path, json=sheet, headers=key)
        return response.status_code, response.json().get("code")

    assert await put("Njal", skald("berserker")) == (422, "rank_too_low")
    assert await put("Njal", skald("mask")) == (200, None)
    assert await put("Njal", skald("contact")) == (422, "idempotency_key_reused")
    assert await put("Aud", skald("contact")) == (200, None)
    report = await table.play({})
    assert (report.masked, list(report.skalds)) == (("Njal",), ["Aud"])
