"""GothiCoin on a real node, wallets with gas, and a server whose bridge is its operator."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager
from decimal import Decimal

import pytest
import websockets
from eth_account import Account
from eth_account.messages import encode_defunct

from gothi_chain.artifact import call
from gothi_chain.contract import deploy
from gothi_chain.errors import Reverted
from gothi_chain.node import Client
from gothi_chain.proofs import branch_of
from gothi_chain.transactions import Signer
from gothi_chain.tree import Tree
from gothi_client import ApiError
from gothi_events.chain.events import CHAIN, ChainOpened
from gothi_events.setting_types import DAY
from gothi_events.subjects import LEDGER
from gothi_rules.values import to_millionths
from rig.anvil import FINALITY_BLOCKS, Anvil, find_anvil
from tests.harness.stack import PATIENCE

WINDOW = 3 * DAY
GTH = 1_000_000


def reverts(reason):
    return pytest.raises(Reverted, match=f"refuses: {reason}")


class Wallet:
    """A key with ether for gas. Amounts are in millionths."""

    def __init__(self, net):
        self.net = net
        self.key = f"0x{secrets.token_hex(32)}"
        self.account = Account.from_key(self.key)
        self.signer = Signer(net.client, self.account)
        self.address = self.signer.address
        net.client.ask("anvil_setBalance", self.address, hex(10**20))

    def do(self, function, *arguments):
        """A transaction to the contract, and its receipt."""
        return self.signer.transact(self.net.coin.address, call(function, *arguments))

    @property
    def tokens(self):
        return self.net.coin.view("balanceOf", self.address)

    def sign_text(self, text):
        return f"0x{bytes(self.account.sign_message(encode_defunct(text=text)).signature).hex()}"

    def sign_total(self, total):
        return self.net.coin.domain.sign(self.account, total)

    async def link(self, client):
        message = await client.chain.link_message(self.address)
        await client.chain.link(self.sign_text(message.message))

    async def sign_for(self, client, amount):
        """What a page does before a stake of so many GTH."""
        total = (await client.coins.wallet()).link.spent + Decimal(amount)
        await client.chain.sign_spending(total, self.sign_total(to_millionths(total)))

    def claim(self, proofs):
        for it in proofs.withdrawals:
            if it.status == "claimable":
                (proof,) = (proof for proof in proofs.proofs if proof.checkpoint == it.checkpoint)
                self.do("claim", it.checkpoint, *branch_of(proofs.wallet, proof))


class Net:
    """An anvil with the contract on it. Its time passes only when a test says so."""

    def __init__(self, url, **terms):
        self.url = url
        self.client = Client.at(url)
        self.operator = self.wallet()
        self.coin = deploy(self.client, self.operator.signer, **{"games_per_day": 1000} | terms)
        self.wait(DAY)  # so that the cap has room

    @classmethod
    @asynccontextmanager
    async def open(cls, folder, **terms):
        if not (program := await asyncio.to_thread(find_anvil)):
            pytest.skip("needs anvil, or npm to install it")
        folder.mkdir(exist_ok=True)
        anvil = Anvil(program, folder)
        try:
            yield cls((await anvil.start()).url, **terms)
        finally:
            await anvil.close()

    def wallet(self):
        return Wallet(self)

    def mine(self, blocks=FINALITY_BLOCKS):
        """By default, enough to make all that has happened final."""
        self.client.ask("anvil_mine", hex(blocks))

    def wait(self, seconds):
        self.client.ask("evm_increaseTime", seconds)
        self.mine(1)

    async def until(self, holds):
        """The contract's status, at the first block at which something holds of it."""
        address = self.url.replace("http", "ws")
        async with asyncio.timeout(PATIENCE), websockets.connect(address, proxy=None) as blocks:
            asked = {"jsonrpc": "2.0", "id": 1, "method": "eth_subscribe", "params": ["newHeads"]}
            await blocks.send(json.dumps(asked))
            while True:
                await blocks.recv()
                if holds(status := self.coin.status()):
                    return status

    # With an operator who posts whatever the test likes

    def post(self, leaves, games=0, read=None):
        tree, status = Tree(leaves), self.coin.status()
        read = status.requests if read is None else read
        self.operator.do("post", status.final + 1, tree.root, games, read, secrets.token_bytes(32))
        return tree

    def finalize(self):
        self.wait(WINDOW)
        self.operator.do("finalize")

    # With a bridge

    @property
    def settings(self):
        return {
            "chain_url": self.url,
            "chain_contract": self.coin.address,
            "chain_key": self.operator.key,
            "chain_poll_seconds": 0.05,
        }

    async def serve(self, stack, *names, **settings):
        """The services, with the bridge as a node of its own, which is returned."""
        await stack.start(*names, **{"dispute_window_seconds": 0} | settings)
        return await self.bridge(stack, **settings)

    async def bridge(self, stack, **settings):
        node = await stack.start("bridge", **self.settings | settings)
        await stack.event(CHAIN, ChainOpened, LEDGER)
        return node

    async def next_checkpoint(self, stack):
        """Let the pending checkpoint become final, and the bridge post the next and tell of it."""
        number = (await self.until(lambda it: it.pending)).posted + 1
        self.mine()
        self.wait(WINDOW)
        status = await self.until(lambda it: it.posted == number)
        await self.seen(stack)
        return status

    async def settle(self, stack):
        """Have all that the ledger has now in a final checkpoint."""
        await self.next_checkpoint(stack)
        return await self.next_checkpoint(stack)

    async def seen(self, stack):
        """Wait for the API to tell of the checkpoints that the contract has now."""
        status, client = self.coin.status(), stack.client()
        async with asyncio.timeout(PATIENCE):
            while True:  # no event says so, and each question waits for its answer
                try:
                    chain = await client.chain.status()
                except ApiError as error:
                    if error.code != "unavailable":
                        raise
                    continue
                posted = chain.pending.number if chain.pending else chain.final_checkpoint
                if chain.contract.frozen or (
                    not status.frozen_at
                    and posted >= status.posted
                    and chain.final_checkpoint >= status.final
                ):
                    return chain


@pytest.fixture
async def net(tmp_path):
    """Ask for it before `stack`, so that it outlives the bridge."""
    async with Net.open(tmp_path) as net:
        yield net
