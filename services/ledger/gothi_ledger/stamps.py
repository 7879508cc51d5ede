"""How whatever spends or holds coins is put in one order, even with two owners at once.

Each such event goes in a batch behind a stamp, on the condition that the last stamp is still the
one that was seen before deciding. Mints and the payouts of standard games take coins that nobody
else can, so they bear no stamp, and however many there are they never make a payment start again.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from itertools import starmap
from time import monotonic
from typing import NamedTuple
from weakref import WeakKeyDictionary

from gothi_events.envelope import Event, Fact
from gothi_events.ledger import STAMPS, LedgerStamped
from gothi_events.rpc import Refused
from gothi_events.subjects import LEDGER
from gothi_ledger.state import Matter
from gothi_runtime.bus import PATIENCE_SECONDS
from gothi_runtime.errors import Conflict, unavailable
from gothi_runtime.log import Fence
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now

_turns = WeakKeyDictionary[Owner[Matter], asyncio.Lock]()
"""An owner's own requests take turns, which spares them conflicts. Safety does not rest on it."""


class Decision(NamedTuple):
    key: str
    fact: Fact
    bodyhash: str | None = None
    receipt: tuple[str, str] | None = None
    """A command's, by which `Owner.recall` finds its event."""
    along: tuple[tuple[str, Fact], ...] = ()


async def stamped(
    owner: Owner[Matter], request_id: str, decide: Callable[[datetime], Awaitable[Decision | None]]
) -> Event | None:
    """Append what `decide` makes of the ledger at a time, if anything, and return its event."""
    # No time-out, which could cancel the saving of the read model half way.
    deadline = monotonic() + PATIENCE_SECONDS
    async with _turns.setdefault(owner, asyncio.Lock()):
        while monotonic() < deadline:
            with suppress(Conflict):
                return await _attempt(owner, request_id, decide)
    raise unavailable()


async def _attempt(
    owner: Owner[Matter], request_id: str, decide: Callable[[datetime], Awaitable[Decision | None]]
) -> Event | None:
    log, follower = owner.bus.log, owner.follower
    last = await log.last(LEDGER, STAMPS, LedgerStamped.TOPIC)
    await follower.catch_up()
    if follower.memory.faulty:  # its debits may be missing from the balances
        raise Refused(503, "parked", "Payments wait until an operator resumes the ledger.")
    # On a slow clock, a case could otherwise hold coins that were spent as vested.
    now = max(utc_now(), last.event.time) if last else utc_now()
    if not (decision := await decide(now)):
        return None
    events = [
        Event.of(
            it.fact,
            source=follower.projection.source,
            subject=it.key,
            time=now,
            causeid=request_id,
            correlationid=request_id,
            idempotencykey=it.receipt and it.receipt[0],
            bodyhash=it.receipt[1] if it.receipt else it.bodyhash,
        )
        for it in (Decision(STAMPS, LedgerStamped()), decision, *starmap(Decision, decision.along))
    ]
    fence = Fence(LEDGER.subject(STAMPS, LedgerStamped.TOPIC), last.seq if last else 0)
    await log.append(LEDGER, events, fence)
    return events[1]
