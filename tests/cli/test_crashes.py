"""G2 and G3 under `kill -9`: `gothi up` comes back with all that it acknowledged."""

import asyncio

import pytest

from tests.cli.turns import Turn
from tests.harness.processes import is_alive
from tests.harness.stack import PASSWORD, PATIENCE


@pytest.fixture
async def settings(new_database):
    """PostgreSQL, or else the SQLite files that `gothi up` makes by itself."""
    url = await new_database()
    return {"database_url": url if url.startswith("postgresql") else None}


async def kill_it_alone(up):
    await up.kill()


async def kill_it_and_its_nats_server(up):
    nats = up.nats
    nats.suspend()  # so that neither can act on the other's death
    await up.kill()
    nats.kill()


async def leave_an_orphan(up):
    nats = up.nats
    nats.suspend()
    await up.kill()
    assert is_alive(nats)


@pytest.mark.parametrize(
    ("_server_url", "crash"),
    [
        ("sqlite", kill_it_alone),
        ("sqlite", kill_it_and_its_nats_server),
        ("sqlite", leave_an_orphan),
        ("postgresql", kill_it_and_its_nats_server),
    ],
    indirect=["_server_url"],
)
async def test_it_starts_again_after_a_kill_and_has_lost_nothing(processes, settings, crash):
    up = await processes.up(**settings)
    turn, old_nats = await Turn.second(processes), up.nats
    await turn.all_act()
    await crash(up)

    again = await processes.up(up.port, **settings)
    assert not is_alive(old_nats)
    await turn.check_that_all_counts()
    assert any(processes.data.glob("read-models/*.sqlite")) == (not settings["database_url"])
    assert await again.stop() == 0


async def test_it_replaces_a_killed_nats_server_and_has_lost_nothing(processes, settings):
    up = await processes.up(**settings)
    turn, old_nats = await Turn.second(processes), up.nats
    await turn.all_act()
    old_nats.kill()
    await asyncio.to_thread(old_nats.wait, PATIENCE)

    await turn.check_that_all_counts()
    assert "gothi: nats-server stopped, and is being started again.\n" in up.stderr
    await processes.player("newcomer")
    newcomer = processes.client()
    await newcomer.sign_in("newcomer", PASSWORD)
    await newcomer.create_game()

    new_nats = up.nats
    assert new_nats.pid != old_nats.pid
    assert await up.stop() == 0
    assert not is_alive(new_nats)


async def test_commands_in_flight_at_a_kill_have_one_effect_each(processes, settings):
    up = await processes.up(**settings)
    turn = await Turn.second(processes)
    under_way, killed = asyncio.Event(), asyncio.Event()

    async def keep_acting(name):
        while not killed.is_set():
            await turn.act(name)
            if min(len(turn.lines[it]) for it in turn.table.seats) >= 4:
                under_way.set()

    async with asyncio.timeout(2 * PATIENCE), asyncio.TaskGroup() as group:
        players = [group.create_task(keep_acting(name)) for name in turn.table.seats]
        await under_way.wait()
        await kill_it_and_its_nats_server(up)
        assert not any(player.done() for player in players)
        killed.set()
        await processes.up(up.port, **settings)
    await turn.check_that_all_counts()
