"""The proofs that the contract's roots bear out, from wherever they came."""

from collections.abc import Iterable
from functools import cache, partial

from gothi_chain.contract import Coin, Status
from gothi_chain.proofs import branch_of, proof_of
from gothi_chain.tree import Branch, Leaf
from gothi_events.chain.api import Proof
from gothi_rules.values import to_millionths


class Evidence:
    """A cheat can give a wallet several leaves in one tree, so none takes the place of another."""

    def __init__(self, coin: Coin, wallet: str, status: Status) -> None:
        self.coin, self.wallet, self.status = coin, wallet, status
        self.signed = 0
        """The highest total that the wallet is known to have signed."""
        self._good: dict[tuple[int, Leaf], Proof] = {}
        self._root = cache(partial(coin.view, "roots"))
        self._signature = cache(partial(coin.domain.checked, wallet))
        self.claimed_at = cache(coin.claimed_at)

    def take(self, proofs: Iterable[Proof]) -> list[Proof]:
        """Returns those that do not check out."""
        return [it for it in proofs if not self._take(it)]

    def take_answers(self) -> None:
        """Searching all the logs is slow, and needless if the last final proof is at hand."""
        coin, status, first = self.coin, self.status, self.status.posted_in
        if not status.posted or not coin.client.number(
            "eth_getTransactionCount", self.wallet, "latest"
        ):
            return  # it has never challenged
        if status.final and not self.branches(status.final):
            first = coin.terms.deployed_in
        for checkpoint, branch in coin.answers(self.wallet, first, status.block.number):
            if self._take(proof_of(checkpoint, branch)):
                self.signed = max(self.signed, branch.leaf.spent)  # the contract saw the signature

    def _take(self, proof: Proof) -> bool:
        number, branch = proof.checkpoint, branch_of(self.wallet, proof)
        if number > self.status.posted or self._root(number) != branch.root().sealed():
            return False
        # No root covers the signature, so the best one that is the wallet's own is kept.
        total = to_millionths(proof.signed) if proof.signed else 0
        signature = self._signature(total, proof.signature) if proof.signature else None
        self.signed = max(self.signed, total if signature else 0)
        new = proof_of(number, branch, total, signature)
        old = self._good.get((number, branch.leaf), new)
        self._good[number, branch.leaf] = max(old, new, key=lambda it: it.signed or 0)
        return True

    def branches(self, checkpoint: int) -> list[Branch]:
        """The richest first."""
        found = [branch_of(self.wallet, it) for (n, _), it in self._good.items() if n == checkpoint]
        return sorted(found, key=lambda it: -it.leaf.balance - it.leaf.withdrawal)

    @property
    def last_final(self) -> int:
        """The latest final checkpoint of which there is a proof, or 0."""
        return max((n for n, _ in self._good if n <= self.status.final), default=0)

    def unclaimed(self) -> list[tuple[int, Branch]]:
        return [
            (number, branch_of(self.wallet, self._good[number, leaf]))
            for number, leaf in sorted(self._good)
            if leaf.withdrawal and number <= self.status.final and not self.claimed_at(number, leaf)
        ]

    def needed(self) -> list[Proof]:
        """With those that a reorganization could make needed again."""
        since = min(self.last_final, self.status.final - 1)
        long_ago = self.status.block.time - self.coin.terms.challenge_seconds
        return [
            proof
            for (number, leaf), proof in self._good.items()
            if number >= since
            or (leaf.withdrawal and not 0 < self.claimed_at(number, leaf) < long_ago)
        ]

    def would_matter(self, bad: Proof) -> bool:
        """Whether a proof that does not check out stands where a good one is lacking."""
        is_current = bad.checkpoint >= self.status.final
        return (is_current or bad.withdrawal > 0) and not self.branches(bad.checkpoint)
