"""Deposits and exits: from the contract's logs to the ledger, in order, and only once final."""

from asyncio import to_thread
from itertools import islice

from gothi_chain.contract import Coin, Status
from gothi_chain.errors import ChainError
from gothi_chain.node import Block
from gothi_events.chain.requests import HonorRequest, Progress
from gothi_runtime.bus import Bus

_A_ROUND = 200
"""So that a flood of requests cannot keep a challenge waiting."""


class Inbox:
    def __init__(self, bus: Bus, coin: Coin, confirmations: int | None) -> None:
        self._bus = bus
        self._coin = coin
        self._confirmations = confirmations
        self._quiet_through = 0
        """A final block by which the ledger had every request. It only spares reading logs."""

    def final_block(self, status: Status) -> Block:
        client, depth = self._coin.client, self._confirmations
        if depth is None:
            return min(client.block("finalized"), status.block)
        return client.block(max(status.block.number - depth, 0))

    async def follow(self, status: Status, progress: Progress) -> None:
        coin, done = self._coin, progress.requests
        final = await to_thread(self.final_block, status)
        if status.requests <= done:
            self._quiet_through = final.number
            return
        if await to_thread(coin.requested_at, done + 1) > final.time:
            return
        first = max(coin.terms.deployed_in, progress.block, self._quiet_through)
        unread = (it for it in coin.requests(first, final.number) if it.number > done)
        for number, it in enumerate(await to_thread(list, islice(unread, _A_ROUND)), done + 1):
            if it.number != number:
                self._quiet_through = 0
                raise ChainError(f"The node's logs lack the contract's request {number}.")
            await self._bus.ask(
                HonorRequest(request=number, block=it.block, address=it.wallet, deposit=it.deposit)
            )
