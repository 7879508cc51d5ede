"""What the contract should do, in lists and sums. It imports nothing of ours, and hashes nothing.

A leaf is proved by being in a checkpoint's list. A call that should fail raises every reason.
"""

from collections import Counter
from dataclasses import dataclass

NOBODY = "0x" + "0" * 40


class Refusal(Exception):
    pass


def refuse(reasons):
    if found := {reason for reason, applies in reasons.items() if applies}:
        raise Refusal(found)


@dataclass
class Checkpoint:
    leaves: list
    games: int
    read: int
    posted_at: int


class Model:
    def __init__(self, address, operator, custodian, terms, now):
        self.address, self.operator, self.custodian, self.now = address, operator, custodian, now
        self.cap, self.challenge_window, self.answer_window, self.silence = terms
        self.tokens, self.allowances = Counter(), Counter()
        self.requests = []  # (wallet, deposit or 0, time)
        self.finals, self.final_at = [Checkpoint([], 0, 0, now)], now
        self.pending, self.frozen = None, False
        self.challenges = {}  # the leaf that each wallet showed
        self.claimed, self.escaped, self.refunded = set(), set(), set()

    @property
    def final(self):
        return self.finals[-1]

    def supply(self):
        return 8_000_000 * sum(it.games for it in self.finals)

    def room(self):
        return self.cap * (self.now - self.final.posted_at) // 86_400

    def since_final(self, wallet=None, read=None):
        """The amounts of the requests, of a wallet or of all, that follow the final checkpoint."""
        later = self.requests[self.final.read : read]
        return [amount for who, amount, _ in later if wallet in (None, who)]

    def unclaimed(self):
        every = [(n, leaf) for n, it in enumerate(self.finals) for leaf in it.leaves]
        return [it for it in every if it[1].withdrawal and it not in self.claimed]

    def owed(self):
        return (
            sum(leaf.withdrawal for _, leaf in self.unclaimed())
            + sum(it.balance for it in self.final.leaves if it not in self.escaped)
            + sum(self.since_final())
            - sum(sum(self.since_final(it)) for it in self.refunded)
        )

    def transfer(self, sender, receiver, amount, allowed=True):
        refuse(
            {
                "over the allowance": not allowed,
                "use deposit": receiver == self.address,
                "no receiver": receiver == NOBODY,
                "too few tokens": amount > self.tokens[sender],
            }
        )
        self.tokens[sender] -= amount
        self.tokens[receiver] += amount

    def approve(self, sender, spender, amount):
        self.allowances[sender, spender] = amount

    def transferFrom(self, sender, owner, receiver, amount):
        self.transfer(owner, receiver, amount, amount <= self.allowances[owner, sender])
        self.allowances[owner, sender] -= amount

    def deposit(self, sender, amount):
        short = amount > self.tokens[sender]
        refuse({"frozen": self.frozen, "no amount": not amount, "too few tokens": short})
        self.tokens[sender] -= amount
        self.requests.append((sender, amount, self.now))

    def request_exit(self, sender):
        refuse({"frozen": self.frozen})
        self.requests.append((sender, 0, self.now))

    def post(self, sender, number, leaves, games, read):
        had = sum(it.balance for it in self.final.leaves) + sum(self.since_final(read=read))
        has, left = sum(it.balance + it.withdrawal for it in leaves), self.requests[read:]
        refuse(
            {
                "not the operator": sender != self.operator,
                "frozen": self.frozen,
                "a checkpoint is pending": self.pending,
                "wrong number": number != len(self.finals),
                "over the cap": games > self.room(),
                "wrong requests": read not in range(self.final.read, len(self.requests) + 1),
                "a request is overdue": any(self._is_over(at) for *_, at in left),
                "wrong sum": has != had + 8_000_000 * games,
            }
        )
        self.pending = Checkpoint(leaves, games, read, self.now)

    def finalize(self, _):
        early = not self._is_over(self._pending().posted_at)
        refuse({"too early": early, "a challenge is open": self.challenges})
        self.finals.append(self.pending)
        self.pending, self.final_at = None, self.now

    def challenge(self, sender, leaf):
        pending, had = self._pending(), leaf.balance + leaf.spent
        refuse(
            {
                "too late": self._is_over(pending.posted_at),
                "not your leaf": leaf.wallet != sender,
                "challenged already": sender in self.challenges,
                "bad proof": had and leaf not in self.final.leaves,
                "nothing at stake": not had and not any(self.since_final(sender, pending.read)),
            }
        )
        self.challenges[sender] = leaf

    def answer(self, _, leaf, signed, is_genuine):
        pending, old = self._pending(), self.challenges.get(leaf.wallet)
        late = self._is_over(pending.posted_at + self.answer_window)
        refuse({"too late": late, "no challenge": not old})
        # Live through the wallet's requests, and see what must be there and what must be out.
        stays, leaves = old.balance, 0
        for deposit in (requests := self.since_final(leaf.wallet, pending.read)):
            stays, leaves = (stays + deposit, leaves) if deposit else (0, leaves + stays)
        debit = leaf.spent - old.spent
        refuse(
            {
                "bad proof": leaf not in pending.leaves,
                "short-changed": leaf.balance + leaf.withdrawal < stays + leaves - debit,
                "exit ignored": 0 in requests and leaf.withdrawal < leaves - debit,
                "spent went down": debit < 0,
                "more than was signed": debit > 0 and leaf.spent > signed,
                "bad signature": debit > 0 and not is_genuine,
            }
        )
        del self.challenges[leaf.wallet]

    def claim(self, _, number, leaf):
        refuse({"not final": number >= len(self.finals)})
        refuse(
            {
                "nothing to claim": not leaf.withdrawal,
                "bad proof": leaf not in self.finals[number].leaves,
                "claimed already": (number, leaf) in self.claimed,
            }
        )
        self.claimed.add((number, leaf))
        self._pay(leaf.wallet, leaf.withdrawal)

    def freeze(self, _):
        unanswered = self.challenges and self._is_over(self.pending.posted_at + self.answer_window)
        silent = self.supply() and self.now - self.final_at >= self.silence
        refuse({"frozen": self.frozen, "no cause": not unanswered and not silent})
        self.frozen = True

    def escape(self, _, leaf):
        refuse(
            {
                "not frozen": not self.frozen,
                "bad proof": leaf not in self.final.leaves,
                "escaped already": leaf in self.escaped,
            }
        )
        self.escaped.add(leaf)
        self._pay(leaf.wallet, leaf.balance)

    def refund(self, _, wallet):
        refuse(
            {
                "not frozen": not self.frozen,
                "refunded already": wallet in self.refunded,
                "nothing to refund": not (amount := sum(self.since_final(wallet))),
            }
        )
        self.refunded.add(wallet)
        self._pay(wallet, amount)

    def _pending(self):
        refuse({"frozen": self.frozen, "nothing is pending": not self.pending})
        return self.pending

    def _is_over(self, began):
        return self.now - began >= self.challenge_window

    def _pay(self, wallet, amount):
        self.tokens[self.custodian if wallet == NOBODY else wallet] += amount
