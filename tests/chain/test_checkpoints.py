"""Requests, posting and finalizing."""

import pytest

from gothi_chain.contract import Status
from gothi_chain.owing import Mark
from gothi_chain.tree import Leaf
from gothi_events.chain.values import CUSTODY
from gothi_events.setting_types import DAY
from tests.chain.bare import ANNA, BJORN, CAP, CHALLENGE, CUSTODIAN, GTH, OPERATOR, refused

HELD = 13 * GTH
"""By the leaves of `live`."""


def post(bare, balances, withdrawals=0, *, number=2, games=0, read=0, sender=OPERATOR):
    root = Leaf(ANNA, balances, withdrawals).node()
    bare.do(sender, "post", number, root, games, read, b"h" * 32)
    return root


def test_a_deposit_takes_tokens_that_the_wallet_has(live):
    for amount, reason in (0, "no amount"), (3 * GTH + 1, "too few tokens"):
        with refused(reason):
            live.do(ANNA, "deposit", amount)
    live.do(ANNA, "deposit", 1)
    live.do(ANNA, "deposit", 3 * GTH - 1)
    assert live.logged("Requested") == [(ANNA, 2, 3 * GTH - 1)]
    assert (live.tokens(ANNA), live.tokens(live.address)) == (0, 16 * GTH)


def test_a_mark_is_where_a_wallet_stood_after_any_request(live):
    live.do(ANNA, "transfer", BJORN, GTH)
    made = [(ANNA, 5), (BJORN, 7), (ANNA, 0), (ANNA, 2), (BJORN, 0), (ANNA, 0), (ANNA, 1)]
    for sender, amount in made:
        live.do(sender, *(("deposit", amount) if amount else ("request_exit",)))
    assert [live.coin.mark(ANNA, it) for it in range(9)] == [
        Mark(),
        *[Mark(1, 5)] * 2,
        Mark(3, 5, 3, 5),
        *[Mark(4, 7, 3, 5)] * 2,
        Mark(6, 7, 6, 7),
        *[Mark(7, 8, 6, 7)] * 2,
    ]
    logged = live.coin.requests(live.coin.terms.deployed_in, live.status().block.number)
    assert [(it.wallet, it.deposit) for it in logged] == made
    assert (live.coin.deposited(7), live.coin.requested_at(7)) == (15, live.now)


def test_the_status_tells_of_both_checkpoints(live):
    final_at = live.now
    live.wait(60)
    live.do(ANNA, "deposit", 5)
    live.do(BJORN, "request_exit")
    root = post(live, HELD + 24 * GTH, 5, games=3, read=1)
    assert live.logged("Posted") == [(2, root, 3, 1, b"h" * 32)]
    block = live.client.block()
    assert live.status() == Status(
        block, 2, live.now, block.number, 1, final_at, b"h" * 32, HELD + 24 * GTH, 5, 2, 1, 0, 0, 0
    )


def test_only_the_operator_posts_and_only_the_next_number(live):
    for sender in ANNA, CUSTODIAN:
        with refused("not the operator"):
            post(live, HELD, sender=sender)
    for number in 1, 3:
        with refused("wrong number"):
            post(live, HELD, number=number)
    post(live, HELD)
    for number in 2, 3:
        with refused("a checkpoint is pending"):
            post(live, HELD, number=number)


def test_the_sum_is_the_last_balances_and_the_deposits_read_and_8_a_game(live):
    live.do(ANNA, "deposit", 20)
    live.do(ANNA, "deposit", 300)
    right = HELD + 20 + 8 * GTH
    for balances, withdrawals in (right + 1, 0), (right - 1, 0), (right, 1), (right + 300, 0):
        with refused("wrong sum"):
            post(live, balances, withdrawals, games=1, read=1)
    post(live, right - 7, 7, games=1, read=1)
    live.finalize()
    for again in 7, 20:  # a withdrawal has left the tree, and a deposit enters it once
        with refused("wrong sum"):
            post(live, right - 7 + 300 + again, number=3, read=2)
    post(live, right - 7 + 300, number=3, read=2)


def test_no_mint_is_over_the_cap_even_by_a_second(new):
    new.wait(3 * DAY // CAP - 1)
    with refused("over the cap"):
        new.post(games=3)
    new.wait(1)
    new.post(games=3)


def test_room_under_the_cap_is_not_saved_for_a_later_checkpoint(new):
    new.wait(100 * DAY)
    new.post(games=1)
    new.finalize()
    allowed = 3 * CAP
    assert new.status().games_allowed(new.coin.terms) == 1 + allowed
    with refused("over the cap"):
        new.post(games=allowed + 1)
    new.post(games=allowed)


def test_no_request_is_unread_again_or_read_before_it_is_made(live):
    live.do(ANNA, "request_exit")
    with refused("wrong requests"):
        post(live, HELD, read=2)
    post(live, HELD, read=1)
    live.finalize()
    with refused("wrong requests"):
        post(live, HELD, number=3, read=0)
    post(live, HELD, number=3, read=1)


def test_a_request_can_be_left_until_its_last_second(live):
    live.do(ANNA, "request_exit")
    live.wait(1)
    live.do(BJORN, "request_exit")
    live.wait(CHALLENGE - 1)
    with refused("a request is overdue"):
        live.post(read=0)
    live.post(read=1)


@pytest.mark.parametrize("games", [0, 3])
def test_finalizing_mints_8_a_game_once_the_window_is_over(live, games):
    with refused("nothing is pending"):
        live.do(ANNA, "finalize")
    live.post(games=games)
    live.wait(CHALLENGE - 1)
    with refused("too early"):
        live.do(ANNA, "finalize")
    assert live.view("totalSupply") == 16 * GTH
    live.wait(1)
    live.do(ANNA, "finalize")
    minted = 8 * GTH * games
    assert live.logged("Transfer") == ([(CUSTODY, live.address, minted)] if games else [])
    assert live.logged("Finalized") == [(2,)]
    assert live.view("totalSupply") == 16 * GTH + minted
    assert live.tokens(live.address) == HELD + minted
    with refused("nothing is pending"):
        live.do(ANNA, "finalize")
