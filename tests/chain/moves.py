"""Calls that are made of the contract and of the model alike. Most are sound, and some are not."""

from collections import Counter

from gothi_chain.errors import Reverted
from gothi_chain.tree import Leaf
from gothi_events.chain.values import CUSTODY
from gothi_events.setting_types import DAY
from tests.chain.bare import (
    ANSWER,
    CAP,
    CHALLENGE,
    CUSTODIAN,
    GTH,
    OPERATOR,
    SILENCE,
    STRANGER,
    rooted,
    signature,
)
from tests.chain.model import Model, Refusal
from tests.chain.operators import WALLETS, cheat, honest, leaf_of


class Moves:
    def __init__(self, bare, seen):
        self.bare, self.seen = bare, seen
        terms = CAP, CHALLENGE, ANSWER, SILENCE
        self.model = Model(bare.address, OPERATOR, CUSTODIAN, terms, bare.now)
        self.signed, self.victim, self.calls = Counter(), None, []
        self._pass(DAY)

    def call(self, sender, name, *arguments, sent=None):
        """Whether both took it. `sent` are the contract's arguments, if those differ."""
        self.calls.append(f"at {self.model.now}, {sender}: {name}{arguments}")
        try:
            getattr(self.model, name)(sender, *arguments)
            reasons = {"taken"}
        except Refusal as refusal:
            (reasons,) = refusal.args
        try:
            self.bare.do(sender, name, *sent or arguments)
            outcome = "taken"
        except Reverted as error:
            outcome = error.reason
        assert outcome in reasons, (outcome, reasons)
        self.seen.update([name if outcome == "taken" else outcome])
        return outcome == "taken"

    def transfer(self, dice):
        owner, spender = self._holder(dice), dice.choice(WALLETS)
        receiver = _mostly(dice, dice.choice(WALLETS), self.bare.address, CUSTODY)
        amount = self._amount(dice, owner)
        if dice.random() < 0.5:
            return self.call(owner, "transfer", receiver, amount)
        self.call(owner, "approve", spender, _mostly(dice, amount, amount // 2))
        return self.call(spender, "transferFrom", owner, receiver, amount)

    def deposit(self, dice):
        if not self.model.tokens[owner := self._holder(dice, WALLETS)]:
            self.claim(dice)
        else:
            self.call(owner, "deposit", self._amount(dice, owner))

    def exit(self, dice):
        self.call(dice.choice(WALLETS), "request_exit")

    def post(self, dice):
        cheats = dice.random() < (len(self.model.finals) - 1) / 6
        if cheats and dice.random() < 0.6:
            self.exit(dice)  # for the operator to ignore
        model, made = self.model, len(self.model.requests)
        games = _mostly(dice, min(dice.choice([0, 1, 1, 2]), model.room()), model.room() + 1)
        read = _mostly(dice, made, model.final.read, max(made - 1, 0), made + 1)
        leaves = honest(model, dice, games, read, self.signed)
        victim = cheat(model, dice, leaves, read) if cheats else None
        leaves[CUSTODY] = _altered(dice, leaves[CUSTODY])
        leaves = [it for it in leaves.values() if any(it[1:]) or it.wallet == CUSTODY]
        sender = _mostly(dice, OPERATOR, STRANGER)
        number = len(model.finals) + _mostly(dice, 0, 1, -1)
        sent = number, rooted(leaves)[0], games, read, dice.randbytes(32)
        if self.call(sender, "post", number, leaves, games, read, sent=sent):
            self.victim = victim
            if victim and dice.random() < 0.9:
                self.challenge(dice, victim)
                self.answer(dice)

    def challenge(self, dice, wallet=None):
        wallet, final = wallet or dice.choice(WALLETS), self.model.final
        true = leaf_of(final, wallet)
        leaf = _mostly(dice, _altered(dice, true), Leaf(wallet))
        sender = _mostly(dice, wallet, STRANGER)
        self.call(sender, "challenge", leaf, sent=(leaf, _siblings(final, true)))

    def answer(self, dice):
        model, domain = self.model, self.bare.coin.domain
        wallet = _mostly(dice, dice.choice([*model.challenges] or WALLETS), *WALLETS)
        true = leaf_of(checkpoint := model.pending or model.final, wallet)
        leaf, total = _altered(dice, true), self.signed[wallet]
        # An operator who has taken too much can only say that it was signed for.
        claimed = dice.choice([total, max(total, leaf.spent)])
        signer = _mostly(dice, wallet, *WALLETS)
        sent = leaf, _siblings(checkpoint, true), claimed, signature(domain, signer, total)
        is_genuine = (signer, claimed) == (wallet, total)
        could = wallet in model.challenges and not model.frozen and model.now < self._answer_by()
        is_fair = wallet != self.victim and leaf == true and is_genuine and leaf.spent <= total
        debited = could and leaf.spent > model.challenges[wallet].spent
        if self.call(STRANGER, "answer", leaf, claimed, is_genuine, sent=sent):
            self.seen["an answer with a signature"] += debited
        else:
            assert not (could and is_fair), "an honest operator cannot answer"

    def finalize(self, dice):
        if self.model.pending:
            self._pass_to(dice, self.model.pending.posted_at + CHALLENGE)
        if self.call(STRANGER, "finalize"):
            self.seen["a fourth final checkpoint"] += len(self.model.finals) == 5
            self.seen["a final deposit"] += any(
                it[1] for it in self.model.requests[: self.model.final.read]
            )

    def claim(self, dice):
        model = self.model
        every = [*model.finals, *filter(None, [model.pending])]
        number = dice.randrange(len(every))
        any_one = number, dice.choice(every[number].leaves or [Leaf(STRANGER)])
        number, true = _mostly(dice, dice.choice(model.unclaimed() or [any_one]), any_one)
        leaf, siblings = _altered(dice, true), _siblings(every[number], true)
        number += _mostly(dice, 0, 1)
        if number < len(every):  # the next checkpoint may have the very same leaf
            siblings = _siblings(every[number], leaf) or siblings
        for _ in range(_mostly(dice, 1, 2)):
            self.call(STRANGER, "claim", number, leaf, sent=(number, leaf, siblings))

    def wait(self, dice):
        self._pass(dice.choice([1, DAY, CHALLENGE - 1, CHALLENGE]))

    def freeze(self, dice):
        model = self.model
        if model.challenges:
            self._pass_to(dice, self._answer_by())
        elif dice.random() < len(model.finals) / 5:
            self._pass_to(dice, model.final_at + SILENCE)
        if self.call(STRANGER, "freeze"):
            self.seen["frozen by a challenge" if model.challenges else "frozen by silence"] += 1

    def escape(self, dice):
        model = self.model
        checkpoint = _mostly(dice, model.final, model.pending or model.finals[-2:][0])
        leaf = _altered(dice, true := leaf_of(checkpoint, dice.choice([*WALLETS, CUSTODY])))
        siblings = _siblings(model.final, leaf) or _siblings(checkpoint, true)
        self.call(STRANGER, "escape", leaf, sent=(leaf, siblings))

    def refund(self, dice):
        self.call(STRANGER, "refund", dice.choice(WALLETS))

    def everyone_leaves(self):
        model = self.model
        if not model.frozen:
            self._pass(SILENCE)
            if not self.call(STRANGER, "freeze"):
                return
        for number, leaf in model.unclaimed():
            sent = number, leaf, _siblings(model.finals[number], leaf)
            self.call(STRANGER, "claim", number, leaf, sent=sent)
        for leaf in model.final.leaves:
            self.call(STRANGER, "escape", leaf, sent=(leaf, _siblings(model.final, leaf)))
        for wallet in WALLETS:
            self.call(STRANGER, "refund", wallet)

    def _answer_by(self):
        return self.model.pending.posted_at + CHALLENGE + ANSWER

    def _holder(self, dice, among=(*WALLETS, CUSTODIAN)):
        return dice.choice([it for it in among if self.model.tokens[it]] or among)

    def _amount(self, dice, owner):
        has = self.model.tokens[owner]
        return _mostly(dice, dice.choice([min(has, GTH), has // 2, has]), has + 1, 0)

    def _pass_to(self, dice, deadline):
        self._pass(deadline - _mostly(dice, 0, 1) - self.model.now)

    def _pass(self, seconds):
        if seconds > 0:
            self.bare.wait(seconds)
            self.model.now += seconds


def _mostly(dice, usual, *others):
    return dice.choice(others) if dice.random() < 0.1 else usual


def _altered(dice, leaf):
    field = dice.choice(leaf._fields[1:])
    return _mostly(dice, leaf, leaf._replace(**{field: getattr(leaf, field) + 1}))


def _siblings(checkpoint, leaf):
    return rooted(checkpoint.leaves)[1][leaf].siblings if leaf in checkpoint.leaves else []
