"""Takes what is new in the tables to mail and push, apart from every fold and every act."""

import asyncio
from datetime import UTC, datetime
from itertools import count

from sqlalchemy import select

from gothi_notifications.delivery import Carriers, Delivery
from gothi_notifications.errands import Errands, persist
from gothi_notifications.notices import Reader
from gothi_notifications.tables import REACHABLE, Note, inbox
from gothi_runtime.errors import is_passing
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now
from gothi_runtime.telemetry import described, logger

ROUND_SECONDS = 1.0
_RECENT_SECONDS = 10
_ROUNDS_A_SWEEP = 30
"""A round looks at what is recent. A sweep also finds what a lagging follower put in late."""


class Courier:
    def __init__(self, carriers: Carriers, errands: Errands, patience_seconds: float) -> None:
        self._carriers = carriers
        self._errands = errands
        self._patience = patience_seconds
        self._seen: dict[str, float] = {}

    async def run(self, owner: Owner[Reader]) -> None:
        try:
            for number in count():
                await asyncio.sleep(ROUND_SECONDS)
                try:
                    await self._round(owner, sweep=not number % _ROUNDS_A_SWEEP)
                except Exception as error:
                    if not is_passing(error):
                        raise
                    logger.info("courier.retrying", **described(error))
        finally:
            await self._errands.stop()
            self._seen = {}

    async def _round(self, owner: Owner[Reader], *, sweep: bool) -> None:
        now = utc_now().timestamp()
        since = now - (self._patience if sweep else min(_RECENT_SECONDS, self._patience))
        if sweep:
            self._seen = {id: at for id, at in self._seen.items() if at >= since}
        notes = inbox()
        reachable = select(notes).join(REACHABLE, REACHABLE.c.player == notes.c.player)
        for row in await owner.select(reachable.where(notes.c.at.between(since, now))):
            if row.id not in self._seen:
                self._seen[row.id] = row.at
                self._errands.start(self._send_off(owner, Note.of(row)))

    async def _send_off(self, owner: Owner[Reader], note: Note) -> None:
        carriers = self._carriers
        try:
            async with carriers.room:
                profile = await carriers.profiles.get(note.player)
        except Exception as error:
            logger.warning("delivery.put_off", **described(error))
            self._seen.pop(note.id, None)
            return
        until = datetime.fromtimestamp(note.at + self._patience, UTC)
        if carriers.mailer and profile.mailbox_for(note):
            self._errands.start(persist("mail", Delivery(carriers, owner, note).attempt, until))
        for device in profile.devices_for(note):
            attempt = Delivery(carriers, owner, note, device).attempt
            self._errands.start(persist("push", attempt, until))
