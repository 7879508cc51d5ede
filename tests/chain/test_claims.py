"""Claims, and the proofs on which every payment rests."""

import pytest

from gothi_chain.tree import Branch, Leaf, Node, Tree
from gothi_events.chain.values import CUSTODY
from gothi_events.setting_types import DAY
from tests.chain.bare import (
    ANNA,
    BJORN,
    CARL,
    CUSTODIAN,
    GTH,
    OPERATOR,
    STRANGER,
    refused,
)


def make_final(new, root):
    """Of one game, whatever is under it."""
    new.wait(DAY)
    new.do(OPERATOR, "post", 1, root, 1, 0, bytes(32))
    new.finalize()


def test_anyone_has_a_final_withdrawal_paid_to_its_wallet_once(live):
    live.post(leaf := Leaf(BJORN, 4 * GTH - 1, 1))
    with refused("not final"):
        live.do(BJORN, "claim", 2, *live.posted[BJORN])
    live.finalize()
    live.do(STRANGER, "claim", 2, *live.final[BJORN])
    assert live.logged("Claimed") == [(BJORN, 2, 1)]
    assert (live.tokens(BJORN), live.tokens(STRANGER)) == (1, 0)
    assert live.coin.claimed_at(2, leaf) == live.now
    for sender in BJORN, STRANGER:
        with refused("claimed already"):
            live.do(sender, "claim", 2, *live.final[BJORN])


def test_a_balance_cannot_be_claimed(live):
    with refused("nothing to claim"):
        live.do(BJORN, "claim", 1, *live.final[BJORN])


def test_a_withdrawal_is_of_its_own_checkpoint_and_never_lapses(live):
    branches = {}
    for number in 2, 3:
        live.post(Leaf(BJORN, GTH, GTH))
        live.finalize()
        branches[number] = live.final[BJORN]
    live.freeze()
    for number in 0, 1, 3:
        with refused("bad proof"):
            live.do(BJORN, "claim", number, *branches[2])
    for number in 3, 2:
        live.do(BJORN, "claim", number, *branches[number])
    assert live.tokens(BJORN) == 2 * GTH


def test_a_second_leaf_does_not_shut_a_wallet_out(live):
    live.post(real := Leaf(BJORN, GTH, 3 * GTH), decoy := Leaf(BJORN, 0, 1))
    live.finalize()
    live.freeze()
    for leaf in decoy, real:
        live.do(OPERATOR, "claim", 2, *live.final[leaf])
        live.do(OPERATOR, "escape", *live.final[leaf])
    assert live.tokens(BJORN) == 4 * GTH + 1


def test_the_custodial_leaf_is_paid_to_the_custodian(new):
    make_final(new, (leaf := Leaf(CUSTODY, 6 * GTH, 2 * GTH)).node())
    new.do(STRANGER, "claim", 1, leaf, [])
    assert (new.tokens(CUSTODIAN), new.tokens(CUSTODY)) == (2 * GTH, 0)


@pytest.mark.parametrize("size", [1, 2, 5, 7])
def test_the_contract_takes_every_branch_of_a_tree(new, size):
    others = [Leaf(f"0x{it:040x}", it, 10 * it, 100 * it) for it in range(1, size)]
    tree = Tree([*others, Leaf(ANNA, 0, 8 * GTH - 11 * sum(range(size)))])
    make_final(new, tree.root)
    for leaf in tree.leaves:
        assert new.coin.has(1, tree.branch(leaf.wallet))
        new.do(STRANGER, "claim", 1, *tree.branch(leaf.wallet))
        assert new.tokens(leaf.wallet) == leaf.withdrawal


def test_a_proof_can_be_32_deep(new):
    branch = Branch(Leaf(ANNA, 0, 8 * GTH), [Leaf(BJORN, spent=it).node() for it in range(32)])
    make_final(new, branch.root())
    new.do(ANNA, "claim", 1, *branch)
    assert new.tokens(ANNA) == 8 * GTH


def forgeries(branch):
    leaf, (near, far) = branch
    for field in "balance", "withdrawal", "spent":
        yield leaf._replace(**{field: getattr(leaf, field) + 1}), [near, far]
    yield leaf._replace(balance=leaf.balance - 1, withdrawal=leaf.withdrawal + 1), [near, far]
    yield leaf._replace(wallet=STRANGER), [near, far]
    # The totals are still the root's, but a coin has moved from a sibling.
    for own, field in ("balance", "balances"), ("withdrawal", "withdrawals"):
        poorer = near._replace(**{field: getattr(near, field) - 1})
        yield leaf._replace(**{own: getattr(leaf, own) + 1}), [poorer, far]
        yield leaf, [poorer, far._replace(**{field: getattr(far, field) + 1})]
    for siblings in [], [near], [far, near], [near, far, Node(bytes(32), 0, 0)]:
        yield leaf, siblings
    # The node above it as a leaf: its sums, and as much of its hash as the other fields hold.
    above = leaf.node().beside(near)
    for owner in leaf.wallet, f"0x{above.digest[12:].hex()}":
        yield Leaf(owner, *above[1:], int.from_bytes(above.digest)), [far]
        yield Leaf(owner, *above[1:]), [far]


def test_no_call_takes_a_forged_proof(live):
    leaves = [Leaf(it, GTH, GTH // 2, 7) for it in (ANNA, BJORN, CARL)]

    def refuse_all(branch, attempt):
        for leaf, siblings in forgeries(branch):
            with refused("bad proof"):
                attempt(leaf, siblings)
        attempt(*branch)

    live.post(*leaves)
    live.finalize()
    refuse_all(live.final[ANNA], lambda *it: live.do(ANNA, "claim", 2, *it))
    live.post(*leaves)
    refuse_all(live.final[ANNA], lambda *it: live.do(it[0].wallet, "challenge", *it))
    for leaf, siblings in forgeries(live.posted[ANNA]):
        with refused("bad proof" if leaf.wallet == ANNA else "no challenge"):
            live.do(OPERATOR, "answer", leaf, siblings, 0, b"")
    live.answer(ANNA)
    live.freeze()
    refuse_all(live.final[ANNA], lambda *it: live.do(ANNA, "escape", *it))


def test_a_root_that_understates_its_leaves_pays_none_of_them(new):
    """Or two wallets could each be shown the same 8 coins."""
    anna, bjorn = (Leaf(it, 0, 8 * GTH) for it in (ANNA, BJORN))
    make_final(new, anna.node().beside(bjorn.node())._replace(withdrawals=8 * GTH))
    for leaf, other in (anna, bjorn.node()), (bjorn, anna.node()):
        for sibling in other, other._replace(withdrawals=0):
            with refused("bad proof"):
                new.do(STRANGER, "claim", 1, leaf, [sibling])


def test_sums_cannot_wrap_around(live):
    leaf, sibling = Leaf(ANNA, 0, 13 * GTH + 1), Node(bytes(32), 0, 2**256 - 1)
    root = leaf.node().beside(sibling)._replace(withdrawals=13 * GTH)
    live.do(OPERATOR, "post", 2, root, 0, 0, bytes(32))
    live.finalize()
    with refused("it gives no reason"):
        live.do(ANNA, "claim", 2, leaf, [sibling])
