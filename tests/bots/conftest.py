import pytest

from tests.harness.stack import Stack


@pytest.fixture
async def stack(tmp_path):
    """SQLite alone, for `server` and `table` too."""
    async with Stack.open(tmp_path, f"sqlite:///{tmp_path}/gothi.sqlite") as stack:
        yield stack
