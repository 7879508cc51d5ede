import pytest

from tests.harness.table import Table, skald


@pytest.fixture
def acquainted(stack):
    """Opens a table at turn 2, with these Comms:

    Aud+Gudrid, Aud+Gunnar, Egil+Hallgerd, Egil+Njal, Gudrid+Njal, Gudrid+Thord, Hallgerd+Thord.
    """

    async def open_table(**settings):
        await stack.start(**settings)
        table = await Table.open(stack)
        await table.play({gothi: skald("contact") for gothi in table.seats})
        return table

    return open_table
