import pytest_asyncio

from tests.harness.stack import Stack


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def hall(tmp_path_factory):
    """The services of play, with two gateways. `hall.url` is the second."""
    async with Stack.open(tmp_path_factory.mktemp("seats")) as stack:
        stack.other_url = (await stack.start()).url
        await stack.start("gateway")
        yield stack
