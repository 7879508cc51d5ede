"""The proofs of earlier checkpoints' withdrawals, which can be claimed for ever.

Their trees are too dear to build for a request. A bucket that is lost is filled again from the log.
"""

import asyncio
from itertools import islice
from typing import Self

from nats.js.kv import KeyValue

from gothi_bridge.checkpoints import Checkpoints
from gothi_bridge.decide import Checkpoint
from gothi_events.chain.api import Proof
from gothi_runtime.bus import Bus
from gothi_runtime.personal import read_text

_KEPT = "kept"
_AT_ONCE = 64


class Withdrawals:
    """`ADDRESS` lists a wallet's checkpoints, and `ADDRESS.NUMBER` is each proof."""

    def __init__(self, bus: Bus, bucket: KeyValue) -> None:
        self._bus = bus
        self._bucket = bucket

    @classmethod
    async def open(cls, bus: Bus) -> Self:
        return cls(bus, await bus.bucket("gothi_withdrawals"))

    async def keep(self, checkpoints: Checkpoints, final: Checkpoint) -> None:
        """Those of every checkpoint up to a final one."""
        kept = int(await self._read(_KEPT) or 0)
        checkpoint: Checkpoint | None = final
        while checkpoint and (number := checkpoint.built.number) > kept:
            wallets = (it.wallet for it in checkpoint.tree.leaves if it.withdrawal)
            while some := list(islice(wallets, _AT_ONCE)):
                await asyncio.gather(*(self._keep(checkpoint, it) for it in some))
            earlier = checkpoint.built.previous
            checkpoint = await checkpoints.named(earlier) if number - 1 > kept else None
        if final.built.number > kept:
            await self._bucket.put(_KEPT, b"%d" % final.built.number)

    async def _keep(self, checkpoint: Checkpoint, wallet: str) -> None:
        proof, number = checkpoint.proof(wallet), checkpoint.built.number
        assert proof
        await self._bucket.put(f"{wallet}.{number}", proof.model_dump_json().encode())
        numbers = sorted({*await self.checkpoints_of(wallet), number})
        await self._bucket.put(wallet, " ".join(map(str, numbers)).encode())

    async def checkpoints_of(self, wallet: str) -> list[int]:
        return [int(it) for it in (await self._read(wallet) or "").split()]

    async def proof(self, wallet: str, checkpoint: int) -> Proof:
        return Proof.model_validate_json(await self._read(f"{wallet}.{checkpoint}") or "")

    async def _read(self, key: str) -> str | None:
        return await read_text(self._bus, self._bucket, key)
