"""Whether a leaf would answer its wallet's challenge: the contract's test, made off chain. Pure."""

from typing import NamedTuple

from gothi_chain.tree import Leaf
from gothi_rules.values import amount_text, from_millionths


class Mark(NamedTuple):
    """Where a wallet stood after its last request up to some point. Deposits are lifetime sums."""

    request: int = 0
    deposited: int = 0
    exit: int = 0
    deposited_before_exit: int = 0


def shortfall(before: Leaf, after: Leaf, marks: tuple[Mark, Mark], signed: int) -> str | None:
    """What is wrong with `after`, if anything.

    `before` is the wallet's last final leaf, `marks` are its marks at the two checkpoints, and
    `signed` is a lifetime total for which its signature has been checked.
    """
    old, new = marks
    had, gone = before.balance + before.spent - old.deposited, after.withdrawal + after.spent
    if (missing := had + new.deposited - after.balance - gone) > 0:
        return f"{coins(missing)} of its coins are missing"
    if new.exit > old.exit and (kept := had + new.deposited_before_exit - gone) > 0:
        return f"its exit is ignored, and {coins(kept)} are kept back"
    if after.spent < before.spent:
        return "its spending has gone down, so an old signature could be used again"
    if (unsigned := after.spent - max(before.spent, signed)) > 0:
        return f"it is debited {coins(unsigned)} that it did not sign for"
    return None


def coins(millionths: int) -> str:
    return f"{amount_text(from_millionths(millionths))} GTH"
