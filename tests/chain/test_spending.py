import pytest

from gothi_chain.spending import Domain
from tests.chain.bare import ANNA, BJORN, signature

DOMAIN = Domain(1, f"0x{'e' * 40}")
OWN = f"0x{signature(DOMAIN, ANNA, 5).hex()}"


def test_a_signature_is_good_for_one_wallet_total_contract_and_chain():
    assert DOMAIN.checked(ANNA, 5, OWN) == OWN
    assert DOMAIN.checked(BJORN, 5, OWN) is None
    assert DOMAIN.checked(ANNA, 6, OWN) is None
    assert DOMAIN._replace(chain_id=2).checked(ANNA, 5, OWN) is None
    assert DOMAIN._replace(contract=f"0x{'f' * 40}").checked(ANNA, 5, OWN) is None


def test_a_last_byte_of_0_or_1_becomes_what_the_contract_takes():
    by_last = {(it := signature(DOMAIN, ANNA, total))[64]: (total, it) for total in range(1, 7)}
    for last in 27, 28:
        total, own = by_last[last]
        given = f"0x{own[:64].hex()}{last - 27:02x}"
        assert DOMAIN.checked(ANNA, total, given) == f"0x{own.hex()}"


@pytest.mark.parametrize(
    "wrong",
    [
        "",
        OWN[:130],
        OWN + "00",
        OWN[:130] + "25",
        f"0x{'00' * 64}1b",
        f"0x{'ff' * 64}1b",
        f"0x{5:064x}{1:064x}1b",  # no point of the curve has this x
        f"0x{'zz' * 64}1b",
    ],
)
def test_what_is_no_signature_is_refused_without_an_error(wrong):
    assert DOMAIN.checked(ANNA, 5, wrong) is None
