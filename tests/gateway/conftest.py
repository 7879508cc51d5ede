import pytest

from tests.harness.stack import Stack


@pytest.fixture
async def stack(tmp_path):
    """SQLite alone, for `server` and `table` too: most of HTTP touches no read model."""
    async with Stack.open(tmp_path, f"sqlite:///{tmp_path}/gothi.sqlite") as stack:
        yield stack


@pytest.fixture
async def stack_on_each_database(new_database, tmp_path):
    async with Stack.open(tmp_path, await new_database()) as stack:
        yield stack
