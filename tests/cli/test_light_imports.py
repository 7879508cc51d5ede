import subprocess
import sys

import pytest

from rig.gothi import environment

_ASK = """
import sys
from gothi_cli.light_imports import import_lightly
import_lightly()
import nats
print("rich" in sys.modules, bool(sys.modules["nats.aio.transport"].aiohttp))
import rich
"""


@pytest.mark.parametrize(("url", "websockets"), [("nats://a", False), ("nats://a,WSS://b", True)])
def test_a_large_package_is_loaded_only_where_it_is_needed(url, websockets):
    said = subprocess.check_output([sys.executable, "-c", _ASK], env=environment({"nats_url": url}))
    assert said.decode().split() == ["False", str(websockets)]
