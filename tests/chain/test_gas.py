"""Gas is the same on every machine, so a test can hold it."""

import pytest

from benchmarks import gas
from gothi_cli.economy.assumptions import ANSWER_GAS, CHECKPOINT_GAS


def test_the_dearest_checkpoint_after_the_first_is_under_the_target(client):
    assert gas.dearest_checkpoint(client) < gas.TARGET


def test_the_economy_assumes_what_the_contract_costs(client):
    used = gas.in_use(client, 1024)
    assert used["a usual checkpoint"] == pytest.approx(CHECKPOINT_GAS, rel=0.03)
    assert used["its answer, with a signature"] == pytest.approx(ANSWER_GAS, rel=0.03)
