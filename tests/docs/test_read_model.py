"""The read model of docs/events.md, and the AsyncAPI document, against a game on a live bus."""

import asyncio
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, suppress

from tests.docs.pages import blocks
from tests.harness.contracts import faults_of, undocumented_events
from tests.harness.stack import PATIENCE, Stack
from tests.harness.table import Table, skald


async def test_it_counts_each_event_once_however_often_it_is_stopped(tmp_path):
    (program,) = blocks("docs/events.md", "python")

    @asynccontextmanager
    async def tally(*flags):
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-c", program, *flags, cwd=tmp_path, stdout=asyncio.subprocess.PIPE
        )
        try:
            async with asyncio.timeout(PATIENCE):
                yield process
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def caught_up():
        async with tally() as process:
            return (await process.communicate())[0].decode().splitlines()

    async with Stack.open(tmp_path / "gothi-data") as stack:
        await stack.start()
        table = await Table.queued(stack)
        await table.play({"Aud": skald("contact")})
        await table.say("Aud", "Gudrid", "One")
        assert await caught_up() == [f"{len(await stack.events(table.game))} new events"]

        await table.say("Gudrid", "Aud", "Two")
        async with tally("--follow") as process:
            await table.say("Aud", "Gudrid", "Three")
            await table.make_peace(Aud=4, Gudrid=3)
            assert (await process.stdout.readline()).decode() == f"{table.game} 3 2 peace\n"
        await caught_up()  # it was killed, perhaps before it had saved the end
        with closing(sqlite3.connect(tmp_path / "tally.sqlite")) as db:
            assert db.execute("SELECT * FROM games").fetchall() == [(table.game, 3, 2, "peace")]

        assert await undocumented_events(stack) == []
        path = f"/games/{table.game}/events"
        items = (await table.http("Aud").get(path)).json()["items"]
        assert len({it["type"] for it in items}) >= 7
        assert [fault for it in items for fault in faults_of(f"/api/v1{path}", it)] == []
        assert faults_of(f"/api/v1{path}", items[0] | {"data": {}})
