import pytest
from eth_abi.abi import encode
from eth_utils.crypto import keccak

from gothi_chain.proofs import branch_of, proof_of
from gothi_chain.tree import Leaf, Tree
from gothi_events.chain.api import Proof


def leaves(size):
    return [Leaf(f"0x{it:040x}", it + 1, 2 * it, 3 * it) for it in range(size)]


def test_leaves_and_nodes_are_hashed_as_the_abi_encodes_them():
    nodes = []
    for leaf in leaves(2):
        digest = keccak(encode(["address", "uint256", "uint256", "uint256"], leaf))
        assert leaf.node() == (digest, leaf.balance, leaf.withdrawal)
        nodes.append(leaf.node())
    parent = keccak(encode(["(bytes32,uint256,uint256)"] * 2, sorted(nodes))), 3, 2
    assert nodes[0].beside(nodes[1]) == nodes[1].beside(nodes[0]) == parent


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5, 6, 7, 8, 9, 33, 100])
def test_every_branch_is_short_and_leads_to_the_root_of_all_the_sums(size):
    tree = Tree(iter(every := leaves(size)))
    assert tree.root[1:] == (sum(it.balance for it in every), sum(it.withdrawal for it in every))
    for leaf in every:
        branch = tree.branch(leaf.wallet)
        assert branch.leaf == tree.leaf(leaf.wallet) == leaf
        assert branch.root() == tree.root
        assert len(branch.siblings) <= (size - 1).bit_length()


def test_the_root_depends_on_every_field_of_every_leaf():
    every, roots = leaves(5), set()
    for place, leaf in enumerate(every):
        for field, value in zip(Leaf._fields, (f"0x{'f' * 40}", 99, 99, 99), strict=True):
            changed = [*every[:place], leaf._replace(**{field: value}), *every[place + 1 :]]
            roots.add(Tree(changed).root.digest)
    assert len(roots - {Tree(every).root.digest}) == 20


def test_a_wallet_that_is_not_in_it_has_an_empty_leaf_and_no_branch():
    tree, absent = Tree(leaves(3)), f"0x{'f' * 40}"
    assert (tree.leaf(absent), tree.branch(absent)) == ((absent, 0, 0, 0), None)


def test_a_branch_comes_back_from_a_proof_file_to_the_millionth():
    large = Leaf(f"0x{'f' * 40}", 10**15 - 1, 1, 1_000_001)
    tree = Tree([large, *leaves(4)])
    for leaf in tree.leaves:
        saved = proof_of(3, branch := tree.branch(leaf.wallet)).model_dump_json()
        assert branch_of(leaf.wallet, Proof.model_validate_json(saved)) == branch
