"""The next transaction on a wallet's way out. Pure."""

from typing import NamedTuple

from gothi_chain.artifact import call
from gothi_chain.owing import coins
from gothi_chain.tree import Branch
from gothi_cli.chain.standing import Standing
from gothi_events.chain.values import CUSTODY


class Step(NamedTuple):
    done: str
    data: bytes


def challenging(it: Standing, branch: Branch) -> Step:
    return Step(f"Challenged checkpoint {it.status.posted}.", call("challenge", *branch))


def claiming(checkpoint: int, branch: Branch) -> Step:
    done = f"Claimed {coins(branch.leaf.withdrawal)} from checkpoint {checkpoint}."
    return Step(done, call("claim", checkpoint, *branch))


def next_claim(it: Standing) -> Step | None:
    return claiming(*it.claimable[0]) if it.claimable else None


def next_step(it: Standing) -> Step | None:
    """A challenge comes first, since it alone has a deadline and gas may run out."""
    if (grievance := it.grievance) and it.may_challenge and not it.is_challenging:
        return challenging(it, grievance.branch)
    if claim := next_claim(it):
        return claim
    if it.escapable:
        branch = it.escapable[0]
        return Step(f"Escaped with {coins(branch.leaf.balance)}.", call("escape", *branch))
    if it.refundable:
        return Step(f"Took back {coins(it.refundable)} of deposits.", call("refund", it.wallet))
    if not it.is_inside:
        return None
    # With no proof of the last final checkpoint, a freeze would shut the wallet in for good.
    freezes = it.may_freeze and not it.is_stale
    if it.may_finalize and not grievance and (_gains_by_pending(it) or not freezes):
        return Step(f"Made checkpoint {it.status.posted} final.", call("finalize"))
    if freezes:
        return Step(f"Froze the chain at checkpoint {it.status.final}.", call("freeze"))
    if it.staying and not it.is_leaving and it.wallet != CUSTODY:
        return Step("Requested the exit.", call("request_exit"))
    return None


def _gains_by_pending(it: Standing) -> bool:
    """A freeze throws the pending checkpoint away, and making it final puts a freeze off."""
    return any(leaf.balance + leaf.withdrawal > it.owed for leaf, _ in it.pendings)
