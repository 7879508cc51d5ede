"""`make chaos` itself, kept short."""

import asyncio
import json
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from chaos.plan import FIRST_ROUND, REPLICAS, Plan
from gothi_cli.services import SERVICES
from tests.harness.processes import is_alive

COMMAND = (sys.executable, "-m", "chaos")
ROOT = Path(__file__).parents[2]
NO_TARGET = ("--target", "inf")  # speed is for the full run to judge


def chaos(folder, *arguments):
    command = [*COMMAND, "--folder", folder, "--seconds", "400", *NO_TARGET, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.timeout(600)
@pytest.mark.soak
def test_games_go_on_through_each_kind_of_fault_and_nothing_is_lost(tmp_path):
    done = chaos(tmp_path, "--games", len(FIRST_ROUND), "--faults", len(FIRST_ROUND))
    assert (done.returncode, done.stdout.splitlines()[-1:]) == (0, ["PASSED"]), (
        done.stdout + done.stderr
    )
    history = map(json.loads, (tmp_path / "history.jsonl").read_text().splitlines())
    assert tuple(it["kind"] for it in history if it["entry"] == "fault") == FIRST_ROUND


@pytest.mark.timeout(600)
@pytest.mark.soak
def test_a_payout_that_is_forged_into_the_real_log_fails_the_run(tmp_path):
    done = chaos(tmp_path, "--games", 1, "--faults", 0, "--sabotage")
    assert done.returncode == 1, done.stdout + done.stderr
    assert done.stdout.splitlines()[-1].startswith("FAILED: paid twice, ledger does not balance")


@pytest.mark.timeout(600)
@pytest.mark.soak
async def test_ctrl_c_leaves_no_process_behind_not_even_a_frozen_one(tmp_path):
    run = await asyncio.create_subprocess_exec(
        *COMMAND, "--folder", tmp_path, "--games", "1", cwd=ROOT, stdout=subprocess.PIPE
    )
    try:
        async for line in run.stdout:
            if b"fault 1 of" in line:
                break
        servers = psutil.Process(run.pid).children()
        assert len(servers) > len(REPLICAS)
        next(it for it in servers if "serve" in it.cmdline()).suspend()
    finally:
        run.send_signal(signal.SIGINT)
        await run.communicate()
    assert run.returncode == 130
    assert list(filter(is_alive, servers)) == []


def test_the_seed_fixes_the_faults():
    def schedule(seed):
        return Plan(seed, games=200, faults=50, seconds=1).schedule()

    assert schedule(1) == schedule(1) != schedule(2)
    assert {it.target for it in schedule(1) if it.kind == "kill"} == set(REPLICAS)


@pytest.mark.parametrize(("games", "faults"), [(200, 50), (3, 7), (10, 3), (5, 0)])
def test_every_game_starts_in_one_wave(games, faults):
    plan = Plan(1, games, faults, seconds=1)
    assert [game for it in range(faults or 1) for game in plan.wave(it)] == list(range(games))


def test_every_service_has_two_replicas():
    assert sorted(name for it in REPLICAS.values() for name in it) == sorted([*SERVICES] * 2)
