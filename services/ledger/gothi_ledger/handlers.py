import asyncio
from datetime import timedelta

from sqlalchemy import func, select

from gothi_events.ledger import EscrowHeld, EscrowSettled
from gothi_events.requests import Balance, GetBalance
from gothi_events.settings import Settings
from gothi_events.subjects import LEDGER
from gothi_ledger import decide
from gothi_ledger.state import Book, Claim
from gothi_ledger.tables import ENTRIES
from gothi_rules.values import from_millionths
from gothi_runtime.agenda import Moment
from gothi_runtime.bus import PATIENCE_SECONDS
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now


async def settle(settings: Settings, moment: Moment[Claim]) -> None:
    record = await moment.bus.log.last(LEDGER, moment.key, EscrowHeld.TOPIC)
    if not record or not isinstance(held := record.event.data, EscrowHeld):
        raise LookupError("a standard game has no escrow")
    window = timedelta(seconds=settings.dispute_window_seconds)
    await moment.relay(LEDGER, decide.settle(moment.key, moment.state, held, window))


async def balance(owner: Owner[Book], request: GetBalance) -> Balance:
    async with asyncio.timeout(PATIENCE_SECONDS):
        for game in request.settled:
            await owner.bus.log.wait_for(LEDGER, game, EscrowSettled.TOPIC)
    c = ENTRIES.c
    total = func.sum(c.millionths)
    query = select(total, total.filter(c.vests_at > utc_now().timestamp()))
    ((whole, unvested),) = await owner.select(query.where(c.account == request.account))
    whole, unvested = int(whole or 0), int(unvested or 0)
    return Balance(vested=from_millionths(whole - unvested), unvested=from_millionths(unvested))
