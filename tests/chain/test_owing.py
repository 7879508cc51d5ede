"""The bridge and a player's check rest on `shortfall`, so it must say what `answer` would."""

from collections import Counter
from random import Random

from gothi_chain.artifact import call
from gothi_chain.errors import Reverted
from gothi_chain.owing import Mark, shortfall
from gothi_chain.tree import Leaf
from tests.chain.bare import ANNA, GTH, refused, signature, wallet

REASONS = {
    "coins are missing": "short-changed",
    "exit is ignored": "exit ignored",
    "spending has gone down": "spent went down",
    "did not sign for": "more than was signed",
}


def test_it_agrees_with_the_contract_on_generated_leaves(live):
    """The amounts are a few millionths, so that most cases lie on a boundary or next to one."""
    dice, seen = Random(1), Counter()
    wallets = [wallet(it) for it in range(10, 26)]

    def make_requests():
        for it in wallets:
            for amount in dice.choices([0, 1, 2], k=dice.randrange(4)):
                live.do(it, *(("deposit", amount) if amount else ("request_exit",)))
        return live.status().requests

    for it in wallets:
        live.do(ANNA, "transfer", it, 100)
    reads = [make_requests()]
    live.post(*(Leaf(it, *dice.choices(range(4), k=3)) for it in wallets))
    live.finalize()
    reads.append(make_requests())
    live.do(wallets[0], "request_exit")  # which the checkpoint does not read
    leaves = [Leaf(it, *dice.choices(range(6), k=3)) for it in wallets for _ in range(25)]
    live.post(*dict.fromkeys(leaves), read=reads[1])

    for it in wallets:
        before, marks = live.final[it].leaf, tuple(live.coin.mark(it, read) for read in reads)
        if not before.balance + before.spent + marks[1].deposited - marks[0].deposited:
            with refused("nothing at stake"):
                live.challenge(it)
            continue
        live.challenge(it)
        proof = signature(live.coin.domain, it, signed := dice.randrange(5))
        for after in (leaf for leaf in leaves if leaf.wallet == it):
            fault = shortfall(before, after, marks, signed)
            said = fault and next(reason for text, reason in REASONS.items() if text in fault)
            assert said == refusal_of(live, *live.posted[after], signed, proof), (before, after)
            seen[said] += 1
    assert all(seen[it] >= 10 for it in (None, *REASONS.values())), seen


def refusal_of(bare, *answer):
    """By a call alone, which leaves the challenge open for the next leaf."""
    sent = {"to": bare.address, "data": f"0x{call('answer', *answer).hex()}"}
    try:
        bare.client.ask("eth_call", sent, "latest")
    except Reverted as error:
        return error.reason
    return None


def test_it_says_how_much_is_wrong():
    before, none, exited = Leaf(ANNA, 5 * GTH), (Mark(), Mark()), (Mark(), Mark(1, 0, 1, 0))
    assert shortfall(before, Leaf(ANNA, 7 * GTH // 2), none, 0).startswith("1.5 GTH of its coins")
    assert "4 GTH are kept back" in shortfall(before, Leaf(ANNA, 4 * GTH, GTH), exited, 0)
    assert "debited 2 GTH" in shortfall(before, Leaf(ANNA, 2 * GTH, 0, 3 * GTH), none, GTH)
