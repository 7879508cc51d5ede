"""The deployment, and the ERC-20."""

import pytest
from eth_utils.address import to_checksum_address
from web3.utils.address import get_create_address

from gothi_chain import artifact
from gothi_chain.contract import Coin, Terms
from gothi_chain.errors import ChainError
from gothi_chain.tree import Leaf
from gothi_events.chain.values import CUSTODY
from gothi_events.setting_types import DAY
from tests.chain.bare import (
    ANNA,
    ANSWER,
    BJORN,
    CAP,
    CARL,
    CHALLENGE,
    CUSTODIAN,
    GTH,
    OPERATOR,
    SILENCE,
    STRANGER,
    Bare,
    refused,
)

MOST = 2**32 - 1


def test_it_begins_with_its_terms_and_no_coin(new):
    assert [new.view(it) for it in ("name", "symbol", "decimals")] == ["GothiCoin", "GTH", 6]
    assert new.view("totalSupply") == new.tokens(OPERATOR) == new.tokens(CUSTODIAN) == 0
    block = int(new.receipt["blockNumber"], 16)
    assert new.coin.terms == Terms(OPERATOR, CUSTODIAN, CAP, CHALLENGE, ANSWER, SILENCE, block)


def test_these_are_all_the_calls_that_can_change_it():
    functions = [
        it for it in artifact.ARTIFACT["abi"] if it["type"] not in ("event", "constructor")
    ]
    assert {it["name"] for it in functions if it["stateMutability"] != "view"} == {
        *("transfer", "transferFrom", "approve", "deposit", "request_exit", "post", "finalize"),
        *("claim", "challenge", "answer", "freeze", "escape", "refund"),
    }
    assert all(it["stateMutability"] != "payable" for it in functions)


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ((0, 1, 1, 3), "a term is zero"),
        ((1, 0, 1, 3), "a term is zero"),
        ((1, 1, 0, 3), "a term is zero"),
        ((1, 2, 3, 5), "silence is too short"),
        ((MOST + 1, 1, 1, 3), "a term is too large"),
        ((1, 2**256 - 1, 1, 3), "a term is too large"),
        ((1, 1, 2**256 - 1, 3), "a term is too large"),
        ((1, 1, 1, MOST + 1), "a term is too large"),
    ],
)
def test_terms_that_cannot_work_are_refused(client, terms, reason):
    with refused(reason):
        Bare(client, terms=terms)


def test_the_least_terms_are_taken(client):
    assert Bare(client, terms=(1, 1, 1, 3)).coin.terms[2:6] == (1, 1, 1, 3)


def test_it_still_counts_and_freezes_at_the_largest_terms(client):
    bare = Bare(client, terms=(MOST, CHALLENGE, ANSWER, MOST))
    bare.wait(1000 * DAY)
    bare.post(Leaf(ANNA, GTH), games=1000 * MOST)
    bare.finalize()
    assert bare.view("totalSupply") == 8 * GTH * 1000 * MOST
    bare.post()
    bare.challenge(ANNA)
    bare.wait(CHALLENGE + ANSWER)
    bare.do(ANNA, "freeze")
    assert (bare.status().games, bare.status().read) == (1000 * MOST, 0)


def test_a_custodian_who_could_never_be_paid_is_refused(client):
    nonce = client.number("eth_getTransactionCount", OPERATOR, "latest")
    for custodian in CUSTODY, get_create_address(to_checksum_address(OPERATOR), nonce):
        with refused("no custodian"):
            Bare(client, custodian)


def test_only_this_contract_passes_for_it(client):
    with pytest.raises(ChainError, match="has no contract at"):
        Coin.at(client, STRANGER)
    client.ask("anvil_setCode", other := f"0x{'d' * 40}", "0x6000")
    with pytest.raises(ChainError, match="a contract that is not GothiCoin"):
        Coin.at(client, other)


def test_a_transfer_moves_up_to_the_whole_balance(live):
    with refused("too few tokens"):
        live.do(ANNA, "transfer", BJORN, 3 * GTH + 1)
    assert live.do(ANNA, "transfer", BJORN, 3 * GTH) is True
    assert live.logged("Transfer") == [(ANNA, BJORN, 3 * GTH)]
    assert (live.tokens(ANNA), live.tokens(BJORN)) == (0, 3 * GTH)


@pytest.mark.parametrize(("receiver", "amount"), [(ANNA, 3 * GTH), (BJORN, 0)])
def test_a_transfer_to_oneself_or_of_nothing_is_only_logged(live, receiver, amount):
    live.do(ANNA, "transfer", receiver, amount)
    assert live.logged("Transfer") == [(ANNA, receiver, amount)]
    assert (live.tokens(ANNA), live.tokens(BJORN)) == (3 * GTH, 0)


def test_no_transfer_goes_where_the_tokens_would_be_lost(live):
    live.do(ANNA, "approve", BJORN, GTH)
    for receiver, reason in (live.address, "use deposit"), (CUSTODY, "no receiver"):
        with refused(reason):
            live.do(ANNA, "transfer", receiver, 1)
        with refused(reason):
            live.do(BJORN, "transferFrom", ANNA, receiver, 1)


def test_an_allowance_is_replaced_and_used_up(live):
    live.do(ANNA, "approve", BJORN, 9)
    assert live.do(ANNA, "approve", BJORN, 5) is True
    assert live.logged("Approval") == [(ANNA, BJORN, 5)]
    assert live.do(BJORN, "transferFrom", ANNA, CARL, 2) is True
    assert live.logged("Transfer") == [(ANNA, CARL, 2)]
    for spender, amount in (BJORN, 4), (CARL, 1):
        with refused("over the allowance"):
            live.do(spender, "transferFrom", ANNA, CARL, amount)
    live.do(BJORN, "transferFrom", ANNA, CARL, 3)
    assert (live.view("allowance", ANNA, BJORN), live.tokens(CARL)) == (0, 5)


def test_the_largest_allowance_lasts_but_makes_no_tokens(live):
    live.do(ANNA, "approve", BJORN, 2**256 - 1)
    live.do(BJORN, "transferFrom", ANNA, BJORN, 3 * GTH)
    assert live.view("allowance", ANNA, BJORN) == 2**256 - 1
    with refused("too few tokens"):
        live.do(BJORN, "transferFrom", ANNA, BJORN, 1)


def test_nobody_can_spend_what_the_contract_holds(live):
    for sender in OPERATOR, CUSTODIAN:
        with refused("over the allowance"):
            live.do(sender, "transferFrom", live.address, sender, 1)
