import pytest

from tests.harness.processes import Processes


@pytest.fixture
async def processes(tmp_path):
    async with Processes(tmp_path) as processes:
        yield processes
