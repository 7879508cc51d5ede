"""`status`, `rebuild` and `add-shards`, on a deployment that runs."""

import asyncio
import json
import sqlite3
from contextlib import closing
from datetime import timedelta
from unittest.mock import patch

from gothi_cli.admin import health
from gothi_cli.admin.health import examine
from gothi_events import LEDGER, HandlerParked, stream_of
from gothi_events.envelope import Event
from gothi_events.ledger import DEVELOPERS
from gothi_events.requests import GetBalance
from gothi_runtime.oversight import survey
from gothi_runtime.tasks import utc_now
from tests.admin.kept import PAUSED, restore_kept
from tests.harness.processes import complaint
from tests.harness.stack import PATIENCE


async def test_status_shows_who_owns_what_and_exits_1_while_something_is_wrong(stack, admin):
    await restore_kept(stack.bus)
    await stack.start(without=["reporter"])
    done = await admin("status", data=stack.folder)
    assert done.returncode == 1
    assert done.stdout.endswith(
        "Games: 1 unfinished, 1 paused, 0 parked.\nPROBLEM: Nobody serves reporter.\n"
    )
    assert ["reporter", "nobody", "-", "0", "1"] in [it.split() for it in done.stdout.splitlines()]

    await stack.start("reporter")
    done = await admin("status", "--json", data=stack.folder)
    status = json.loads(done.stdout)
    assert (done.returncode, status["problems"], status["paused"]) == (0, [], [PAUSED])
    (ledger,) = [it for it in status["streams"] if it["name"] == LEDGER.name]
    assert (ledger["messages"], ledger["replicas"], ledger["leader"]) == (2, 1, None)
    workers = await survey(stack.bus)
    assert {(it["worker"], it["service"], it["stream"]) for it in status["owners"]} == {
        (worker.worker, duty.service, duty.stream) for worker in workers for duty in worker.duties
    }

    parked = HandlerParked(handler="comms", error="[red]\x1b[2J")
    event = Event.of(parked, source="/", subject=PAUSED, time=utc_now() - timedelta(minutes=1))
    await stack.bus.log.append(stream_of(PAUSED), [event])
    done = await admin("status", data=stack.folder)
    assert [PAUSED, "comms", r"[red]\x1b[2J"] in [it.split() for it in done.stdout.splitlines()]
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "PROBLEM: 1 game is parked.")

    # The workers as they stood before that event, and with two shards in worse ways.
    stale = [
        worker.model_copy(deep=True) for worker in workers if "reporter" not in worker.services
    ]
    stale[0].duties = [it for it in stale[0].duties if it.service in ("orders", "clock")]
    stale[0].services = ["orders", "clock", "bots"]
    for duty in stale[0].duties:
        duty.live = duty.service == "orders"
    with patch.object(health, "survey", return_value=stale):
        problems = (await examine(stack.bus)).problems
    assert {
        "bots has no owner for GOTHI_GAME_0, GOTHI_GAME_1.",
        "clock has not caught up with GOTHI_GAME_0, GOTHI_GAME_1.",
        "orders is more than 10 s behind GOTHI_GAME_1.",
    } < set(problems)


async def test_a_rebuild_mends_a_read_model_and_returns_when_it_serves_again(stack, admin):
    await restore_kept(stack.bus)
    await stack.start("ledger")
    fund = GetBalance(account=DEVELOPERS)
    assert (await stack.bus.ask(fund)).vested == 1
    with closing(sqlite3.connect(stack.folder / "ledger.sqlite", timeout=PATIENCE)) as database:
        database.execute("UPDATE ledger_entries SET millionths = 5 WHERE account = 'developers'")
        database.commit()
    assert "developers: the log has 1," in (await admin("audit", data=stack.folder)).stdout

    done = await admin("rebuild", "Ledger", data=stack.folder)
    assert (done.returncode, done.stdout) == (0, "Rebuilt ledger from 85 events.\n")
    assert all(duty.live for worker in await survey(stack.bus) for duty in worker.duties)
    assert (await stack.bus.ask(fund)).vested == 1
    assert complaint(await admin("rebuild", "comms", data=stack.folder)).startswith("No worker")
    assert complaint(await admin("rebuild", "bank")).startswith("There is no service 'bank'.")


async def test_added_shards_are_taken_up_by_the_running_workers(stack, admin):
    await stack.start("orders")
    done = await admin("add-shards", 4, data=stack.folder)
    assert (done.returncode, done.stdout) == (0, "Shards: 4, of which 2 new.\n")
    async with asyncio.timeout(PATIENCE):
        while sum(it.live for worker in await survey(stack.bus) for it in worker.duties) < 4:
            pass  # each survey waits for the worker's answer
    assert (
        await admin("add-shards", 4, data=stack.folder)
    ).stdout == "Shards: 4, of which 0 new.\n"
    assert "4 shards already" in complaint(await admin("add-shards", 3, data=stack.folder))
    assert "1 to 1024 shards" in complaint(await admin("add-shards", 0))
    assert complaint(await admin("add-shards", 9, data=stack.folder / "no")).startswith("No `gothi")


async def test_a_data_folder_that_is_named_goes_before_the_bus_of_the_environment(stack, admin):
    await stack.start("orders")
    bus = {"nats_url": stack.nats.url}
    done = await admin("add-shards", 9, "--data", stack.folder / "other", **bus)
    assert complaint(done).startswith("No `gothi up` is running")
    done = await admin("add-shards", 3, "--data", stack.folder, nats_ca="no such file", **bus)
    assert done.stdout == "Shards: 3, of which 1 new.\n"
