"""The chain is optional: `gothi up` without its extra, and without its settings."""

import asyncio
import os

import pytest

from gothi_events import LEDGER, ChainOpened
from gothi_events.chain.events import CHAIN
from gothi_runtime.bus import Bus
from tests.gateway.bodies import ADDRESS
from tests.harness.coins import event
from tests.harness.processes import complaint, dead_port, gothi
from tests.harness.table import refused

# It notes each import that it refuses, so that one which is tried and caught is seen too.
UNINSTALLER = """
import sys

class Missing:
    def find_spec(self, name, *_):
        if name.startswith(("web3", "eth_", "siwe")):
            with open(__file__ + ".tried", "a") as tried:
                print(name, file=tried)
            raise ModuleNotFoundError(name=name)

sys.meta_path.insert(0, Missing())
"""


@pytest.fixture
def tried(tmp_path, monkeypatch):
    """Processes lack the extra. This file has what they tried to import of it."""
    (site := tmp_path / "site").mkdir()
    (site / "sitecustomize.py").write_text(UNINSTALLER)
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    return site / "sitecustomize.py.tried"


async def test_with_no_chain_set_it_needs_no_extra_and_warns_only_if_its_ledger_has_one(
    processes, tried
):
    up = await processes.up()
    player = await processes.player()
    await player.create_game(bots=6)
    assert (await player.coins.wallet()).contract is None
    for asked in (player.chain.status(), player.chain.link_message(ADDRESS)):
        with refused(404, "no_chain"):
            await asked
    async with Bus.connect((processes.data / "nats.url").read_text()) as bus:
        await bus.log.append(LEDGER, [event(CHAIN, ChainOpened(chain_id=1, contract=ADDRESS))])
    assert (await up.stop(), up.stderr) == (0, "")

    (warning,) = (await processes.up()).stderr.splitlines()
    assert warning.startswith("gothi: This ledger has a chain, but GOTHI_CHAIN_URL")
    assert not tried.exists()


async def test_with_a_chain_set_it_names_the_extra_that_it_lacks(tried, tmp_path):
    with dead_port() as port:
        chain = {"chain_url": f"http://127.0.0.1:{port}", "chain_contract": ADDRESS}
        arguments = "up", "--port", 0, "--data", tmp_path / "data"
        told = complaint(await asyncio.to_thread(gothi, *arguments, **chain))
    assert f"This needs {tried.read_text().split()[-1]}." in told
    assert "pip install -e '.[chain]'" in told
