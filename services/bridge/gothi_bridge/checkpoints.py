"""Checkpoints, built from the ledger. Each is in the log before it is posted, to be built again."""

from asyncio import to_thread
from contextlib import aclosing, suppress
from hashlib import sha256

from cachetools import LRUCache

from gothi_bridge import decide
from gothi_bridge.decide import Checkpoint, Holdings
from gothi_bridge.state import Built
from gothi_chain.contract import Coin, Status
from gothi_chain.errors import ChainError
from gothi_events.chain.events import CheckpointBuilt, LedgerCut
from gothi_events.chain.requests import CutLedger, Holding, ListHoldings
from gothi_events.chain.values import NO_HASH
from gothi_events.envelope import Event
from gothi_events.subjects import LEDGER
from gothi_runtime.errors import Conflict
from gothi_runtime.log import Fence
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now


class Checkpoints:
    def __init__(self, owner: Owner[Built]) -> None:
        self._owner = owner
        self._bus = owner.bus
        self._trees = LRUCache[str, Checkpoint](2)
        """The last final one, and the one after it."""

    async def built(self, ledger_hash: str) -> CheckpointBuilt:
        if not (state := await self._owner.state(ledger_hash)):
            raise ChainError(
                "The contract has a checkpoint that is not of this ledger. Either the log was "
                "restored from an older backup, or somebody else has the operator's key."
            )
        return state.fact

    async def named(self, ledger_hash: str) -> Checkpoint | None:
        if ledger_hash == NO_HASH:
            return None
        if not (checkpoint := self._trees.get(ledger_hash)):
            built = await self.built(ledger_hash)
            last = None if built.previous == NO_HASH else await self.built(built.previous)
            holdings = await self._holdings(built.cut, last)
            tree = await to_thread(decide.tree_of, holdings.values(), built.balances)
            if f"0x{tree.root.digest.hex()}" != built.root:
                raise ChainError(
                    f"The ledger no longer gives the root of checkpoint {built.number}."
                )
            checkpoint = self._trees[ledger_hash] = Checkpoint(ledger_hash, built, holdings, tree)
        return checkpoint

    async def build(self, coin: Coin, status: Status, last: Checkpoint | None) -> Checkpoint:
        """The one to follow `last`, which is final, of the ledger as it is now."""
        cut, before = await self._bus.ask(CutLedger()), last.built if last else None
        holdings = await self._holdings(cut.id, before)
        balances = decide.balances_after(last, holdings, cut.games - status.games)
        tree = await to_thread(decide.tree_of, holdings.values(), balances)
        built = CheckpointBuilt(
            number=status.final + 1,
            cut=cut.id,
            previous=last.ledger_hash if last else NO_HASH,
            games=cut.games,
            requests=cut.requests,
            root=f"0x{tree.root.digest.hex()}",
            balances=tree.root.balances,
            withdrawals=tree.root.withdrawals,
        )
        new = Checkpoint(await self._hash(built, before), built, holdings, tree)
        wallets = decide.requesters(last, holdings)
        marks = {it: await to_thread(coin.mark, it, cut.requests) for it in wallets}
        await to_thread(decide.check, last, new, marks, status.read)
        await self._record(new)
        self._trees[new.ledger_hash] = new
        return new

    async def _holdings(self, cut: str, last: CheckpointBuilt | None) -> Holdings:
        holdings: dict[str, Holding] = {}
        after = None
        while True:
            page = await self._bus.ask(ListHoldings(cut=cut, since=last and last.cut, after=after))
            holdings.update({it.address: it for it in page.items})
            if not (after := page.next):
                return holdings

    async def _hash(self, built: CheckpointBuilt, last: CheckpointBuilt | None) -> str:
        """SHA-256 of the last hash, and then of each event since, as stored, with a line feed."""
        log, hashed = self._bus.log, sha256(bytes.fromhex(built.previous[2:]))
        after = await log.head(LEDGER, last.cut, LedgerCut.TOPIC) if last else 0
        through = await log.head(LEDGER, built.cut, LedgerCut.TOPIC)
        async with aclosing(log.follow(LEDGER, after)) as batches:
            while after < through:
                for record in (it for it in await anext(batches) if it.seq <= through):
                    hashed.update(record.data + b"\n")
                    after = record.seq
        return f"0x{hashed.hexdigest()}"

    async def _record(self, new: Checkpoint) -> None:
        source, key = self._owner.follower.projection.source, new.ledger_hash
        event = Event.of(
            new.built, source=source, subject=key, time=utc_now(), causeid=new.built.cut
        )
        with suppress(Conflict):
            await self._bus.log.append(
                LEDGER, [event], Fence(LEDGER.subject(key, new.built.TOPIC), 0)
            )
