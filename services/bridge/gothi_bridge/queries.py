"""The chain's state and a wallet's proofs. Both are served while the node is down."""

from asyncio import Semaphore, to_thread
from contextlib import suppress
from datetime import UTC, datetime

from cachetools import LRUCache

from gothi_bridge.rounds import Rounds, Sight
from gothi_bridge.state import Built
from gothi_bridge.watch import Watch
from gothi_bridge.withdrawals import Withdrawals
from gothi_chain.contract import GAME
from gothi_chain.errors import ChainError
from gothi_chain.proofs import branch_of
from gothi_events.chain.api import Chain, Contract, PendingCheckpoint, Proof, Proofs, Withdrawal
from gothi_events.chain.requests import GetChain, GetProofs, GetWithdrawn
from gothi_rules.values import from_millionths
from gothi_runtime.errors import unavailable
from gothi_runtime.owner import Owner

_REMEMBERED = 100_000
_OLD_PROOFS = 100
"""In one answer, oldest first. The others come as these are claimed."""


class Queries:
    def __init__(self, watch: Watch, withdrawals: Withdrawals) -> None:
        self._watch = watch
        self._withdrawals = withdrawals
        self._claims = LRUCache[tuple[str, int], tuple[int, int]](_REMEMBERED)
        """When a withdrawal was claimed, or 0, and the time of the block at which that was seen."""
        self._asking = Semaphore(2)
        """Anyone can ask for proofs, and the bridge's own work needs the node and threads too."""

    def _seen(self) -> tuple[Rounds, Sight]:
        if not (rounds := self._watch.rounds) or not rounds.sight:
            raise unavailable("The bridge has not read the chain yet")
        return rounds, rounds.sight

    async def chain(self, _: Owner[Built], __: GetChain) -> Chain:
        rounds, (status, final, pending) = self._seen()
        (chain_id, address), terms = rounds.coin.domain, rounds.coin.terms
        return Chain(
            contract=Contract(chain_id=chain_id, address=address, frozen=bool(status.frozen_at)),
            supply=from_millionths(GAME * final.built.games if final else 0),
            final_checkpoint=status.final,
            pending=pending
            and PendingCheckpoint(
                number=status.posted,
                challenge_until=datetime.fromtimestamp(status.challenge_until(terms), UTC),
                open_challenges=status.open_challenges,
            ),
            **terms._asdict(),
        )

    async def proofs(self, owner: Owner[Built], request: GetProofs) -> Proofs:
        wallet, (rounds, sight) = request.address, self._seen()
        status, final, pending = sight
        proofs = {it.built.number: it.proof(wallet) for it in (final, pending) if it}
        numbers = {*await self._withdrawals.checkpoints_of(wallet), status.final}
        withdrawals: list[Withdrawal] = []
        for number in sorted(it for it in numbers if 0 < it <= status.final):
            if self._is_long_claimed(rounds, wallet, number) or len(withdrawals) == _OLD_PROOFS:
                continue
            proof = proofs.get(number)
            if number < status.final:
                proof = await self._withdrawals.proof(wallet, number)
            if proof and proof.withdrawal and not await self._is_claimed(wallet, proof):
                proofs[number] = proof
                withdrawals.append(_withdrawal(proof, "claimable"))
        if pending and (proof := proofs[status.posted]) and proof.withdrawal:
            withdrawals.append(_withdrawal(proof, "pending"))
        if not status.frozen_at:
            since = last.built.cut if (last := pending or final) else None
            if later := (await owner.bus.ask(GetWithdrawn(address=wallet, since=since))).millionths:
                amount, number = from_millionths(later), status.posted + 1
                withdrawals.append(Withdrawal(checkpoint=number, amount=amount, status="waiting"))
        return Proofs(
            **rounds.coin.domain._asdict(),
            wallet=wallet,
            proofs=tuple(it for _, it in sorted(proofs.items()) if it),
            withdrawals=tuple(withdrawals),
        )

    def _is_long_claimed(self, rounds: Rounds, wallet: str, checkpoint: int) -> bool:
        """So long that no reorganization can undo it."""
        claimed_at, seen_at = self._claims.get((wallet, checkpoint), (0, 0))
        return 0 < claimed_at < seen_at - rounds.coin.terms.challenge_seconds

    async def _is_claimed(self, wallet: str, proof: Proof) -> bool:
        """The node is asked at most once a block, and not at all while it is failing."""
        rounds, sight = self._seen()
        key, now = (wallet, proof.checkpoint), sight.status.block.time
        if self._claims.get(key, (0, 0))[1] != now and self._watch.reaches_node:
            leaf = branch_of(wallet, proof).leaf
            async with self._asking:
                with suppress(ChainError):
                    at = await to_thread(rounds.coin.claimed_at, proof.checkpoint, leaf)
                    self._claims[key] = at, now
        return self._claims.get(key, (0, 0))[0] > 0


def _withdrawal(proof: Proof, status: str) -> Withdrawal:
    return Withdrawal(checkpoint=proof.checkpoint, amount=proof.withdrawal, status=status)
