"""Deploying GothiCoin, and reading it. Addresses are in lower case, and amounts in millionths."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple, Self

from gothi_chain import artifact
from gothi_chain.errors import ChainError
from gothi_chain.node import Block, Client
from gothi_chain.owing import Mark
from gothi_chain.spending import Domain
from gothi_chain.transactions import Signer
from gothi_chain.tree import Branch, Leaf, Node
from gothi_events.setting_types import DAY

GAME = 8_000_000
"""What the contract mints for a game."""


class Terms(NamedTuple):
    """Fixed at the deployment. `deployed_in` is a block's number."""

    operator: str
    custodian: str
    games_per_day: int
    challenge_seconds: int
    answer_seconds: int
    silence_seconds: int
    deployed_in: int


class Status(NamedTuple):
    """At `block`. From `ledger_hash` to `games`, and `read`, are of the last posted checkpoint."""

    block: Block
    posted: int
    posted_at: int
    posted_in: int
    final: int
    final_at: int
    ledger_hash: bytes
    balances: int
    games: int
    requests: int
    read: int
    final_read: int
    open_challenges: int
    frozen_at: int

    @property
    def pending(self) -> bool:
        return self.posted > self.final and not self.frozen_at

    def challenge_until(self, terms: Terms) -> int:
        return self.posted_at + terms.challenge_seconds

    def answer_until(self, terms: Terms) -> int:
        return self.challenge_until(terms) + terms.answer_seconds

    def freezable_at(self, terms: Terms) -> int | None:
        """When anyone could freeze the chain, if the operator did nothing more."""
        if self.frozen_at:
            return None
        unanswered = [self.answer_until(terms)] if self.open_challenges else []
        silent = [self.final_at + terms.silence_seconds] if self.final else []
        return min([*unanswered, *silent], default=None)

    def games_allowed(self, terms: Terms) -> int:
        """How many games the next checkpoint may have counted by now, since the deployment."""
        return self.games + terms.games_per_day * (self.block.time - self.posted_at) // DAY


class Request(NamedTuple):
    """A deposit, or with none an exit."""

    number: int
    block: int
    wallet: str
    deposit: int


class Coin:
    def __init__(self, client: Client, domain: Domain) -> None:
        self.client = client
        self.domain = domain
        self.address = domain.contract

    @classmethod
    def at(cls, client: Client, address: str) -> Self:
        """Only this very contract will do: another could look the same, and keep the coins."""
        domain = Domain(client.number("eth_chainId"), address := address.lower())
        code = client.ask("eth_getCode", address, "latest").lower()
        if not code.startswith(artifact.ARTIFACT["runtime_bytecode"]):  # its terms come after
            what = "no contract" if code == "0x" else "a contract that is not GothiCoin"
            raise ChainError(f"The node's chain, {domain.chain_id}, has {what} at {address}.")
        return cls(client, domain)

    def view(self, name: str, *arguments: object, block: Block | None = None) -> Any:
        call = {"to": self.address, "data": f"0x{artifact.call(name, *arguments).hex()}"}
        data = self.client.ask("eth_call", call, hex(block.number) if block else "latest")
        if data == "0x":
            raise ChainError(f"The node has no contract at {self.address} now. Is it in sync?")
        return artifact.result(name, bytes.fromhex(data[2:]))

    @cached_property
    def terms(self) -> Terms:
        return Terms(*map(self.view, Terms._fields))

    def status(self) -> Status:
        block = self.client.block()
        return Status(block, *self.view("status", block=block))

    def mark(self, wallet: str, request: int) -> Mark:
        return Mark(*self.view("mark_at", wallet, request))

    def requested_at(self, request: int) -> int:
        time: int = self.view("inbox", request)[0]
        return time

    def deposited(self, request: int) -> int:
        """By everyone, up to and with a request."""
        total: int = self.view("inbox", request)[1]
        return total

    def has(self, checkpoint: int, branch: Branch) -> bool:
        return bool(self.view("roots", checkpoint) == branch.root().sealed())

    def claimed_at(self, checkpoint: int, leaf: Leaf) -> int:
        time: int = self.view("claimed_at", checkpoint, leaf.node().digest)
        return time

    def is_challenging(self, wallet: str) -> bool:
        return bool(self.view("challenges", wallet)[0])

    def requests(self, first: int, last: int) -> Iterator[Request]:
        """Those made in a range of blocks."""
        for block, (wallet, number, deposit) in self._logs("Requested", first, last):
            yield Request(number, block, wallet, deposit)

    def read_by(self, checkpoint: int, last: int) -> int:
        """How many requests an earlier checkpoint accounts for, which only its log tells."""
        for _, (_, _, _, read, _) in self._logs("Posted", self.terms.deployed_in, last, checkpoint):
            return int(read)
        raise ChainError(f"The node's logs lack checkpoint {checkpoint}. Try another node.")

    def challengers(self, checkpoint: int, first: int, last: int) -> Iterator[str]:
        for _, (wallet, _) in self._logs("Challenged", first, last, None, checkpoint):
            yield wallet

    def answers(self, wallet: str, first: int, last: int) -> Iterator[tuple[int, Branch]]:
        """The proofs that a wallet's challenges have got it, by checkpoint."""
        for _, (_, checkpoint, leaf, siblings) in self._logs("Answered", first, last, wallet):
            yield checkpoint, Branch(Leaf(*leaf), [Node(*it) for it in siblings])

    def _logs(
        self, event: str, first: int, last: int, *indexed: str | int | None
    ) -> Iterator[tuple[int, Any]]:
        for log in self.client.logs(self.address, artifact.topics(event, *indexed), first, last):
            yield log.block, artifact.fields(event, log)


def deploy(
    client: Client,
    operator: Signer,
    *,
    games_per_day: int,
    custodian: str | None = None,
    challenge_seconds: int = 3 * DAY,
    answer_seconds: int = 3 * DAY,
    silence_seconds: int = 30 * DAY,
) -> Coin:
    windows = challenge_seconds, answer_seconds, silence_seconds
    code = artifact.creation(custodian or operator.address, games_per_day, *windows)
    return Coin.at(client, operator.transact(None, code)["contractAddress"])
