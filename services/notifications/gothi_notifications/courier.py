"""Takes what is new in the tables to mail and push, apart from every fold and every act."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count

from nats.js.kv import KeyValue
from sqlalchemy import select

from gothi_events.notifications.api import Notification
from gothi_events.notifications.requests import SaveNotifications
from gothi_notifications import letters
from gothi_notifications.devices import is_signed_in
from gothi_notifications.errands import Claim, Errands, Undelivered, persist
from gothi_notifications.mailer import Mailer
from gothi_notifications.notices import Reader
from gothi_notifications.profiles import Profile, Profiles, standing_of
from gothi_notifications.pusher import Gone, Pusher
from gothi_notifications.tables import REACHABLE, Note, inbox
from gothi_notifications.wording import worded
from gothi_runtime.errors import is_passing
from gothi_runtime.owner import Owner
from gothi_runtime.personal import read_text
from gothi_runtime.tasks import utc_now
from gothi_runtime.telemetry import described, logger

ROUND_SECONDS = 1.0
_RECENT_SECONDS = 10
_ROUNDS_A_SWEEP = 30
"""A round looks at what is recent. A sweep also finds what a lagging follower put in late."""
_AT_ONCE = 16
_PUSH_KEPT = timedelta(hours=12)

Send = Callable[[Profile, Note, Claim], Awaitable[bool]]


@dataclass(frozen=True)
class Courier:
    profiles: Profiles
    mailer: Mailer | None
    pusher: Pusher
    errands: Errands
    claims: KeyValue
    patience: timedelta

    async def run(self, owner: Owner[Reader]) -> None:
        try:
            await _Rounds(self, owner).go()
        finally:
            await self.errands.stop()


class _Rounds:
    def __init__(self, courier: Courier, owner: Owner[Reader]) -> None:
        self._courier = courier
        self._owner = owner
        self._seen: dict[str, float] = {}
        self._room = asyncio.Semaphore(_AT_ONCE)

    async def go(self) -> None:
        notes, patience = inbox(), self._courier.patience.total_seconds()
        reachable = select(notes).where(notes.c.player.in_(select(REACHABLE.c.player)))
        for number in count():
            await asyncio.sleep(ROUND_SECONDS)
            now, back = utc_now().timestamp(), min(_RECENT_SECONDS, patience)
            if not number % _ROUNDS_A_SWEEP:
                back = patience
                self._seen = {id: at for id, at in self._seen.items() if at >= now - back}
            try:
                rows = await self._owner.select(
                    reachable.where(notes.c.at.between(now - back, now))
                )
            except Exception as error:
                if not is_passing(error):
                    raise
                continue
            for row in rows:
                if row.id not in self._seen:
                    self._seen[row.id] = row.at
                    self._courier.errands.start(self._deliver(Note.of(row)))

    async def _deliver(self, note: Note) -> None:
        courier = self._courier
        try:
            async with self._room:
                profile = await courier.profiles.get(note.player)
        except Exception as error:
            logger.warning("delivery.put_off", **described(error))
            self._seen.pop(note.id, None)
            return
        until = datetime.fromtimestamp(note.at, UTC) + courier.patience

        def start(channel: str, key: str, send: Send) -> None:
            claim = Claim(courier.claims, key)
            attempt = partial(self._attempt, note, key, claim, send)
            courier.errands.start(persist(channel, attempt, until))

        if courier.mailer and profile.mailbox_for(note):
            start("mail", f"{note.id}.mail", self._mail)
        for device in profile.devices_for(note):
            start("push", f"{note.id}.{device}", partial(self._push, device))

    async def _attempt(self, note: Note, key: str, claim: Claim, send: Send) -> bool:
        """Each try goes by how things stand now: he may have read it, left or unsubscribed."""
        courier = self._courier

        async def wanted() -> tuple[Profile, Note] | None:
            async with self._room:
                profile, current = await courier.profiles.get(note.player), await self._now(note)
            return (profile, current) if current and not profile.has_read(current) else None

        async with self._room:
            if await read_text(self._owner.bus, courier.claims, key):
                return False
        try:
            return bool((found := await wanted()) and await send(*found, claim))
        except Undelivered as error:
            if error.again:
                await claim.give_back()
            raise

    async def _now(self, note: Note) -> Note | None:
        owner = self._owner
        standing = await standing_of(owner, note.player)
        if "gothi" in note.facts:  # its sheet, or its substitute, may not be in the table yet
            await owner.bus.ask(SaveNotifications(game=note.facts["about"]))
        notes = inbox(games=not standing.banned)
        same = notes.c.player == note.player, notes.c.slot == note.slot, notes.c.id == note.id
        rows = await owner.select(select(notes).where(*same))
        if standing.deleted or not rows:
            return None
        current = Note.of(rows[0])
        return current if _useful_until(worded(current)) > utc_now() else None

    async def _mail(self, profile: Profile, note: Note, claim: Claim) -> bool:
        mailer, box = self._courier.mailer, profile.mailbox_for(note)
        if not mailer or not box:
            return False
        letter = letters.news(mailer.site, worded(note), note.player + box.key, profile.time_zone)
        return await mailer.send(box.address, letter, claim)

    async def _push(self, id: str, profile: Profile, note: Note, claim: Claim) -> bool:
        courier, it = self._courier, worded(note)
        if not (device := profile.devices_for(note).get(id)):
            return False
        seconds = int(min(_useful_until(it) - utc_now(), _PUSH_KEPT).total_seconds()) + 1
        try:
            if await is_signed_in(self._owner.bus, device):
                payload = it.model_dump_json(exclude={"read"}).encode()
                return await courier.pusher.send(device, payload, seconds, claim)
        except Gone:
            pass
        async with courier.profiles.changing(self._owner, note.player) as profile:
            if profile.devices.get(id) == device:
                del profile.devices[id]
        return False


def _useful_until(it: Notification) -> datetime:
    return it.by or datetime.max.replace(tzinfo=UTC)
