"""The Merkle sum tree of a checkpoint, hashed as the contract's `_prove` does. Pure."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from eth_hash.auto import keccak


class Node(NamedTuple):
    digest: bytes
    balances: int
    withdrawals: int

    def encoded(self) -> bytes:
        return self.digest + self.balances.to_bytes(32) + self.withdrawals.to_bytes(32)

    def beside(self, other: "Node") -> "Node":
        """Their parent. The lower hash goes first, so a proof need not say left or right."""
        first, second = (self, other) if self.digest < other.digest else (other, self)
        return Node(
            keccak(first.encoded() + second.encoded()),
            self.balances + other.balances,
            self.withdrawals + other.withdrawals,
        )

    def sealed(self) -> bytes:
        """What the contract keeps of a root."""
        return keccak(self.encoded())


class Leaf(NamedTuple):
    """In millionths. `withdrawal` is of this checkpoint alone, and `spent` of the wallet's life."""

    wallet: str
    balance: int = 0
    withdrawal: int = 0
    spent: int = 0

    def node(self) -> Node:
        words = int(self.wallet, 16), self.balance, self.withdrawal, self.spent
        return Node(keccak(b"".join(it.to_bytes(32) for it in words)), *words[1:3])


class Branch(NamedTuple):
    """A leaf, and the nodes beside its way up."""

    leaf: Leaf
    siblings: Sequence[Node] = ()

    def root(self) -> Node:
        node = self.leaf.node()
        for sibling in self.siblings:
            node = node.beside(sibling)
        return node


class Tree:
    """Of one leaf or more. A node with no neighbour goes up a level as it is."""

    def __init__(self, leaves: Iterable[Leaf]) -> None:
        self.leaves = list(leaves)
        self._places = {leaf.wallet: place for place, leaf in enumerate(self.leaves)}
        self._levels = [level := [leaf.node() for leaf in self.leaves]]
        while len(level) > 1:
            odd = level[-1:] if len(level) % 2 else []
            level = [*map(Node.beside, level[::2], level[1::2]), *odd]
            self._levels.append(level)
        (self.root,) = level

    def leaf(self, wallet: str) -> Leaf:
        """An empty one, for a wallet that is not in the tree."""
        place = self._places.get(wallet)
        return Leaf(wallet) if place is None else self.leaves[place]

    def branch(self, wallet: str) -> Branch | None:
        if (place := self._places.get(wallet)) is None:
            return None
        siblings = [
            level[beside]
            for height, level in enumerate(self._levels)
            if (beside := (place >> height) ^ 1) < len(level)
        ]
        return Branch(self.leaves[place], siblings)
