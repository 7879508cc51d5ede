"""Background work takes turns, so that a backlog of it keeps no request and no beat waiting.

The event loop looks at its sockets only when all that is ready has run. Without this, the acts and
folds of a thousand games at one deadline would run in one go, and look like an outage.
"""

import asyncio
from collections import deque
from collections.abc import Iterator
from time import monotonic
from typing import TypeVar

_SLICE_SECONDS = 0.003
_WOKEN_AT_ONCE = 4
CHUNK = 32

Item = TypeVar("Item")


class Pace:
    def __init__(self) -> None:
        self.one_at_a_time = asyncio.Lock()
        """For work that needs much memory, and gains nothing by sharing the process's one core."""
        self._until: float | None = None
        self._waiting: deque[asyncio.Future[None]] = deque()

    async def turn(self) -> None:
        """Call it before each millisecond or so of work. It waits if the loop is due a look."""
        loop = asyncio.get_running_loop()
        if self._until is None:
            self._until = monotonic() + _SLICE_SECONDS
            loop.call_soon(self._next_slice)
        elif self._waiting or monotonic() > self._until:
            self._waiting.append(waiter := loop.create_future())
            await waiter

    def _next_slice(self) -> None:
        self._until = None
        woken = 0
        while self._waiting and woken < _WOKEN_AT_ONCE:
            if not (waiter := self._waiting.popleft()).done():
                waiter.set_result(None)
                woken += 1
        if woken:
            self._until = monotonic() + _SLICE_SECONDS
            asyncio.get_running_loop().call_soon(self._next_slice)


def chunks(items: list[Item]) -> Iterator[list[Item]]:
    """As many events or states as make a turn's work."""
    return (items[first : first + CHUNK] for first in range(0, len(items), CHUNK))
