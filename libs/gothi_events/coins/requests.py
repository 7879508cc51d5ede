"""What other services ask of the ledger. Each request has one effect, however often it is sent."""

from typing import Generic

from pydantic import PositiveInt

from gothi_events.envelope import Stream
from gothi_events.ledger import Purpose
from gothi_events.rpc import Answer, Done, Request
from gothi_events.subjects import LEDGER
from gothi_rules.values import Value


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
