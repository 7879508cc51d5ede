import asyncio
import gc
import sys
import weakref

from gothi_cli import garbage
from gothi_runtime.tasks import in_background
from tests.harness.stack import PATIENCE


class Knot:
    def __init__(self):
        self.itself = self


async def test_cycles_are_collected_once_memory_has_grown(monkeypatch):
    monkeypatch.setattr(garbage, "_LOOK_SECONDS", 0)
    monkeypatch.setattr(garbage, "_GROWTH", 1.05)
    collected = asyncio.Event()
    async with in_background(garbage.collect_as_memory_grows()):
        await asyncio.sleep(0)
        weakref.finalize(Knot(), collected.set)
        for _ in range(sys.getallocatedblocks() // 10):
            Knot()
        assert not collected.is_set()
        await asyncio.wait_for(collected.wait(), PATIENCE)
    assert gc.isenabled()
