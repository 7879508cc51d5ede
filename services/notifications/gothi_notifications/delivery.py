"""One notification on its way to one address or one browser."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from math import ceil

from nats.js.kv import KeyValue
from sqlalchemy import select

from gothi_events.notifications.requests import SaveNotifications
from gothi_notifications import letters
from gothi_notifications.devices import is_signed_in
from gothi_notifications.errands import Claim, Gate, Undelivered
from gothi_notifications.mailer import Mailer
from gothi_notifications.notices import Reader
from gothi_notifications.profiles import Device, Mailbox, Profile, Profiles, standing_of
from gothi_notifications.pusher import Gone, Pusher
from gothi_notifications.tables import Note, inbox
from gothi_notifications.wording import worded
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now

_AT_ONCE = 16
_PUSH_KEPT = timedelta(hours=12)


@dataclass(frozen=True)
class Carriers:
    profiles: Profiles
    mailer: Mailer | None
    pusher: Pusher
    claims: KeyValue
    room: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_AT_ONCE))
    """For the look-ups, so that a crowded deadline does not take the bus from the players."""


class Delivery:
    """To the mailbox, or else to the `device` with an id."""

    def __init__(
        self, carriers: Carriers, owner: Owner[Reader], note: Note, device: str | None = None
    ) -> None:
        self._carriers = carriers
        self._owner = owner
        self._note = note
        self._device = device
        self._claim = Claim(carriers.claims, f"{note.id}.{device or 'mail'}")

    async def attempt(self) -> bool:
        async with self._carriers.room:
            if await self._claim.is_taken(self._owner.bus) or not (profile := await self._wanted()):
                return False
        target = self._target(profile)

        async def gate() -> bool:
            async with self._carriers.room:
                if self._note.is_of_a_game:  # a sheet or a substitute may not be in the table yet
                    await self._owner.bus.ask(SaveNotifications(game=self._note.facts["about"]))
                now = await self._wanted()
                return bool(now and self._target(now) == target and await self._claim.take())

        try:
            if isinstance(target, Mailbox):
                return await self._mail(target, profile.time_zone, gate)
            return target is not None and await self._push(target, gate)
        except Undelivered as error:
            if error.again:
                await self._claim.give_back()
            raise

    def _target(self, profile: Profile) -> Mailbox | Device | None:
        if self._device:
            return profile.devices_for(self._note).get(self._device)
        return profile.mailbox_for(self._note)

    async def _wanted(self) -> Profile | None:
        """His profile, unless he has read it, it is withdrawn or too late, or he is gone."""
        owner, note = self._owner, self._note
        standing = await standing_of(owner, note.player)
        notes = inbox(games=not standing.banned)
        same = notes.c.player == note.player, notes.c.slot == note.slot, notes.c.id == note.id
        if standing.deleted or not (rows := await owner.select(select(notes).where(*same))):
            return None
        self._note = note = Note.of(rows[0])
        profile, by = await self._carriers.profiles.get(note.player), worded(note).by
        return None if profile.has_read(note) or (by and by <= utc_now()) else profile

    async def _mail(self, box: Mailbox, zone: str, gate: Gate) -> bool:
        mailer, note = self._carriers.mailer, self._note
        assert mailer
        letter = letters.news(mailer.site, worded(note), note.player + box.key, zone)
        return await mailer.send(box.address, letter, gate)

    async def _push(self, device: Device, gate: Gate) -> bool:
        carriers, it = self._carriers, worded(self._note)
        kept = min(it.by - utc_now(), _PUSH_KEPT) if it.by else _PUSH_KEPT
        seconds, payload = max(ceil(kept.total_seconds()), 1), it.model_dump_json(exclude={"read"})
        with suppress(Gone):
            if await is_signed_in(self._owner.bus, device):
                return await carriers.pusher.send(device, payload.encode(), seconds, gate)
        async with carriers.profiles.changing(self._owner, self._note.player) as profile:
            profile.devices = {id: one for id, one in profile.devices.items() if one != device}
        return False
