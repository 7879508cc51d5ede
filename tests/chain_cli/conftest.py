import pytest

from tests.chain_cli.scene import Scene
from tests.harness.chain import net

__all__ = ["net"]


@pytest.fixture
def scene(net, tmp_path, capsys):
    return Scene(net, tmp_path, capsys)
