"""What the bridge does, again and again: read the contract and the ledger, and close the gap."""

from asyncio import to_thread
from itertools import islice
from time import monotonic
from typing import NamedTuple

from gothi_bridge import decide
from gothi_bridge.checkpoints import Checkpoints
from gothi_bridge.connection import Connection
from gothi_bridge.decide import Checkpoint
from gothi_bridge.inbox import Inbox
from gothi_bridge.sender import AT_ONCE, Sender
from gothi_bridge.state import Built
from gothi_bridge.withdrawals import Withdrawals
from gothi_chain.artifact import call
from gothi_chain.contract import Status
from gothi_chain.errors import ChainError, Declined, Unreachable
from gothi_events.chain import requests
from gothi_events.chain.events import CheckpointBuilt
from gothi_events.chain.requests import Holding
from gothi_events.settings import Settings
from gothi_runtime.owner import Owner

_REBUILD_SECONDS = 600
"""After a tree that could not be posted. Each try puts a cut in the log."""


class Sight(NamedTuple):
    """The contract at one block, and the trees of its checkpoints."""

    status: Status
    final: Checkpoint | None
    pending: Checkpoint | None


class Rounds:
    def __init__(
        self, owner: Owner[Built], connection: Connection, kept: Withdrawals, settings: Settings
    ) -> None:
        self.coin = coin = connection.coin
        self.sight: Sight | None = None
        self._inbox = Inbox(owner.bus, coin, settings.chain_confirmations)
        self._ask = owner.bus.ask
        self._settings = settings
        self._withdrawals = kept
        self._checkpoints = Checkpoints(owner)
        self._sender = Sender(coin, connection.signer, settings)
        self._next: Checkpoint | None = None
        self._unsafe: tuple[ChainError, float] | None = None

    async def look(self, status: Status) -> Sight:
        last = await self._checkpoints.named(f"0x{status.ledger_hash.hex()}")
        if last and status.posted > status.final:
            final = await self._checkpoints.named(last.built.previous)
            self.sight = Sight(status, final, last if status.pending else None)
        else:
            self.sight = Sight(status, last, None)
        return self.sight

    async def follow(self, status: Status) -> None:
        """Bring the ledger up to the contract."""
        progress = await self._ask(requests.GetProgress())
        if not progress.contract:
            progress = await self._ask(requests.OpenChain(**self.coin.domain._asdict()))
        if not status.frozen_at:
            await self._ask(requests.CountGames(up_to=status.games_allowed(self.coin.terms)))
            await self._inbox.follow(status, progress)
        elif progress.contract and progress.contract.frozen:
            await self._ask(requests.CountGames(up_to=None))  # they are the ledger's own again
        elif status.frozen_at <= (await to_thread(self._inbox.final_block, status)).time:
            await self._ask(requests.FreezeChain(checkpoint=status.final))

    async def lead(self, status: Status) -> None:
        """Bring the contract up to the ledger."""
        _, final, pending = await self.look(status)
        if pending and status.open_challenges:
            calls = await to_thread(self._answers, status, pending)
        elif pending:
            is_over = status.block.time >= status.challenge_until(self.coin.terms)
            calls = [call("finalize")] if is_over else []
        else:
            if final:  # while its tree is at hand
                await self._withdrawals.keep(self._checkpoints, final)
            calls = [] if status.frozen_at else await self._post(status, final)
        await to_thread(self._sender.see_to, calls, status.block)

    def _answers(self, status: Status, pending: Checkpoint) -> list[bytes]:
        coin, calls = self.coin, []
        challengers = coin.challengers(status.posted, status.posted_in, status.block.number)
        for wallet in islice(filter(coin.is_challenging, dict.fromkeys(challengers)), AT_ONCE):
            if branch := pending.tree.branch(wallet):
                held = pending.holdings.get(wallet, Holding(wallet))
                signature = bytes.fromhex((held.signature or "")[2:])
                calls.append(call("answer", *branch, held.signed, signature))
        return calls

    async def _post(self, status: Status, final: Checkpoint | None) -> list[bytes]:
        progress = await self._ask(requests.GetProgress())
        seconds = self._settings.chain_checkpoint_seconds
        if not decide.is_time_to_post(status, self.coin.terms, progress.games, seconds):
            return []
        if not self._next or not await self._still_follows(status, self._next.built):
            if await self._leaves_overdue(status, progress.requests):
                return []
            self._next = await self._build(status, final)
        built, root = self._next.built, self._next.tree.root
        games, ledger_hash = built.games - status.games, bytes.fromhex(self._next.ledger_hash[2:])
        return [call("post", built.number, root, games, built.requests, ledger_hash)]

    async def _still_follows(self, status: Status, built: CheckpointBuilt) -> bool:
        follows = built.previous == f"0x{status.ledger_hash.hex()}"
        return follows and not await self._leaves_overdue(status, built.requests)

    async def _leaves_overdue(self, status: Status, read: int) -> bool:
        if read >= status.requests:
            return False
        made_at = await to_thread(self.coin.requested_at, read + 1)
        return status.block.time >= made_at + self.coin.terms.challenge_seconds

    async def _build(self, status: Status, final: Checkpoint | None) -> Checkpoint:
        if self._unsafe and monotonic() < self._unsafe[1]:
            raise self._unsafe[0].with_traceback(None)
        try:
            return await self._checkpoints.build(self.coin, status, final)
        except ChainError as error:
            if not isinstance(error, Unreachable | Declined):
                self._unsafe = error, monotonic() + _REBUILD_SECONDS
            raise
