"""A player's addresses, preferences and reading marks: outside the log, and erased with him."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from weakref import WeakValueDictionary

from pydantic import BaseModel

from gothi_events.envelope import Event
from gothi_events.notifications.api import Channel, Group, NotificationPreferences
from gothi_events.notifications.events import ChannelOpened
from gothi_events.rpc import Refused
from gothi_events.standing import Standing
from gothi_notifications.notices import Reader
from gothi_notifications.tables import Note
from gothi_runtime.owner import Owner
from gothi_runtime.personal import Personal
from gothi_runtime.tasks import utc_now

_NAME = "notifications.profile"
_ALL: tuple[Channel, ...] = ("app", "mail", "push")
USUAL: dict[Group, tuple[Channel, ...]] = {
    "game_started": _ALL,
    "report": _ALL,
    "message": _ALL,
    "deadline": _ALL,
    "game_ended": _ALL,
    "seat": _ALL,
    "table": _ALL,
    "tournament": _ALL,
    "court": _ALL,
    "forum": ("app",),
    "penalty": _ALL,
    "coins": ("app",),
    "other": ("app", "push"),
}


class Mailbox(BaseModel):
    """`key` is the secret of its links to unsubscribe."""

    address: str
    since: datetime
    key: str
    code_hash: str


class Unconfirmed(BaseModel):
    address: str
    code_hash: str
    expires_at: datetime
    receipt: tuple[str, str] | None


class Device(BaseModel):
    endpoint: str
    p256dh: str
    auth: str
    session: str
    since: datetime


class Profile(BaseModel):
    chosen: dict[Group, tuple[Channel, ...]] = {}
    mail: bool = True
    mail_fast_games: bool = False
    time_zone: str = "UTC"
    mailbox: Mailbox | None = None
    unconfirmed: Unconfirmed | None = None
    devices: dict[str, Device] = {}
    read_through: float = 0
    read: dict[str, float] = {}
    """The times of the later ones that he has read, by their ids."""

    @property
    def channels(self) -> dict[Group, tuple[Channel, ...]]:
        return USUAL | self.chosen

    @property
    def preferences(self) -> NotificationPreferences:
        switches = self.model_dump(include={"mail", "mail_fast_games", "time_zone"})
        return NotificationPreferences.model_validate(switches | {"channels": self.channels})

    def has_read(self, note: Note) -> bool:
        return note.at <= self.read_through or note.id in self.read

    def mailbox_for(self, note: Note) -> Mailbox | None:
        wanted = self.mail and "mail" in self.channels[note.group]
        # A lost seat is worth a mail in any game, since he is plainly not at it.
        fast = note.facts.get("fast") and note.group != "seat" and not self.mail_fast_games
        box = self.mailbox
        return box if box and wanted and not fast and box.since.timestamp() <= note.at else None

    def devices_for(self, note: Note) -> dict[str, Device]:
        devices = self.devices if "push" in self.channels[note.group] else {}
        return {id: it for id, it in devices.items() if it.since.timestamp() <= note.at}


class Profiles:
    def __init__(self, personal: Personal) -> None:
        self._personal = personal
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def get(self, player: str) -> Profile:
        stored = await self._personal.get(player, _NAME)
        return Profile.model_validate_json(stored) if stored else Profile()

    @asynccontextmanager
    async def changing(self, owner: Owner[Reader], player: str) -> AsyncIterator[Profile]:
        async with self._turns.setdefault(player, asyncio.Lock()):
            profile = await self.get(player)
            before = profile.model_dump_json()
            yield profile
            if (after := profile.model_dump_json()) == before:
                return
            await self._personal.put(player, _NAME, after)
            if (await standing_of(owner, player)).deleted:  # his erasure may have come first
                await self._personal.erase(player, _NAME)
                raise Refused(401, "bad_token", "This account is deleted.")


async def standing_of(owner: Owner[Reader], player: str) -> Standing:
    return (await owner.state(player) or Reader()).standing


async def open_channel(owner: Owner[Reader], player: str, fact: ChannelOpened, cause: str) -> None:
    """Call it before the address is stored, so that none is ever without its event."""
    source = owner.follower.projection.source
    event = Event.of(fact, source=source, subject=player, time=utc_now(), causeid=cause)
    await owner.bus.log.append(owner.stream, [event])
