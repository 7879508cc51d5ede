"""What other services ask of the ledger. Each request has one effect, however often it is sent."""

from typing import Generic

from pydantic import PositiveInt

from gothi_events.api import Page, Person
from gothi_events.coins.api import GameCoins, LedgerEntry, Stake, Supply, Wallet
from gothi_events.envelope import Stream
from gothi_events.ledger import Purpose
from gothi_events.rpc import Answer, Command, Done, Request
from gothi_events.subjects import LEDGER
from gothi_rules.values import Amount, Value


class LedgerRequest(Request[Answer], Generic[Answer]):
    @property
    def stream(self) -> Stream:
        return LEDGER


class Leg(Value):
    """Vested coins out of `source`. If it `vests`, they are locked for the dispute window."""

    purpose: Purpose
    source: str
    destination: str
    millionths: PositiveInt
    vests: bool = False


class Payment(Value):
    """`short` is the account that lacked the coins, if nothing was paid."""

    short: str | None = None


class Pay(LedgerRequest[Payment]):
    """All of the legs, or none. A step's first answer is its answer for ever.

    `matter` is the key, in the Althing's stream, of the table, tournament or case that asks.
    The legs are paid in order, and may touch no escrow but the matter's own.
    """

    matter: str
    step: str
    legs: tuple[Leg, ...]


class HoldWinnings(LedgerRequest[Done]):
    """Keep what a player won in a game or a tournament from vesting, while a case is open."""

    case: str
    player: str
    won_in: str


class Released(Value):
    forfeited_millionths: int


class ReleaseWinnings(LedgerRequest[Released]):
    """End a case's hold. With `forfeit`, what it held goes to the developers' fund."""

    case: str
    forfeit: bool


class Sent(Value):
    """`repeated` says that an earlier request had paid it."""

    entry: LedgerEntry
    repeated: bool


class SendCoins(Command[Sent], LedgerRequest[Sent]):
    """`recipient` is a name or an id."""

    recipient: str
    amount: Amount
    note: str | None = None


class PayFromFund(SendCoins):
    """The operator's. Its `note` is public, and stays in the log."""


class FindRecipient(LedgerRequest[Person]):
    player: str
    recipient: str


class GetWallet(LedgerRequest[Wallet]):
    player: str


class ListEntries(LedgerRequest[Page[LedgerEntry]]):
    """A player's, or with none those of the developers' fund."""

    player: str | None
    after: str | None


class ListStakes(LedgerRequest[Page[Stake]]):
    player: str
    after: str | None


class GetSupply(LedgerRequest[Supply]):
    pass


class GetGameCoins(LedgerRequest[GameCoins]):
    game: str
