"""The contract beside a model of it, through long runs of sound and unsound calls.

A seed decides a whole run. Hypothesis is not used: its examples change with the modules that
are loaded, and so would the states that the runs reach.
"""

from collections import Counter
from random import Random

import pytest

from tests.chain.bare import CUSTODIAN, Bare, wipe
from tests.chain.moves import Moves
from tests.chain.operators import WALLETS

SEEDS = range(60)
MOVES = 80
MOVES_WHEN_FROZEN = 10

# How often each move is made, by the state that the contract is in.
ANY = dict.fromkeys(["post", "challenge", "answer", "finalize", "escape", "refund", "wait"], 1)
ANY |= {"transfer": 2, "deposit": 5, "exit": 2, "claim": 4, "freeze": 1}
IDLE = ANY | {"post": 20}
PENDING = ANY | {"challenge": 7, "finalize": 12}
CHALLENGED = ANY | {"answer": 30, "challenge": 4, "finalize": 2, "freeze": 1.5}
FROZEN = ANY | {"escape": 6, "refund": 4, "deposit": 1, "exit": 1, "freeze": 1}

DEEP = {
    *("transfer", "transferFrom", "deposit", "request_exit", "claim", "escape", "refund"),
    *("an answer with a signature", "a final deposit", "a fourth final checkpoint"),
    *("frozen by a challenge", "frozen by silence", "a challenge is open", "too late"),
    *("wrong sum", "over the cap", "bad proof", "bad signature", "more than was signed"),
    *("short-changed", "exit ignored", "spent went down"),
    *("claimed already", "escaped already", "refunded already"),
}


def check(bare, model):
    assert bare.tokens(bare.address) == model.owed()
    assert bare.view("totalSupply") == model.supply() == model.owed() + model.tokens.total()


def run(moves, dice):
    bare, model, since_frozen = moves.bare, moves.model, 0
    for _ in range(MOVES):
        odds = CHALLENGED if model.challenges else PENDING if model.pending else IDLE
        odds = FROZEN if model.frozen else odds
        getattr(moves, *dice.choices(list(odds), odds.values()))(dice)
        check(bare, model)
        if (since_frozen := since_frozen + model.frozen) == MOVES_WHEN_FROZEN:
            break
    moves.everyone_leaves()
    check(bare, model)
    assert bare.tokens(bare.address) == 0
    for holder in *WALLETS, CUSTODIAN:
        assert bare.tokens(holder) == model.tokens[holder]


@pytest.mark.soak
def test_no_coin_is_made_or_lost_and_all_can_leave(client):
    seen = Counter()
    for seed in SEEDS:
        moves = Moves(Bare(wipe(client)), seen)
        try:
            run(moves, Random(seed))
        except AssertionError as error:
            error.add_note("\n".join([f"seed {seed}", *moves.calls]))
            raise
    assert sorted(DEEP - set(+seen)) == []
