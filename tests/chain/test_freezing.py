"""The freeze, and leaving afterwards."""

from gothi_chain.tree import Leaf
from gothi_events.chain.values import CUSTODY
from tests.chain.bare import (
    ANNA,
    ANSWER,
    BJORN,
    CHALLENGE,
    CUSTODIAN,
    GTH,
    SILENCE,
    STRANGER,
    refused,
)


def freezes_after(bare, seconds):
    bare.wait(seconds - 1)
    with refused("no cause"):
        bare.do(STRANGER, "freeze")
    bare.wait(1)
    bare.do(STRANGER, "freeze")
    assert bare.logged("Frozen") == [(bare.status().final,)]
    assert bare.status().frozen_at == bare.now


def test_an_unanswered_challenge_freezes_it(live):
    live.post()
    live.challenge(ANNA)
    freezes_after(live, CHALLENGE + ANSWER)


def test_silence_freezes_it_though_a_checkpoint_is_pending_and_answered(live):
    live.wait(100)
    live.post(Leaf(ANNA, 5 * GTH))
    live.challenge(ANNA)
    live.answer(ANNA)
    freezes_after(live, SILENCE - 100)


def test_each_final_checkpoint_starts_the_silence_anew(live):
    live.post()
    live.finalize()
    freezes_after(live, SILENCE)


def test_silence_is_no_cause_before_the_first_coin(new):
    with refused("no cause"):
        new.freeze()
    new.post()
    new.finalize()
    with refused("no cause"):
        new.freeze()
    new.post(games=1)
    new.finalize()
    new.freeze()


def test_once_frozen_nothing_goes_on_but_the_token(live):
    live.post(Leaf(ANNA, 5 * GTH))
    live.freeze()
    for attempt in (
        lambda: live.do(ANNA, "deposit", 1),
        lambda: live.do(ANNA, "request_exit"),
        lambda: live.challenge(ANNA),
        lambda: live.answer(ANNA),
        live.post,
        live.finalize,
        live.freeze,
    ):
        with refused("frozen"):
            attempt()
    assert live.do(ANNA, "transfer", BJORN, GTH)


def test_nobody_leaves_before_the_freeze(live):
    live.do(ANNA, "deposit", 1)
    live.wait(SILENCE)
    for call in ("escape", *live.final[ANNA]), ("refund", ANNA):
        with refused("not frozen"):
            live.do(ANNA, *call)


def test_everyone_escapes_once_by_the_last_final_checkpoint(live):
    older = live.final[ANNA]
    live.post(Leaf(ANNA, 6 * GTH), Leaf(BJORN, 4 * GTH))
    live.finalize()
    live.post(Leaf(ANNA, 10 * GTH, GTH), games=1)
    live.freeze()
    for branch in older, live.posted[ANNA]:
        with refused("bad proof"):
            live.do(ANNA, "escape", *branch)
    with refused("not final"):
        live.do(ANNA, "claim", 3, *live.posted[ANNA])
    for wallet, coins in (ANNA, 6 * GTH), (BJORN, 4 * GTH), (CUSTODY, 3 * GTH):
        live.do(STRANGER, "escape", *live.final[wallet])
        assert live.logged("Escaped") == [(wallet, coins)]
        with refused("escaped already"):
            live.do(STRANGER, "escape", *live.final[wallet])
    held = [live.tokens(it) for it in (ANNA, BJORN, CUSTODIAN, live.address)]
    assert held == [9 * GTH, 4 * GTH, 3 * GTH, 0]
    assert live.view("totalSupply") == 16 * GTH


def test_the_deposits_of_no_final_checkpoint_are_refunded_once(live):
    live.do(ANNA, "transfer", BJORN, 5)
    live.do(BJORN, "deposit", 5)
    live.do(ANNA, "deposit", 300)
    live.post()
    live.finalize()
    live.do(ANNA, "deposit", 20)
    live.post()
    live.do(ANNA, "deposit", 1)
    live.freeze()
    live.do(STRANGER, "refund", ANNA)
    assert live.logged("Refunded") == [(ANNA, 21)]
    assert live.tokens(ANNA) == 3 * GTH - 305
    with refused("refunded already"):
        live.do(ANNA, "refund", ANNA)
    for wallet in BJORN, STRANGER:
        with refused("nothing to refund"):
            live.do(wallet, "refund", wallet)


def test_the_least_deposit_is_refunded(live):
    live.do(ANNA, "deposit", 1)
    live.freeze()
    live.do(ANNA, "refund", ANNA)
    assert live.tokens(ANNA) == 3 * GTH
