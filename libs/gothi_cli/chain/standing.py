"""Where a wallet stands with the contract at one block. Amounts are in millionths."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from gothi_chain.contract import Status, Terms
from gothi_chain.owing import Mark, shortfall
from gothi_chain.tree import Branch, Leaf
from gothi_cli.chain.evidence import Evidence
from gothi_events.chain.values import CUSTODY


class Marks(NamedTuple):
    """The wallet's deposits and exits, as far as each checkpoint has read them, and all of them."""

    final: Mark
    posted: Mark
    now: Mark


class Grievance(NamedTuple):
    """A last final leaf to challenge with. With no `fault`, a proof is all that is lacking."""

    branch: Branch
    fault: str | None


@dataclass(frozen=True)
class Standing:
    wallet: str
    terms: Terms
    status: Status
    marks: Marks
    finals: Sequence[Branch]
    pendings: Sequence[Branch]
    signed: int
    last_proved: int
    is_stale: bool
    """The last final checkpoint should have coins of the wallet, and there is no proof of them."""
    lost: int
    """The least that the last final checkpoint took, by the proof of the one before."""
    is_challenging: bool
    claimable: Sequence[tuple[int, Branch]]
    escapable: Sequence[Branch]
    refundable: int
    tokens: int

    @classmethod
    def of(cls, evidence: Evidence, is_challenging: bool) -> Self:
        coin, wallet, status = evidence.coin, evidence.wallet, evidence.status
        reads = status.final_read, status.read, status.requests
        marks = Marks(*(coin.mark(wallet, it) for it in reads))
        finals = sorted(evidence.branches(status.final), key=lambda it: -it.leaf.balance)
        is_refundable = status.frozen_at and not coin.view("refunded", wallet)
        return cls(
            wallet=wallet,
            terms=coin.terms,
            status=status,
            marks=marks,
            finals=finals,
            pendings=evidence.branches(status.posted) if status.pending else [],
            signed=evidence.signed,
            last_proved=evidence.last_final,
            is_stale=bool(status.final) and not finals and _had_coins(evidence, marks.final),
            lost=_lost(evidence),
            is_challenging=is_challenging and status.pending,
            claimable=evidence.unclaimed(),
            escapable=[
                it
                for it in (finals if status.frozen_at else [])
                if it.leaf.balance and not coin.view("escaped", it.leaf.node().digest)
            ],
            refundable=marks.now.deposited - marks.final.deposited if is_refundable else 0,
            tokens=coin.view("balanceOf", coin.terms.custodian if wallet == CUSTODY else wallet),
        )

    @property
    def final(self) -> Branch:
        """With no proof, the empty leaf, which the contract takes without one."""
        return self.finals[0] if self.finals else Branch(Leaf(self.wallet))

    @property
    def owed(self) -> int:
        """What the pending checkpoint must account for."""
        return self.final.leaf.balance + self.marks.posted.deposited - self.marks.final.deposited

    @property
    def grievance(self) -> Grievance | None:
        """Why the pending checkpoint should not become final as it is, as far as can be seen."""
        if not self.status.pending:
            return None
        if not self.pendings:
            return Grievance(self.final, None) if self.owed else None
        if self.wallet == CUSTODY:  # nothing binds the operator there
            return None
        marks = self.marks.final, self.marks.posted
        for before in self.finals or [self.final]:
            faults = [shortfall(before.leaf, it.leaf, marks, self.signed) for it in self.pendings]
            if all(faults):
                return Grievance(before, faults[0])
        return None

    @property
    def staying(self) -> int:
        """What is inside, and on no checkpoint's way out."""
        if self.pendings and not self.grievance:
            leaf, mark = self.pendings[0].leaf, self.marks.posted
        else:
            leaf, mark = self.final.leaf, self.marks.final
        return leaf.balance + self.marks.now.deposited - mark.deposited

    @property
    def is_inside(self) -> bool:
        """Whether it has coins that still depend on the operator."""
        leaving = any(it.leaf.withdrawal for it in self.pendings)
        return not self.status.frozen_at and bool(self.staying or self.owed or leaving)

    @property
    def is_leaving(self) -> bool:
        return self.marks.now.exit > self.status.final_read

    @property
    def may_challenge(self) -> bool:
        in_time = self.status.block.time < self.status.challenge_until(self.terms)
        return self.status.pending and in_time and self.wallet != CUSTODY

    @property
    def may_finalize(self) -> bool:
        is_over = self.status.block.time >= self.status.challenge_until(self.terms)
        return self.status.pending and is_over and not self.status.open_challenges

    @property
    def freezable_at(self) -> int | None:
        return self.status.freezable_at(self.terms)

    @property
    def may_freeze(self) -> bool:
        return self.freezable_at is not None and self.status.block.time >= self.freezable_at

    @property
    def look_by(self) -> int:
        """The earliest that a checkpoint which is not yet posted could be past challenging."""
        status, terms = self.status, self.terms
        next_post = max(status.block.time, status.challenge_until(terms) if status.pending else 0)
        return next_post + terms.challenge_seconds


def _lost(evidence: Evidence) -> int:
    final = evidence.status.final
    had = [leaf.balance + leaf.spent for leaf, _ in evidence.branches(final - 1)]
    has = [leaf.balance + leaf.spent + leaf.withdrawal for leaf, _ in evidence.branches(final)]
    return max(max(had) - max(has), 0) if had and has and evidence.wallet != CUSTODY else 0


def _had_coins(evidence: Evidence, mark: Mark) -> bool:
    """An empty leaf is left out of a tree, so the lack of a proof is not always a loss."""
    last = evidence.last_final
    if evidence.wallet == CUSTODY or any(it.leaf.balance for it in evidence.branches(last)):
        return True
    if not mark.deposited or not last:
        return mark.deposited > 0
    coin = evidence.coin
    read = coin.read_by(last, evidence.status.block.number)
    return mark.deposited > coin.mark(evidence.wallet, read).deposited
