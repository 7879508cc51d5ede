"""More keys than memory holds, and more that is due than can be done at once."""

import asyncio
from unittest.mock import Mock, patch

from gothi_events import ALTHING, GameStarted, TableClosed
from gothi_events.progress import Progress
from gothi_events.terms import PHASES
from gothi_rules import Position
from gothi_runtime import follower as followers
from gothi_runtime import pacing
from gothi_runtime.packing import Packing
from gothi_runtime.store import Store
from gothi_runtime.tasks import AT_ONCE
from tests.harness.databases import only_on
from tests.runtime.toy import VISITS, append, evolve, owning

KEYS = [f"key{number}" for number in range(100)]


async def test_a_backlog_is_folded_with_one_load_a_key_and_once_across_a_crash(stack):
    for _ in range(6):
        await append(stack, *KEYS)
    commit, load, loaded, commits = Store.commit, Store.load, [], []

    async def counted(store, keys):
        loaded.extend(keys)
        return await load(store, keys)

    async def failing_midway(store, *arguments):
        commits.append(arguments)
        if len(commits) > 3:
            crashed.set()
            await asyncio.Event().wait()
        await commit(store, *arguments)

    async def own():
        async with owning(stack, bound=5):
            raise AssertionError("it cannot have caught up")

    crashed = asyncio.Event()
    with patch.multiple(followers, _LONG_BACKLOG=10, _FOLDED_AT_ONCE=40):
        with patch.object(Store, "commit", failing_midway):
            first = asyncio.create_task(own())
            await crashed.wait()
            with patch.object(Store, "commit", side_effect=ConnectionError):
                first.cancel()
                await asyncio.wait([first])
        folds = Mock(side_effect=evolve)
        with patch.object(Store, "load", counted):
            async with owning(stack, bound=5, evolve=folds) as (owner, _):
                assert len(loaded) < 1.2 * len(KEYS)
                assert 0 < folds.call_count < 6 * len(KEYS)
                for key in KEYS[::7]:
                    assert (await owner.state(key)).visitors == 6
                    assert len((await owner.page(VISITS, key, "all")).items) == 6


@only_on("sqlite")
async def test_a_backlog_that_is_too_large_to_hold_is_folded_in_parts_and_saved_at_once(stack):
    for _ in range(6):
        await append(stack, *KEYS)
    with patch.multiple(followers, _LONG_BACKLOG=10, _BACKLOG_BYTES=1000):
        async with owning(stack, bound=5) as (owner, follower):
            assert follower.progress == follower.position == 600
            assert (await follower.store.checkpoint(follower.stream)).seq == 600
            assert {(await owner.state(key)).visitors for key in KEYS} == {6}


@only_on("sqlite")
async def test_acts_that_are_all_due_at_once_let_the_event_loop_run_between_them(stack):
    rounds, acts = 0, []

    def count_rounds():
        nonlocal rounds
        rounds += 1
        if len(acts) < len(KEYS):
            asyncio.get_running_loop().call_soon(count_rounds)

    async def act(moment):
        acts.append(rounds)
        await moment.relay(ALTHING, TableClosed())

    await append(stack, *KEYS)
    with patch.object(pacing, "_SLICE_SECONDS", -1):
        count_rounds()
        async with owning(stack, due=lambda _: AT_ONCE, act=act):
            for key in KEYS[::20]:
                await stack.event(key, TableClosed, ALTHING)
    assert max(map(acts.count, acts)) <= 5


def test_services_that_load_one_game_share_its_position():
    packing, position = Packing(Progress), Position.opening(seed="shared")
    start = GameStarted.model_validate(
        {
            "kind": "private",
            "terms": {"format": "blitz", "phases": dict.fromkeys(PHASES, 1)},
            "ruleset": {},
            "pot": 7,
            "seats": {},
            "seed": "two\nlines",
            "seed_hash": "",
        }
    )
    state = Progress(start=start, position=position, lines={"Aud+Njal": 2})
    twin = Progress(start=start, position=Position.opening(seed="shared"))
    loaded = packing.unpack(packing.pack(state))
    packing.pack(twin)
    assert loaded == state
    assert loaded.position is twin.position is position
