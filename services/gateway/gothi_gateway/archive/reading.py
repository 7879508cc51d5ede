"""What a gateway's export and an operator's have in common, so that they give the same bytes."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing, suppress
from datetime import datetime
from typing import Any

from pydantic_core import from_json

from gothi_events.export import Entry
from gothi_events.game import GameEnded
from gothi_events.game_log import is_exported
from gothi_events.ledger import CoinsPaid, EscrowHeld, EscrowSettled, escrow_account
from gothi_events.rpc import Refused
from gothi_events.selection import EPOCH, INSTANT, Selection
from gothi_events.subjects import LEDGER, stream_of
from gothi_events.terms import KINDS_WITH_COINS
from gothi_runtime.log import Log
from gothi_runtime.reader import Record
from gothi_runtime.tasks import utc_now

SETTLING_SECONDS = 10.0


async def closed(
    asked: Selection, last_end: Callable[[Selection], Awaitable[datetime | None]], lag: float
) -> Selection:
    """The selection with an `until` before which no game can end any more.

    An open range ends with its last game and not with the clock, so the same games give the same
    header. An event bears its time before it is stored, and `lag` is how long that may take.
    """
    now, until = utc_now(), asked.until
    if until is None or until > now:
        begun = not asked.since or asked.since < now
        last = await last_end(asked.but(until=now)) if begun else None
        if last is None:
            return asked.but(until=asked.since or EPOCH)
        until = last + INSTANT
    await asyncio.sleep(max(lag - (utc_now() - until).total_seconds(), 0))
    return asked.but(until=until)


async def stored_events(log: Log, game: str) -> AsyncGenerator[dict[str, Any]]:
    """Those of a finished game that its log has, for a `LogWriter`."""
    stream = stream_of(game)
    end = await log.head(stream, game, GameEnded.TOPIC)
    return _exported(log.history(stream, game, end))


async def _exported(records: AsyncGenerator[Record]) -> AsyncGenerator[dict[str, Any]]:
    async with aclosing(records):
        async for record in records:
            if is_exported(record.topic):
                yield from_json(record.data)


async def ledger_of(log: Log, game: str, kind: str) -> list[Entry]:
    """All that entered or left a finished game's escrow. Once it is settled, nothing more can."""
    if kind not in KINDS_WITH_COINS:
        return []
    if not (settled := await log.last(LEDGER, game, EscrowSettled.TOPIC)):
        with suppress(TimeoutError):
            async with asyncio.timeout(SETTLING_SECONDS):
                await log.wait_for(LEDGER, game, EscrowSettled.TOPIC)
        if not (settled := await log.last(LEDGER, game, EscrowSettled.TOPIC)):
            raise Refused(
                503,
                "unsettled",
                f"Game {game} is over, but the ledger has not paid it yet. "
                "Try again when it has, or end the range before that game.",
            )
    if kind == "standard":
        records = [await log.last(LEDGER, game, EscrowHeld.TOPIC)]
    else:
        paid = await log.head(LEDGER, game, CoinsPaid.TOPIC)
        records = [it async for it in log.history(LEDGER, game, paid, CoinsPaid.TOPIC)]
    escrow = escrow_account(game)
    return [
        Entry(time=event.time, **it.model_dump(exclude={"id", "vests_at"}))
        for event in (record.event for record in (*records, settled) if record)
        if isinstance(event.data, EscrowHeld | CoinsPaid | EscrowSettled)
        for it in event.data.transfers
        if escrow in (it.source, it.destination)
    ]
