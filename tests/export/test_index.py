"""Order, range and limits, on games that are written straight into the log."""

import asyncio
from contextlib import aclosing
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from gothi_cli.failure import Failure
from gothi_events.envelope import new_id
from gothi_events.game import GameEnded
from gothi_events.ledger import EscrowSettled
from gothi_events.parking import HandlerParked
from gothi_events.settings import Settings
from gothi_events.subjects import LEDGER, new_game_id, shard, stream_of
from gothi_gateway.archive import index, reading
from gothi_gateway.http import export_limit
from gothi_runtime.tasks import utc_now
from tests.export.tools import export, games_of, last_before, parts_of
from tests.harness.althing import id_of
from tests.harness.coins import event, started
from tests.harness.stack import Stack

NEW_YEAR = datetime(2020, 1, 1, tzinfo=UTC)
SERVICES = "gateway", "althing"


@pytest.fixture
async def lone(tmp_path):
    async with Stack.open(tmp_path / "data") as stack:
        yield stack


async def finished(stack, day=None, *, kind="tournament", on=0, player=None, before_end=()):
    game, time = new_game_id([shard(on)]), utc_now() if day is None else NEW_YEAR + timedelta(day)
    start = started([player or new_id(), *(new_id() for _ in range(6))], kind)
    facts = start, *before_end, GameEnded.by_cancelling(0)
    await stack.bus.log.append(stream_of(game), [event(game, it, time) for it in facts])
    return game


async def listed(stack, client=None, **query):
    return games_of(
        (await stack.http(client and client.token).get("/export", params=query)).content
    )


async def test_the_shards_are_merged_by_the_games_ends_a_page_at_a_time(
    stack, tmp_path, monkeypatch
):
    monkeypatch.setattr(index, "PAGE", 2)
    await stack.start(*SERVICES)
    me = await stack.player()
    id, days = await id_of(stack, me), [3, 1, 2, 2, 2, 2, 2, 0, 5, 4]
    games = sorted([(day, await finished(stack, day, on=n % 2)) for n, day in enumerate(days)])
    public = [game for _, game in games]
    mine = await finished(stack, 6, kind="private", player=id)
    theirs = await finished(stack, 7, kind="private", on=1)

    assert await listed(stack) == public
    assert await listed(stack, me) == [*public, mine]
    assert await listed(stack, me, player=id, format="immersion", kind="private") == [mine]
    assert await listed(stack, player=id) == await listed(stack, format="blitz") == []
    assert await listed(stack, since="2020-01-03", until="2020-01-04T01:00+01:00") == public[2:7]
    operators = await export(tmp_path / "out", "--data", stack.folder)
    assert games_of(operators) == [*public, mine, theirs]
    monkeypatch.setenv("GOTHI_SERVER", stack.url)
    assert games_of(await export(tmp_path / "by the server")) == public
    assert await export(tmp_path / "by the flag", "--data", stack.folder) == operators
    monkeypatch.setenv("GOTHI_NATS_URL", stack.nats.url)
    assert await export(tmp_path / "by the bus") == operators
    # The range ends with the last game that the viewer may see, and so tells of no later one.
    spectators = parts_of((await stack.http().get("/export")).content)
    assert spectators.selection == {"until": "2020-01-06T00:00:00.000001Z"}


async def test_a_game_that_ends_later_is_not_in_a_resumed_export_and_a_stopped_folder_will_do(
    tmp_path,
):
    out, data = tmp_path / "out", ("--data", tmp_path / "data")
    async with Stack.open(tmp_path / "data") as stack:
        await stack.start(*SERVICES)
        id = await id_of(stack, await stack.player("Flosi"))
        games = [await finished(stack, day, player=id) for day in range(3)]
        whole = await export(out, *data, "--player", "flosi")
        games.append(await finished(stack, player=id))
    out.write_bytes(whole[: len(whole) // 2])
    assert await export(out, *data, "--player", "flosi", "--resume") == whole
    since = parts_of(whole).selection["until"]
    assert games_of(await export(tmp_path / "next", *data, "--since", since)) == games[3:]


async def test_a_game_that_is_stored_late_is_still_in_its_range(lone, tmp_path, monkeypatch):
    await lone.start(*SERVICES)
    loop, closed, late = asyncio.get_running_loop(), reading.closed, []

    async def store_one_meanwhile(*arguments):
        selection = await closed(*arguments)
        storing = asyncio.run_coroutine_threadsafe(finished(lone, len(late), on=1), loop)
        late.append(await asyncio.wrap_future(storing))
        return selection

    last = await finished(lone, 9)
    monkeypatch.setattr("gothi_gateway.http.export.closed", store_one_meanwhile)
    monkeypatch.setattr("gothi_cli.export.from_bus.closed", store_one_meanwhile)
    assert await listed(lone) == [*late, last]
    assert games_of(await export(tmp_path / "out", "--data", lone.folder)) == [*late, last]


async def test_a_range_is_closed_only_once_its_end_is_older_than_the_lag(monkeypatch):
    waits = []

    async def wait(seconds):
        waits.append(seconds)

    async def last_end(_):
        return NEW_YEAR

    monkeypatch.setattr(reading, "utc_now", lambda: NEW_YEAR + timedelta(seconds=1))
    monkeypatch.setattr(reading.asyncio, "sleep", wait)
    for until in None, "2999-01-01", "2019-01-01":
        await reading.closed(reading.Selection(until=until), last_end, 3)
    assert waits == pytest.approx([2, 2, 0], abs=0.001)


async def test_an_unpaid_game_stops_an_export_until_it_is_paid(lone, tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "SETTLING_SECONDS", 0.01)
    await lone.start(*SERVICES)
    games = [await finished(lone, 0), unpaid := await finished(lone, 1, kind="staked")]
    out, data = tmp_path / "out", ("--data", lone.folder)
    with pytest.raises(Failure, match=f"Game {unpaid} is over.*--resume goes on"):
        await export(out, *data)
    assert not out.exists()

    async with lone.http().stream("GET", "/export") as response:
        last = await last_before(httpx.RemoteProtocolError, response.aiter_lines())
    assert last["code"] == "unsettled"

    lone.patient = True
    async with aclosing(lone.client().export()) as lines:
        taken = [await anext(lines) for _ in range(5)]
        await lone.bus.log.append(LEDGER, [event(unpaid, EscrowSettled(transfers=()))])
        whole = b"".join(taken + [it async for it in lines])
    assert games_of(whole) == games
    assert await export(out, *data, "--resume") == whole


async def test_a_game_that_the_index_lacks_is_not_left_out_in_silence(lone):
    await lone.start(*SERVICES)
    first = await finished(lone, 0)
    await finished(lone, 1, before_end=[HandlerParked(handler="gateway", error="KeyError")])
    assert (await lone.http().get("/export")).json()["code"] == "parked"
    assert await listed(lone, until="2020-01-02") == [first]


async def test_a_caller_and_a_gateway_run_only_so_many_exports(lone):
    await lone.start(*SERVICES, max_exports=2, max_exports_per_caller=1)
    await finished(lone, 0, kind="staked")  # it is unpaid, which keeps an export open
    one, two = [lone.http((await lone.player()).token) for _ in range(2)]
    async with one.stream("GET", "/export"):
        assert "GOTHI_MAX_EXPORTS_PER_CALLER" in (await one.get("/export")).json()["detail"]
        async with lone.http().stream("GET", "/export"):
            refusal = await two.get("/export")
    assert (refusal.status_code, refusal.json()["code"]) == (429, "too_many_exports")
    assert "(GOTHI_MAX_EXPORTS)" in refusal.json()["detail"]
    lone.patient = True
    assert len([it async for it in lone.client().export(until="2019-01-01")]) == 2

    for query in "since=yesterday", "sinse=2020-01-01", "since=2021-01-01&until=2020-01-01":
        assert (await one.get(f"/export?{query}")).json()["code"] == "malformed"


async def test_a_reader_that_stalls_loses_his_place(lone):
    await lone.start(*SERVICES, max_exports=1, slow_reader_seconds=0.1)
    more_than_sockets_hold = 20 * [HandlerParked(handler="nobody", error=400_000 * "x")]
    await finished(lone, 0, before_end=more_than_sockets_hold)
    await finished(lone, 1)
    lone.patient = True
    async with lone.http().stream("GET", "/export") as stalled:
        assert len([it async for it in lone.client().export(until="2019-01-01")]) == 2
        with pytest.raises(httpx.RemoteProtocolError):
            await stalled.aread()


async def test_all_exports_share_one_rate(monkeypatch):
    waits = []

    async def wait(seconds):
        waits.append(seconds)

    monkeypatch.setattr(export_limit, "monotonic", lambda: 1000.0)
    monkeypatch.setattr(export_limit.asyncio, "sleep", wait)
    limit = export_limit.ExportLimit(Settings(max_export_events_per_second=100))
    for events in 10, 100, 50:
        await limit.spend(events)
    assert waits == pytest.approx([0, 1, 1.5])
