"""What the API tells of the chain."""

from typing import Literal

from pydantic import AwareDatetime, Field, PositiveInt

from gothi_events.chain.values import Address, Digest, Signature
from gothi_rules.values import Amount, Value


class Contract(Value):
    """Where the token is. Once `frozen`, coins leave only by `escape`."""

    chain_id: int
    address: Address
    frozen: bool


class Link(Value):
    """A linked wallet's lifetime totals. `spent` is never more than `signed`.

    `deposited` is what the ledger has credited. Any more in the contract waits for finality.
    """

    address: Address
    spent: Amount
    signed: Amount
    deposited: Amount


class LinkMessage(Value):
    """A Sign-In with Ethereum message, for `personal_sign`. It works once."""

    message: str
    expires_at: AwareDatetime


class PendingCheckpoint(Value):
    """It can be challenged until `challenge_until`, and is then final if no challenge is open."""

    number: int
    challenge_until: AwareDatetime
    open_challenges: int


class Chain(Value):
    """The contract as the bridge last saw it. `supply` is 8 for each game in a final checkpoint."""

    contract: Contract
    supply: Amount
    final_checkpoint: int
    pending: PendingCheckpoint | None
    games_per_day: int
    challenge_seconds: int
    answer_seconds: int
    silence_seconds: int


class Sibling(Value):
    """A node beside a leaf's way to the root: its hash, and the sums of the leaves under it."""

    hash: Digest
    balances: Amount
    withdrawals: Amount


class Proof(Value):
    """A wallet's leaf in one checkpoint. `signature` is over `signed`, which covers `spent`."""

    checkpoint: PositiveInt
    balance: Amount
    withdrawal: Amount
    spent: Amount
    signed: Amount | None = None
    signature: Signature | None = None
    siblings: tuple[Sibling, ...] = Field(max_length=32)


class Withdrawal(Value):
    """Coins on their way to a wallet. A `claimable` one has its proof among the `proofs`."""

    checkpoint: int
    amount: Amount
    status: Literal["waiting", "pending", "claimable"] | str


class Proofs(Value):
    """All that a wallet needs to get its coins with no server. Saved, it is a proof file.

    `proofs` has the pending checkpoint's, the last final one's, and each unclaimed withdrawal's.
    """

    format: Literal["gothi.proofs.v1"] = "gothi.proofs.v1"
    chain_id: PositiveInt
    contract: Address
    wallet: Address
    proofs: tuple[Proof, ...]
    withdrawals: tuple[Withdrawal, ...] = ()
