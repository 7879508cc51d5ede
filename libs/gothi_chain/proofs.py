"""A branch of the tree as the API and a proof file have it, and back."""

from gothi_chain.tree import Branch, Leaf, Node
from gothi_events.chain.api import Proof, Sibling
from gothi_rules.values import from_millionths, to_millionths


def proof_of(
    checkpoint: int, branch: Branch, signed: int = 0, signature: str | None = None
) -> Proof:
    leaf = branch.leaf
    return Proof(
        checkpoint=checkpoint,
        balance=from_millionths(leaf.balance),
        withdrawal=from_millionths(leaf.withdrawal),
        spent=from_millionths(leaf.spent),
        signed=from_millionths(signed) if signature else None,
        signature=signature,
        siblings=tuple(
            Sibling(
                hash=f"0x{it.digest.hex()}",
                balances=from_millionths(it.balances),
                withdrawals=from_millionths(it.withdrawals),
            )
            for it in branch.siblings
        ),
    )


def branch_of(wallet: str, proof: Proof) -> Branch:
    return Branch(
        Leaf(wallet, *map(to_millionths, (proof.balance, proof.withdrawal, proof.spent))),
        [
            Node(bytes.fromhex(it.hash[2:]), *map(to_millionths, (it.balances, it.withdrawals)))
            for it in proof.siblings
        ],
    )
