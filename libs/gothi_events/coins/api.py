"""What the API tells of coins."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AwareDatetime, PlainSerializer

from gothi_events.api import Person
from gothi_events.chain.api import Contract, Link
from gothi_events.ledger import Purpose
from gothi_rules.values import Amount, Value

About = Literal["game", "tournament", "case"]
SignedAmount = Annotated[
    Decimal, PlainSerializer(lambda it: f"{it.normalize():f}", return_type=str, when_used="json")
]


class Wallet(Value):
    """`balance` is `vested` + `unvested`, and `held` is the part of `unvested` under a case.

    `at_stake` is in escrows, and no part of the balance. `contract` is null on a server with no
    chain, and `link` until a wallet is linked.
    """

    balance: Amount
    vested: Amount
    unvested: Amount
    held: Amount
    at_stake: Amount
    next_vests_at: AwareDatetime | None
    contract: Contract | None = None
    link: Link | None = None


class Occasion(Value):
    """The game, tournament or case that coins moved for."""

    kind: About | str
    id: str


class Vesting(Value):
    """What has become of some winnings. `case` is the one that holds them, or that took them."""

    status: Literal["vesting", "held", "vested", "forfeited"] | str
    at: AwareDatetime
    case: str | None = None


class LedgerEntry(Value):
    """Coins into an account, or with an `amount` below zero out of it."""

    id: str
    at: AwareDatetime
    amount: SignedAmount
    purpose: Purpose | str
    explanation: str
    about: Occasion | None = None
    counterpart: Person | None = None
    note: str | None = None
    vesting: Vesting | None = None


class Stake(Value):
    """A player's coins in the escrow of what is not decided yet."""

    about: Occasion
    amount: Amount


class Supply(Value):
    """`total` is `minted` less `burned`, and also the sum of the other five amounts.

    `contract` is null on a server with no chain.
    """

    minted: Amount
    burned: Amount
    total: Amount
    vested: Amount
    unvested: Amount
    in_escrow: Amount
    developers: Amount
    on_chain: Amount
    contract: Contract | None = None


class GameCoins(Value):
    """Whether a peace with nobody vanquished burns a game's coins, and whether they were burned."""

    burns_bloodless_peace: bool
    burned: bool
