import asyncio
import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from gothi_chain.node import Client
from rig.anvil import Anvil, find_anvil
from tests.chain.bare import Bare, wipe


class Line(HTTPConnection):
    """A provider for `Client`. With web3's, these tests would take twice the CPU."""

    def make_request(self, method, params):
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
        self.request("POST", "/", body.encode(), {"Content-Type": "application/json"})
        return json.load(self.getresponse())


@pytest.fixture(scope="session")
def _anvil(tmp_path_factory):
    """One for all these tests. Anyone can send without a key, and time stands still."""
    if not (program := find_anvil()):
        pytest.skip("needs anvil, or npm to install it")
    anvil = Anvil(program, tmp_path_factory.mktemp("anvil"))
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        try:
            with closing(Line("127.0.0.1", runner.run(anvil.start()).port, timeout=60)) as line:
                client = Client(line)
                client.ask("anvil_autoImpersonateAccount", True)
                client.ask("anvil_setBlockTimestampInterval", 0)
                yield client
        finally:
            runner.run(anvil.close())


@pytest.fixture
def client(_anvil):
    return wipe(_anvil)


@pytest.fixture
def new(client):
    """A contract that has no checkpoint."""
    return Bare(client)


@pytest.fixture
def live(new):
    """Two games are final. Anna has 5 GTH in her leaf and 3 as tokens, and Bjorn 4 in his."""
    return new.with_two_games()
