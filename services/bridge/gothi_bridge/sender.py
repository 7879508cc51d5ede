"""The operator's transactions. Its methods block.

Nothing about them is stored. Each round says which calls the contract still lacks, and a call that
is made twice is refused the second time. So a restart, a dropped transaction, a reorganization and
a second bridge are one case.
"""

from collections.abc import Sequence
from itertools import count
from time import monotonic
from typing import NamedTuple

from gothi_chain.contract import Coin
from gothi_chain.errors import ChainError, Declined, Reverted
from gothi_chain.node import Block
from gothi_chain.transactions import GWEI, Draft, Fees, Signer, lacks_gas
from gothi_events.settings import Settings

AT_ONCE = 16
"""As many as a node's pool is sure to keep for one sender."""

_THERE_ALREADY = "known", "already", "nonce too low", "oldnonce"
_OUTBID = "underpriced", "replacement"


class _Sent(NamedTuple):
    draft: Draft
    fees: Fees
    again_at: float


class Sender:
    def __init__(self, coin: Coin, signer: Signer, settings: Settings) -> None:
        self._coin = coin
        self._signer = signer
        self._settings = settings
        self._sent: dict[int, _Sent] = {}
        """By nonce."""

    def see_to(self, calls: Sequence[bytes], block: Block) -> None:
        """Have these on their way, which are what the contract lacked at a block."""
        if not calls:
            return
        first = self._signer.nonce(hex(block.number))
        # With a gap below them, as after a reorganization, none of the others could be mined.
        self._sent = {n: it for n, it in self._sent.items() if n >= first and first in self._sent}
        waiting = {it.draft.data: n for n, it in self._sent.items() if it.draft.data in calls}
        free, refusal = (n for n in count(first) if n not in waiting.values()), None
        for data in (it for it in calls if it not in waiting):
            try:
                draft = self._signer.draft(self._coin.address, data)
            except Reverted as error:  # it must not hold up the other answers
                refusal = error
            else:
                self._send(next(free), draft)
        for nonce in range(first, max(waiting.values(), default=-1) + 1):
            if (sent := self._sent.get(nonce)) and monotonic() >= sent.again_at:
                self._send(nonce, sent.draft)
        if refusal:
            raise refusal

    def _send(self, nonce: int, draft: Draft) -> None:
        fees, wait = Fees.asked_by(self._coin.client), self._settings.chain_resend_seconds
        if earlier := self._sent.get(nonce):
            fees = fees.above(earlier.fees)
        fees = fees.within(int(self._settings.chain_max_fee_gwei * GWEI))
        try:
            self._signer.send(draft, nonce, fees)
        except Declined as error:
            if lacks_gas(error):
                raise ChainError(f"{self._signer.address} has too little ether for gas.") from None
            if any(it in error.said for it in _OUTBID):
                wait = 0  # one from before a restart has the nonce, at fees that we do not know
            elif not any(it in error.said for it in _THERE_ALREADY):
                raise
        self._sent[nonce] = _Sent(draft, fees, monotonic() + wait)
