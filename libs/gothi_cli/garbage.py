"""When a long-running process looks for cyclic garbage.

Python's own schedule visits each new object at least twice. A server loads and drops whole games,
none of which is in a cycle, and at a crowded deadline those visits were a fifth of its work.
"""

import asyncio
import gc
import sys

_LOOK_SECONDS = 1
_GROWTH = 2
_LOOKS_SPARED = 10  # starting doubles the objects too, and makes little garbage


def settle_in() -> None:
    """What was made in starting lasts for good, so the collector need not keep visiting it."""
    gc.freeze()


async def collect_as_memory_grows() -> None:
    """Collect only when the number of objects has doubled."""
    if not sys.getallocatedblocks():  # with another allocator there is no such number
        return
    gc.disable()
    try:
        kept = sys.getallocatedblocks()
        await asyncio.sleep(_LOOKS_SPARED * _LOOK_SECONDS)
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            if sys.getallocatedblocks() > _GROWTH * kept:
                gc.collect()
                kept = sys.getallocatedblocks()
    finally:
        gc.enable()
