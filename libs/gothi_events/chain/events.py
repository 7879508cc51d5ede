"""What the ledger's stream has once it is the child of a chain. Amounts are in millionths."""

from pydantic import NonNegativeInt, PositiveInt

from gothi_events.chain.values import Address, Digest, Signature
from gothi_events.envelope import Fact
from gothi_events.ledger import Transfer

CHAIN = "chain"
"""The key of `ChainOpened` and `ChainFrozen`."""
WALLET = "wallet"
"""The topic of all that happens to a wallet. The key is its address."""


class ChainOpened(Fact, type="gothi.chain.opened.v1", topic="chain"):
    """The ledger is this contract's child, for ever. A later game's coins wait until it counts."""

    chain_id: PositiveInt
    contract: Address


class ChainFrozen(Fact, type="gothi.chain.frozen.v1", topic="chain"):
    """The contract is frozen at this final checkpoint. No wallet's coins move here any more."""

    checkpoint: NonNegativeInt


class GameCounted(Fact, type="gothi.game.counted.v1", topic="count"):
    """A minting game has wholly vested or been forfeited. It is the `number`th to count."""

    number: PositiveInt


class WalletLinked(Fact, type="gothi.wallet.linked.v1", topic=WALLET):
    """A player's vested coins are this wallet's leaf from now on. What it held is his."""

    player: str
    transfers: tuple[Transfer, ...]


class WalletUnlinked(Fact, type="gothi.wallet.unlinked.v1", topic=WALLET):
    """The player has let go of the wallet, and his vested coins have stayed with it."""

    player: str
    transfers: tuple[Transfer, ...]


class SpendingSigned(Fact, type="gothi.spending.signed.v1", topic=WALLET):
    """The wallet agrees to spend this much in its whole life, by EIP-712. The highest stands."""

    total: PositiveInt
    signature: Signature


class WalletDebited(Fact, type="gothi.wallet.debited.v1", topic=WALLET):
    """The payment just before took from the leaf. `spent` is its lifetime total, up to `signed`."""

    millionths: PositiveInt
    spent: PositiveInt
    signed: PositiveInt
    signature: Signature


class DepositCredited(Fact, type="gothi.deposit.credited.v1", topic=WALLET):
    """The contract's `request`th request, made in a `block` that is final, was this deposit."""

    request: PositiveInt
    block: NonNegativeInt
    transfers: tuple[Transfer, ...]


class ExitHonored(Fact, type="gothi.exit.honored.v1", topic=WALLET):
    """The contract's `request`th request was to exit, so all that the leaf had is withdrawn."""

    request: PositiveInt
    block: NonNegativeInt
    transfers: tuple[Transfer, ...]


class CoinsWithdrawn(Fact, type="gothi.coins.withdrawn.v1", topic=WALLET):
    """The wallet can claim these as tokens, once the next checkpoint is final."""

    transfers: tuple[Transfer, ...]


class LedgerCut(Fact, type="gothi.ledger.cut.v1", topic="cut"):
    """A checkpoint may be of the ledger as it is here and now. The key names the cut."""

    games: NonNegativeInt
    requests: NonNegativeInt


class CheckpointBuilt(Fact, type="gothi.checkpoint.built.v1", topic="checkpoint"):
    """A tree of a cut, ready to post. The key is its ledger's hash, and `previous` the last one's.

    Several may be built for a `number`. The contract says which was posted. `games` and
    `requests` are the cut's, and so totals since the first checkpoint.
    """

    number: PositiveInt
    cut: str
    previous: Digest
    games: NonNegativeInt
    requests: NonNegativeInt
    root: Digest
    balances: NonNegativeInt
    withdrawals: NonNegativeInt


WalletPosting = WalletLinked | WalletUnlinked | DepositCredited | ExitHonored | CoinsWithdrawn
"""The events of a wallet that move coins."""
