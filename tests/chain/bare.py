"""The contract with no bridge: anyone makes any call, at a second that the test chooses."""

from functools import cache

import pytest
from eth_account import Account

from gothi_chain import artifact
from gothi_chain.contract import GAME, Coin
from gothi_chain.errors import Reverted
from gothi_chain.node import Log
from gothi_chain.tree import Branch, Leaf
from gothi_events.chain.values import CUSTODY
from gothi_events.setting_types import DAY

GTH = 1_000_000
CAP, CHALLENGE, ANSWER, SILENCE = 4, 3 * DAY, 2 * DAY, 30 * DAY
OPERATOR, CUSTODIAN, STRANGER = (f"0x{digit * 40}" for digit in "abc")
_KEYS, _SNAPSHOTS = {}, {}


@cache
def wallet(number):
    account = Account.from_key((1000 + number).to_bytes(32))
    _KEYS[address := account.address.lower()] = account
    return address


ANNA, BJORN, CARL = map(wallet, range(3))


@cache
def signature(domain, signer, total):
    return bytes.fromhex(domain.sign(_KEYS[signer], total)[2:])


def refused(reason):
    return pytest.raises(Reverted, check=lambda it: it.reason == reason)


def rooted(leaves):
    """A root, and the branch of each leaf. Unlike `Tree`, it lets a wallet have several."""
    if len(leaves) == 1:
        return leaves[0].node(), {leaves[0]: Branch(leaves[0], [])}
    (left, lefts), (right, rights) = rooted(leaves[::2]), rooted(leaves[1::2])
    for branches, sibling in (lefts, right), (rights, left):
        for branch in branches.values():
            branch.siblings.append(sibling)
    return left.beside(right), lefts | rights


@cache
def _fund(client, sender):
    client.ask("anvil_setBalance", sender, hex(10**24))


def wipe(client):
    """Back to an empty chain. Each block costs anvil a copy of all that its state holds."""
    if snapshot := _SNAPSHOTS.get(client):
        assert client.ask("evm_revert", snapshot)
    _SNAPSHOTS[client] = client.ask("evm_snapshot")
    _fund.cache_clear()
    return client


def transact(client, sender, to, data):
    """What it returns, and its receipt. A receipt has no reason, so it is tried as a call first."""
    _fund(client, sender)
    sent = {"from": sender, "to": to, "data": f"0x{data.hex()}", "gas": hex(5_000_000)}
    returned = client.ask("eth_call", sent, "latest")
    receipt = client.ask("eth_sendTransactionSync", sent)
    assert int(receipt["status"], 16)
    return bytes.fromhex(returned[2:]), receipt


class Bare:
    def __init__(self, client, custodian=CUSTODIAN, terms=(CAP, CHALLENGE, ANSWER, SILENCE)):
        self.client = client
        _, self.receipt = transact(client, OPERATOR, None, artifact.creation(custodian, *terms))
        self.coin = Coin.at(client, self.receipt["contractAddress"])
        self.address, self.view, self.status = self.coin.address, self.coin.view, self.coin.status
        self.now = client.block().time
        self.posted = self.final = {}
        """The branches of a checkpoint, by leaf and by wallet."""

    def with_two_games(self):
        self.wait(DAY)
        self.post(Leaf(ANNA, 5 * GTH, 3 * GTH), Leaf(BJORN, 4 * GTH), games=2)
        self.finalize()
        self.do(ANNA, "claim", 1, *self.final[ANNA])
        return self

    def do(self, sender, name, *arguments):
        data = artifact.call(name, *arguments)
        returned, self.receipt = transact(self.client, sender, self.address, data)
        return artifact.result(name, returned) if returned else None

    def wait(self, seconds):
        self.now += seconds
        self.client.ask("evm_mine", self.now)

    def tokens(self, owner):
        return self.view("balanceOf", owner)

    def logged(self, event):
        """The fields of each such event of the last transaction."""
        return [
            artifact.fields(event, Log(0, it["topics"], bytes.fromhex(it["data"][2:])))
            for it in self.receipt["logs"]
            if it["topics"][:1] == artifact.topics(event)
        ]

    def post(self, *leaves, games=0, read=None):
        """The custodial leaf takes what is left, so that the sum is right."""
        status = self.status()
        read = status.requests if read is None else read
        deposits = self.coin.deposited(read) - self.coin.deposited(status.read)
        rest = status.balances + deposits + GAME * games
        rest -= sum(it.balance + it.withdrawal for it in leaves)
        root, branches = rooted([*leaves, Leaf(CUSTODY, rest)])
        self.do(OPERATOR, "post", status.final + 1, root, games, read, bytes(32))
        self.posted = branches | {leaf.wallet: it for leaf, it in branches.items()}

    def finalize(self):
        self.wait(CHALLENGE)
        self.do(STRANGER, "finalize")
        self.final = self.posted

    def challenge(self, sender):
        self.do(sender, "challenge", *self.final.get(sender, Branch(Leaf(sender))))

    def answer(self, owner, signed=0, proof=None):
        """With the owner's own signature of `signed`, unless another `proof` is given."""
        if proof is None:
            proof = signature(self.coin.domain, owner, signed) if signed else b""
        self.do(STRANGER, "answer", *self.posted[owner], signed, proof)

    def freeze(self):
        self.wait(SILENCE)
        self.do(STRANGER, "freeze")
