"""What the contract's calls cost on anvil, by their receipts."""

import secrets
from collections.abc import Sequence
from random import Random

from eth_account import Account
from eth_account.signers.local import LocalAccount

from gothi_chain.artifact import call
from gothi_chain.contract import GAME, deploy
from gothi_chain.node import Client
from gothi_chain.transactions import Signer
from gothi_chain.tree import Leaf, Tree
from gothi_events.chain.values import CUSTODY
from gothi_events.setting_types import DAY

TARGET = 200_000
"""For posting and finalizing any checkpoint after the first."""

_GTH = 1_000_000


def funded(client: Client, account: LocalAccount) -> Signer:
    client.ask("anvil_setBalance", account.address, hex(10**20))
    return Signer(client, account)


def wait(client: Client, seconds: int) -> None:
    client.ask("evm_mine", client.block().time + seconds)


class Trial:
    """A new contract, its operator, and one player. The other leaves never change."""

    def __init__(self, client: Client, others: int = 0) -> None:
        self._account: LocalAccount = Account.create()
        self._player = funded(client, self._account)
        self._operator = funded(client, Account.create())
        self.wallet = self._player.address
        self.coin = deploy(client, self._operator, games_per_day=1_000_000)
        chance = Random(1)
        self._others = [
            Leaf(f"0x{chance.getrandbits(160):040x}", chance.randrange(1, 7 * _GTH))
            for _ in range(others)
        ]
        self._trees: list[Tree] = []
        wait(client, DAY)

    def post(self, games: int, balance: int = 0, withdrawal: int = 0, spent: int = 0) -> int:
        """With this leaf for the player, first, where the tree is deepest. Custody has the rest."""
        coin, status = self.coin, self.coin.status()
        deposits = coin.deposited(status.requests) - coin.deposited(status.read)
        rest = status.balances + deposits + GAME * games - balance - withdrawal
        rest -= sum(it.balance for it in self._others)
        own = Leaf(self.wallet, balance, withdrawal, spent)
        self._trees.append(tree := Tree([own, *self._others, Leaf(CUSTODY, rest)]))
        arguments = status.final + 1, tree.root, games, status.requests, secrets.token_bytes(32)
        return self._gas(self._operator, "post", *arguments)

    def finalize(self) -> int:
        wait(self.coin.client, self.coin.terms.challenge_seconds)
        return self._gas(self._operator, "finalize")

    def play(self, name: str, *arguments: object) -> int:
        return self._gas(self._player, name, *arguments)

    def claim(self) -> int:
        return self.play("claim", len(self._trees), *self._branch(-1))

    def challenge(self) -> int:
        return self.play("challenge", *self._branch(-2))

    def answer(self, signed: int) -> int:
        signature = bytes.fromhex(self.coin.domain.sign(self._account, signed)[2:])
        return self._gas(self._operator, "answer", *self._branch(-1), signed, signature)

    def _branch(self, which: int) -> Sequence[object]:
        branch = self._trees[which].branch(self.wallet)
        assert branch
        return branch

    def _gas(self, signer: Signer, name: str, *arguments: object) -> int:
        return int(signer.transact(self.coin.address, call(name, *arguments))["gasUsed"], 16)


def in_use(client: Client, accounts: int) -> dict[str, int]:
    """The tree has a leaf for each account, one of which is the custodial one."""
    trial, gas = Trial(client, accounts - 2), {}
    gas["the first checkpoint"] = trial.post(accounts, 4 * _GTH, 3 * _GTH) + trial.finalize()
    gas["a wallet's first claim"] = trial.claim()
    gas["the first deposit of all"] = trial.play("deposit", _GTH)
    gas["the first checkpoint with a deposit"] = trial.post(9, 4 * _GTH, _GTH) + trial.finalize()
    gas["a later claim"] = trial.claim()
    gas["a later deposit"] = trial.play("deposit", _GTH)
    posting = trial.post(9, 3 * _GTH, spent=2 * _GTH)
    gas["a challenge"] = trial.challenge()
    gas["its answer, with a signature"] = trial.answer(2 * _GTH)
    gas["a usual checkpoint"] = posting + trial.finalize()
    return gas


def dearest_checkpoint(client: Client) -> int:
    """After an empty first one, so that every word of storage that can be zero is."""
    trial = Trial(client)
    trial.post(0)
    trial.finalize()
    trial.play("request_exit")
    return trial.post(1, _GTH) + trial.finalize()


def report(client: Client, sizes: Sequence[int]) -> None:
    columns = [in_use(client, it) for it in sizes]
    print(f"gas, with {' and with '.join(f'{it:,}' for it in sizes)} accounts")
    for name in columns[0]:
        print(f"  {name}: {' and '.join(f'{it[name]:,}' for it in columns)}")
    dearest = dearest_checkpoint(client)
    print(f"  the dearest checkpoint after the first: {dearest:,}")
    later = [gas for it in columns for name, gas in list(it.items())[1:] if "checkpoint" in name]
    verdict = "" if max(dearest, *later) < TARGET else "; OVER THE TARGET"
    print(f"  the target for a checkpoint after the first is {TARGET:,}{verdict}")
