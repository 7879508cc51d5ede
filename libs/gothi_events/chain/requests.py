"""What is asked of the bridge, and what it and the gateway ask of the ledger about wallets."""

from typing import NamedTuple

from gothi_events.chain.api import Chain, Contract, LinkMessage, Proofs
from gothi_events.chain.values import Address, Signature
from gothi_events.coins.api import LedgerEntry
from gothi_events.coins.requests import LedgerRequest
from gothi_events.rpc import Command, Done, Refused
from gothi_rules.values import Amount, Value


def no_chain() -> Refused:
    return Refused(404, "no_chain", "This server keeps its coins in its own ledger, on no chain.")


def no_wallet() -> Refused:
    return Refused(409, "no_wallet", "Link a wallet first.")


# the ledger


class Progress(Value):
    """How far the ledger has followed the contract. `block` is that of its last request."""

    contract: Contract | None
    games: int
    requests: int
    block: int


class GetProgress(LedgerRequest[Progress]):
    pass


class OpenChain(LedgerRequest[Progress]):
    """It does nothing if the ledger has a contract, whichever that is."""

    chain_id: int
    contract: Address


class FreezeChain(LedgerRequest[Done]):
    checkpoint: int


class CountGames(LedgerRequest[Progress]):
    """Count some of the games that are ripe, oldest first, up to a total if there is one."""

    up_to: int | None


class HonorRequest(LedgerRequest[Done]):
    """The contract's next request: a deposit, or with none an exit. An earlier one is done."""

    request: int
    block: int
    address: Address
    deposit: int


class Cut(Value):
    """`games` and `requests` are totals since the chain was opened."""

    id: str
    games: int
    requests: int


class CutLedger(LedgerRequest[Cut]):
    """The cut's id is the request's."""


class Holding(NamedTuple):
    """A wallet at a cut, in millionths. `request` is its last, and lifetime totals follow."""

    address: str
    balance: int = 0
    withdrawn: int = 0
    request: int = 0
    deposited: int = 0
    spent: int = 0
    signed: int = 0
    signature: str | None = None


class Holdings(Value):
    items: tuple[Holding, ...]
    next: str | None


class ListHoldings(LedgerRequest[Holdings]):
    """By address. `withdrawn` is since the cut `since`, if there is one."""

    cut: str
    since: str | None
    after: str | None


class Withdrawn(Value):
    millionths: int


class GetWithdrawn(LedgerRequest[Withdrawn]):
    """What a wallet has withdrawn since a cut, or ever."""

    address: Address
    since: str | None


class LinkWallet(Command[Done], LedgerRequest[Done]):
    """The bridge has seen the wallet's signature. The key is its nonce, so it works only once."""

    address: Address
    attempt: str


class UnlinkWallet(Command[Done], LedgerRequest[Done]):
    pass


class RecordSpending(Command[Done], LedgerRequest[Done]):
    """The bridge has checked the signature."""

    address: Address
    total: Amount
    signature: Signature


class WithdrawCoins(Command[LedgerEntry], LedgerRequest[LedgerEntry]):
    amount: Amount


# the bridge


class GetChain(LedgerRequest[Chain]):
    pass


class Troubles(Value):
    """A sentence for each step of the bridge that failed when it was last tried."""

    items: tuple[str, ...]


class GetTroubles(LedgerRequest[Troubles]):
    pass


class GetProofs(LedgerRequest[Proofs]):
    address: Address


class ComposeLinkMessage(Command[LinkMessage], LedgerRequest[LinkMessage]):
    """`site` is the origin of the page, which the wallet compares with the message's."""

    address: Address
    site: str


class ProveWallet(Command[Done], LedgerRequest[Done]):
    """`signature` is of the player's last link message."""

    signature: Signature


class SignSpending(Command[Done], LedgerRequest[Done]):
    total: Amount
    signature: Signature
