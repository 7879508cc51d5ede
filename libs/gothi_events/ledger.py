"""The events of the ledger's stream: GothiCoin in double entry, in millionths."""

from typing import Literal

from pydantic import AwareDatetime, PositiveInt

from gothi_events.envelope import Fact
from gothi_rules.values import Value

MINT = "mint"
BURN = "burn"
DEVELOPERS = "developers"

Purpose = Literal[
    "mint",
    "winnings",
    "developers",
    "burn",
    "stake",
    "refund",
    "prize",
    "transfer",
    "grant",
    "bond",
    "jury_fee",
    "forfeit",
]


def player_account(player: str) -> str:
    return f"player:{player}"


def escrow_account(matter: str) -> str:
    """Of a game, a tournament or a case."""
    return f"escrow:{matter}"


class Transfer(Value):
    """Coins out of one account and into another. Its id comes from its cause."""

    id: str
    purpose: Purpose
    source: str
    destination: str
    millionths: PositiveInt
    vests_at: AwareDatetime | None = None


class EscrowHeld(Fact, type="gothi.escrow.held.v1", topic="escrow"):
    """A game's coins are in its escrow."""

    transfers: tuple[Transfer, ...]


class EscrowSettled(Fact, type="gothi.escrow.settled.v1", topic="settlement"):
    """A game's escrow is emptied: paid out, or burned."""

    transfers: tuple[Transfer, ...]
