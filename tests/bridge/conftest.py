import pytest

from tests.bridge.scene import GoBetween
from tests.harness.chain import net

__all__ = ["net"]


@pytest.fixture
async def go(net):
    async with GoBetween.open(net) as go:
        yield go
