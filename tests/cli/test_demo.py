"""`gothi demo`."""

import re
from decimal import Decimal

from tests.harness.processes import dead_port, gothi


def check_played_to_its_payout(done):
    assert (done.returncode, done.stderr) == (0, "")
    story, _, payout = done.stdout.partition("The payout: ")
    turns = [int(it) for it in re.findall(r"The Saga Times, turn (\d+)", story)]
    assert turns and turns == list(range(1, len(turns) + 1))
    parts = re.findall(r"^\S+ +([\d.]+) GTH$", payout, re.MULTILINE)
    assert sum(map(Decimal, parts)) == 7, payout


def test_it_plays_to_the_payout_and_leaves_a_real_server_and_the_disk_alone(tmp_path):
    with dead_port() as port:
        of_a_real_server = {
            "port": port,
            "data": tmp_path / "data",
            "nats_url": f"nats://127.0.0.1:{port}",
            "database_url": f"postgresql://gothi@127.0.0.1:{port}/gothi",
        }
        done = gothi("demo", cwd=tmp_path, TMPDIR=tmp_path, **of_a_real_server)
    check_played_to_its_payout(done)
    assert list(tmp_path.iterdir()) == []
