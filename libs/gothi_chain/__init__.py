"""GothiCoin's contract, its Merkle sum tree, and a node to reach it by. Needs `gothi[chain]`."""
