"""A checkpoint's tree, and whether it is safe and time to post one. Pure."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gothi_chain.contract import GAME, Status, Terms
from gothi_chain.errors import ChainError
from gothi_chain.owing import Mark, shortfall
from gothi_chain.proofs import proof_of
from gothi_chain.tree import Leaf, Tree
from gothi_events.chain.api import Proof
from gothi_events.chain.events import CheckpointBuilt
from gothi_events.chain.requests import Holding
from gothi_events.chain.values import CUSTODY

Holdings = Mapping[str, Holding]


@dataclass(frozen=True)
class Checkpoint:
    ledger_hash: str
    built: CheckpointBuilt
    holdings: Holdings
    tree: Tree

    def proof(self, wallet: str) -> Proof | None:
        branch, held = self.tree.branch(wallet), self.holdings.get(wallet, Holding(wallet))
        return branch and proof_of(self.built.number, branch, held.signed, held.signature)


def balances_after(last: Checkpoint | None, holdings: Holdings, games: int) -> int:
    """What all the leaves hold between them, by the ledger's own sums. `games` are the new ones."""
    flow = sum(it.deposited - it.withdrawn for it in holdings.values())
    if last:
        flow += last.built.balances - sum(it.deposited for it in last.holdings.values())
    return flow + GAME * games


def tree_of(holdings: Iterable[Holding], balances: int) -> Tree:
    """What is in no wallet's leaf is in the custodial one. A wallet that has ever spent stays."""
    leaves = [Leaf(it.address, it.balance, it.withdrawn, it.spent) for it in holdings]
    leaves = [it for it in leaves if any(it[1:])]
    leaves.append(Leaf(CUSTODY, balances - sum(it.balance for it in leaves)))
    if short := next((it for it in leaves if it.balance < 0), None):
        raise ChainError(f"The ledger would give the leaf {short.wallet} less than nothing.")
    return Tree(leaves)


def requesters(last: Checkpoint | None, holdings: Holdings) -> list[str]:
    """The wallets that have made a request of the contract since."""
    before = last.holdings if last else {}
    return [
        wallet
        for wallet, it in holdings.items()
        if it.request != before.get(wallet, Holding(wallet)).request
    ]


def check(last: Checkpoint | None, new: Checkpoint, marks: Mapping[str, Mark], read: int) -> None:
    """One leaf that cannot answer its challenge would end the chain, so such a tree is not posted.

    `marks` are the contract's, for the `requesters`, and `read` is the last checkpoint's.
    """
    before = last.holdings if last else {}
    for wallet in {*before, *new.holdings}:
        old, now = (it.get(wallet) or Holding(wallet) for it in (before, new.holdings))
        mark = marks.get(wallet) or Mark(now.request, now.deposited)
        if (mark.request, mark.deposited) != (now.request, now.deposited):
            raise ChainError(
                f"The ledger has other requests of {wallet} than the contract has. "
                "Blocks that were taken for final have been replaced."
            )
        leaves = last.tree.leaf(wallet) if last else Leaf(wallet), new.tree.leaf(wallet)
        if fault := shortfall(
            *leaves, (Mark(deposited=old.deposited, exit=read), mark), now.signed
        ):
            raise ChainError(f"The ledger would short-change {wallet}: {fault}.")


def is_time_to_post(status: Status, terms: Terms, games: int, seconds: float) -> bool:
    """`games` is the ledger's total. There is nothing to commit to before the first."""
    if status.posted > status.final or not 0 < games <= status.games_allowed(terms):
        return False
    slack = terms.silence_seconds - terms.challenge_seconds - terms.answer_seconds
    return not status.posted or status.block.time >= status.posted_at + min(seconds, slack / 2)
