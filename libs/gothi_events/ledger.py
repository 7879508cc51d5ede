"""The events of the ledger's stream: GothiCoin in double entry, in millionths."""

from typing import Literal

from pydantic import AwareDatetime, PositiveInt

from gothi_events.envelope import Fact
from gothi_rules.values import Value

MINT = "mint"
BURN = "burn"
DEVELOPERS = "developers"
ON_CHAIN = "chain"
"""It has what was withdrawn, less what was deposited."""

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
    "deposit",
    "withdrawal",
    "link",
]


def player_account(player: str) -> str:
    return f"player:{player}"


def escrow_account(matter: str) -> str:
    """Of a game, a tournament or a case."""
    return f"escrow:{matter}"


def wallet_account(address: str) -> str:
    """Of a wallet that is linked to no player."""
    return f"wallet:{address}"


def holder_of(account: str) -> str:
    """`player`, `escrow`, `wallet`, or the name of an account that is the only one of its kind."""
    return account.partition(":")[0]


class Transfer(Value):
    """Coins out of one account and into another. Its id comes from its cause."""

    id: str
    purpose: Purpose
    source: str
    destination: str
    millionths: PositiveInt
    vests_at: AwareDatetime | None = None


class EscrowHeld(Fact, type="gothi.escrow.held.v1", topic="escrow"):
    """A standard game's coins are minted into its escrow, on these terms."""

    transfers: tuple[Transfer, ...]
    burns_bloodless_peace: bool = False


class EscrowSettled(Fact, type="gothi.escrow.settled.v1", topic="settlement"):
    """A game's escrow is emptied: paid out, given back or burned, as its `ending` calls for.

    That is the kind of the game's ending, or `cancelled`, or `bloodless_peace`.
    """

    transfers: tuple[Transfer, ...]
    ending: str | None = None


class CoinsPaid(Fact, type="gothi.coins.paid.v1", topic="payment"):
    """Vested coins moved, for one step of a table, a tournament, a case, a transfer or a grant.

    `memo` is the operator's public reason. `note` is the id of the sender's words, kept elsewhere.
    """

    step: str
    transfers: tuple[Transfer, ...]
    memo: str | None = None
    note: str | None = None


class PaymentRefused(Fact, type="gothi.payment.refused.v1", topic="payment"):
    """Nothing is paid for this step, ever, since the account `short` lacked the coins."""

    step: str
    short: str


class WinningsHeld(Fact, type="gothi.winnings.held.v1", topic="hold"):
    """A case holds what a player won here and has not vested by now, and all that he wins later."""

    case: str
    player: str


class WinningsReleased(Fact, type="gothi.winnings.released.v1", topic="hold"):
    """A case's hold is over. With `forfeit`, what it held or would have held never vests.

    If the case never held anything, the key is the case's own, and it cannot hold from now on.
    """

    case: str
    forfeit: bool


class WinningsForfeited(Fact, type="gothi.winnings.forfeited.v1", topic="forfeit"):
    """Unvested coins went to the developers' fund. Each id is that of the winnings + `/forfeit`."""

    case: str
    transfers: tuple[Transfer, ...]


STAMPS = "stamps"
"""The key of every `LedgerStamped`."""


class LedgerStamped(Fact, type="gothi.ledger.stamped.v1", topic="stamp"):
    """The next event was decided in view of all earlier stamped ones, and bears no earlier time."""


Posting = EscrowHeld | EscrowSettled | CoinsPaid | WinningsForfeited
"""The events that move coins, but for those of a wallet."""
