from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gothi_events import EscrowRequested, Event
from gothi_ledger import settlement
from gothi_ledger.claims import Claim
from gothi_rules.names import CLASSIC_NAMES
from gothi_rules.results import Ending
from tests.rules.strategies import seeded

NOW = datetime(2027, 1, 4, tzinfo=UTC)
HELD = settlement.mint(Event.of(EscrowRequested(), source="test", subject="g", time=NOW))


def settled(payout):
    seats = {name: name.lower() for name in CLASSIC_NAMES}
    ending = Ending(kind="peace", payout=payout)
    claim = Claim(pot=7_000_000, founders=seats.values(), seats=seats, ending=ending, ended_at=NOW)
    return settlement.of_minted("g", claim, HELD, timedelta(days=3)).transfers


@seeded(50)
@given(st.sets(st.integers(1, 6_999_999), max_size=6))
def test_any_split_empties_the_escrow_to_the_millionth(cuts):
    edges = [0, *sorted(cuts), 7_000_000]
    parts = [Decimal(high - low) / 10**6 for low, high in pairwise(edges)]
    transfers = settled(dict(zip(CLASSIC_NAMES, parts, strict=False)))
    assert sum(it.millionths for it in transfers) == 8_000_000
    assert len({it.id for it in transfers}) == len(parts) + 1
    assert {it.vests_at for it in transfers} == {NOW + timedelta(days=3), None}


def test_a_payout_that_is_not_the_pot_is_never_posted():
    with pytest.raises(ValueError, match="not what the escrow holds"):
        settled({"Aud": Decimal("7.000001")})
