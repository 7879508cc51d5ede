"""The contract beside a model of it, through long runs of sound and unsound calls."""

from collections import Counter
from random import Random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from tests.chain.bare import CUSTODIAN, Bare, wipe
from tests.chain.moves import Moves
from tests.chain.operators import WALLETS

# How often each move is made, by the state that the contract is in.
ANY = dict.fromkeys(["post", "challenge", "answer", "finalize", "escape", "refund", "wait"], 1)
ANY |= {"transfer": 2, "deposit": 5, "exit": 2, "claim": 4, "freeze": 1}
IDLE = ANY | {"post": 20}
PENDING = ANY | {"challenge": 7, "finalize": 12}
CHALLENGED = ANY | {"answer": 30, "challenge": 4, "finalize": 2, "freeze": 1.5}
FROZEN = ANY | {"escape": 6, "refund": 4, "deposit": 1, "exit": 1, "freeze": 1}


def test_no_coin_is_made_or_lost_and_all_can_leave(client):
    seen = Counter()

    class Chain(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.moves = Moves(Bare(wipe(client)), seen)
            self.dice = Random(0)
            self.bare, self.model = self.moves.bare, self.moves.model
            self.is_sound, self.since_frozen = True, 0

        # With one rule for each move, a run would leave out some that the deep states need.
        @rule(seed=st.integers())
        def move(self, seed):
            dice = self.dice
            dice.seed(f"{dice.random()} {seed}")  # a number that comes again makes another move
            model, self.is_sound = self.model, False
            self.since_frozen += model.frozen
            if self.since_frozen < 10:  # little is new after that
                odds = CHALLENGED if model.challenges else PENDING if model.pending else IDLE
                odds = FROZEN if model.frozen else odds
                getattr(self.moves, *dice.choices(list(odds), odds.values()))(dice)
                self.check()
            self.is_sound = True

        def check(self):
            assert self.bare.tokens(self.bare.address) == self.model.owed()
            supply = self.bare.view("totalSupply")
            assert supply == self.model.supply() == self.model.owed() + self.model.tokens.total()

        def teardown(self):
            if self.is_sound:
                self.moves.everyone_leaves()
                self.check()
                assert self.bare.tokens(self.bare.address) == 0
                for holder in *WALLETS, CUSTODIAN:
                    assert self.bare.tokens(holder) == self.model.tokens[holder]

    thorough = settings(
        max_examples=50,
        stateful_step_count=80,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Chain, settings=thorough)
    deep = {
        *("transfer", "transferFrom", "deposit", "request_exit", "claim", "escape", "refund"),
        *("an answer with a signature", "a final deposit", "a fourth final checkpoint"),
        *("frozen by a challenge", "frozen by silence", "a challenge is open", "too late"),
        *("wrong sum", "over the cap", "bad proof", "bad signature", "more than was signed"),
        *("short-changed", "exit ignored", "spent went down"),
        *("claimed already", "escaped already", "refunded already"),
    }
    assert sorted(deep - set(+seen)) == []
