"""Challenges and answers, with the signatures that an answer may need."""

import pytest

from gothi_chain.spending import Domain
from gothi_chain.tree import Leaf
from tests.chain.bare import (
    ANNA,
    ANSWER,
    BJORN,
    CARL,
    CHALLENGE,
    GTH,
    OPERATOR,
    Bare,
    refused,
    signature,
)


def challenged(bare, leaf):
    bare.post(leaf)
    bare.challenge(leaf.wallet)


@pytest.fixture
def spent(live):
    """Anna has signed for 2 GTH, and a final checkpoint has taken them. She has 3 left."""
    challenged(live, Leaf(ANNA, 3 * GTH, spent=2 * GTH))
    live.answer(ANNA, 2 * GTH)
    live.finalize()
    return live


def test_a_checkpoint_is_final_only_when_each_challenge_is_answered(live):
    live.post(Leaf(ANNA, 5 * GTH), Leaf(BJORN, GTH, 3 * GTH))
    for wallet in ANNA, BJORN:
        live.challenge(wallet)
        assert live.logged("Challenged") == [(wallet, 2)]
    blocks = live.status().posted_in, live.status().block.number
    assert list(live.coin.challengers(2, *blocks)) == [ANNA, BJORN]
    live.wait(CHALLENGE)
    for wallet in BJORN, ANNA:
        with refused("a challenge is open"):
            live.do(OPERATOR, "finalize")
        assert live.coin.is_challenging(wallet)
        live.answer(wallet)
        with refused("no challenge"):
            live.answer(wallet)
    live.do(OPERATOR, "finalize")
    answers = live.coin.answers(BJORN, blocks[0], live.status().block.number)
    assert list(answers) == [(2, live.posted[BJORN])]


def test_both_need_a_pending_checkpoint(live):
    for attempt in live.challenge, live.answer:
        with refused("nothing is pending"):
            attempt(ANNA)


def test_each_is_taken_until_its_last_second(live):
    live.post(Leaf(ANNA, 5 * GTH), Leaf(BJORN, 4 * GTH), Leaf(CARL))
    live.wait(CHALLENGE - 1)
    live.challenge(ANNA)
    live.challenge(BJORN)
    live.wait(1)
    with refused("too late"):
        live.challenge(CARL)
    live.wait(ANSWER - 1)
    live.answer(ANNA)
    live.wait(1)
    with refused("too late"):
        live.answer(BJORN)


def test_a_wallet_challenges_for_its_own_stake_and_one_at_a_time(live):
    live.post(Leaf(ANNA, 5 * GTH))
    with refused("not your leaf"):
        live.do(CARL, "challenge", *live.final[ANNA])
    with refused("nothing at stake"):
        live.challenge(CARL)
    with refused("bad proof"):  # it is the final leaf that counts
        live.do(ANNA, "challenge", *live.posted[ANNA])
    for made_up in Leaf(CARL, 1), Leaf(CARL, spent=1):
        with refused("bad proof"):
            live.do(CARL, "challenge", made_up, [])
    live.challenge(ANNA)
    with refused("challenged already"):
        live.challenge(ANNA)
    with refused("bad proof"):  # and the pending one that answers
        live.do(OPERATOR, "answer", *live.final[ANNA], 0, b"")


def answer_with(bare, wrong, reason, right, signed=0):
    """Both leaves are in one tree, a millionth apart."""
    bare.post(wrong, right, games=2)
    bare.challenge(right.wallet)
    proof = signature(bare.coin.domain, right.wallet, signed)
    with refused(reason):
        bare.do(OPERATOR, "answer", *bare.posted[wrong], signed, proof)
    bare.do(OPERATOR, "answer", *bare.posted[right], signed, proof)


def test_a_leaf_keeps_its_balance_and_its_deposits(live):
    live.do(ANNA, "deposit", GTH)
    answer_with(live, Leaf(ANNA, 6 * GTH - 1), "short-changed", Leaf(ANNA, 6 * GTH))


def test_a_wallet_with_no_leaf_can_challenge_for_its_deposit(live):
    live.do(ANNA, "transfer", CARL, 1)
    live.do(CARL, "deposit", 1)
    answer_with(live, Leaf(CARL), "short-changed", Leaf(CARL, 1))


def test_a_request_is_owed_only_by_the_checkpoint_that_reads_it(live):
    live.do(ANNA, "request_exit")
    live.do(ANNA, "deposit", GTH)
    live.post(Leaf(ANNA, GTH, 5 * GTH))
    live.finalize()
    live.do(ANNA, "deposit", GTH)
    live.do(ANNA, "request_exit")
    live.post(Leaf(ANNA, GTH), read=2)
    live.challenge(ANNA)
    live.answer(ANNA)
    assert live.status().open_challenges == 0


def test_an_exit_takes_the_leaf_and_the_deposits_before_it(live):
    for request in ("deposit", GTH), ("request_exit",), ("deposit", 7):
        live.do(ANNA, *request)
    answer_with(live, Leaf(ANNA, 8, 6 * GTH - 1), "exit ignored", Leaf(ANNA, 7, 6 * GTH))


def test_what_was_signed_for_and_spent_need_not_exit(live):
    live.do(ANNA, "request_exit")
    right = Leaf(ANNA, 0, 4 * GTH, GTH)
    answer_with(live, Leaf(ANNA, 1, 4 * GTH - 1, GTH), "exit ignored", right, GTH)


def test_an_old_total_does_not_cover_more_spending(spent):
    wrong = Leaf(ANNA, 3 * GTH - 1, spent=2 * GTH + 1)
    answer_with(spent, wrong, "more than was signed", Leaf(ANNA, 3 * GTH, spent=2 * GTH), 2 * GTH)


def test_spending_cannot_be_wound_back_to_use_a_signature_again(spent):
    wrong = Leaf(ANNA, 3 * GTH + 1, spent=2 * GTH - 1)
    answer_with(spent, wrong, "spent went down", Leaf(ANNA, 3 * GTH, spent=2 * GTH))


def test_a_wallet_that_has_spent_all_can_still_guard_its_total(live):
    live.post(Leaf(ANNA, spent=5 * GTH))
    live.finalize()
    answer_with(live, Leaf(ANNA, 5 * GTH), "spent went down", Leaf(ANNA, spent=5 * GTH))


def test_a_wallet_that_hides_its_leaf_is_answered_with_its_last_signature(spent):
    spent.do(ANNA, "deposit", GTH)
    spent.post(Leaf(ANNA, 4 * GTH, spent=2 * GTH))
    spent.do(ANNA, "challenge", Leaf(ANNA), [])
    spent.answer(ANNA, 2 * GTH)
    assert spent.status().open_challenges == 0


def test_only_the_wallets_own_signature_of_that_total_for_this_contract_will_do(live):
    other, domain = Bare(live.client).coin.domain, live.coin.domain
    challenged(live, Leaf(ANNA, 4 * GTH, spent=GTH))
    own = signature(domain, ANNA, 2 * GTH)
    for wrong in (
        signature(domain, ANNA, GTH),
        signature(domain, BJORN, 2 * GTH),
        signature(other, ANNA, 2 * GTH),
        signature(Domain(domain.chain_id + 1, domain.contract), ANNA, 2 * GTH),
        own[:64] + bytes([own[64] - 27]),
        own[:64],
        bytes(65),
        b"",
    ):
        with refused("bad signature"):
            live.answer(ANNA, 2 * GTH, wrong)
    live.answer(ANNA, 2 * GTH, own)


def test_each_form_of_a_signature_that_the_bridge_takes_answers_a_challenge(live):
    """One that it took and the contract did not would let its wallet freeze the chain."""
    order = 2**256 - 0x14551231950B75FC4402DA1732FC9BEBF
    own = signature(live.coin.domain, ANNA, GTH)
    mirrored = own[:32] + (order - int.from_bytes(own[32:64])).to_bytes(32)
    live.post(Leaf(ANNA, 4 * GTH, spent=GTH))
    forms = [f"0x{it.hex()}{v:02x}" for it in (own[:64], mirrored) for v in (0, 1, 27, 28, 37, 38)]
    taken = [it for form in forms if (it := live.coin.domain.checked(ANNA, GTH, form))]
    assert len(taken) >= 2
    for it in taken:
        live.challenge(ANNA)
        live.answer(ANNA, GTH, bytes.fromhex(it[2:]))
