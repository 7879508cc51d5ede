"""A player's e-mail address: giving it, confirming it, and what is mailed about the account."""

import secrets
from datetime import datetime, timedelta
from functools import partial

from gothi_events.envelope import is_id, new_id
from gothi_events.notifications import requests
from gothi_events.notifications.events import ChannelOpened
from gothi_events.requests import token_hash
from gothi_events.rpc import Done, Refused
from gothi_events.settings import Settings
from gothi_notifications import letters
from gothi_notifications.errands import Errands, persist
from gothi_notifications.mailer import Letter, Mailer, plain_address
from gothi_notifications.notices import Reader
from gothi_notifications.profiles import (
    Mailbox,
    Profile,
    Profiles,
    Unconfirmed,
    open_channel,
    standing_of,
)
from gothi_notifications.throttle import Throttle
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now

_ID_CHARS = len(new_id())


class Addresses:
    def __init__(
        self, settings: Settings, profiles: Profiles, mailer: Mailer | None, errands: Errands
    ) -> None:
        self._settings = settings
        self._profiles = profiles
        self._mailer = mailer
        self._errands = errands
        throttle = partial(Throttle, settings, code="too_many_confirmations")
        self._each = throttle("max_confirmations_per_day", "day")
        self._in_all = throttle("max_server_confirmations_per_hour", "hour")

    async def give(self, owner: Owner[Reader], request: requests.SetAddress) -> Done:
        """The address that he has stays in use until the new one is confirmed."""
        if not self._mailer:
            raise Refused(409, "no_mail", "This server sends no mail (GOTHI_SMTP_HOST).")
        try:
            address = plain_address(request.address)
        except ValueError as error:
            raise Refused(422, "bad_mail_address", f"That is no e-mail address. {error}") from None
        code, receipt = secrets.token_urlsafe(24), request.receipt()
        expires_at = utc_now() + timedelta(seconds=self._settings.confirmation_seconds)
        async with self._profiles.changing(owner, request.player) as profile:
            if receipt and (last := profile.unconfirmed) and last.receipt == receipt:
                return Done()
            if profile.mailbox and profile.mailbox.address == address:
                profile.unconfirmed = None
                return Done()
            self._in_all.check("")
            self._each.count(request.player, _same_inbox(address))
            self._in_all.count("")
            profile.unconfirmed = Unconfirmed(
                address=address, code_hash=token_hash(code), expires_at=expires_at, receipt=receipt
            )
        letter = letters.confirmation(self._mailer.site, code, expires_at, profile.time_zone)
        self._post(owner, request.player, address, letter, expires_at)
        return Done()

    async def confirm(self, owner: Owner[Reader], request: requests.ConfirmAddress) -> Done:
        hashed, now = token_hash(request.code.strip()), utc_now()
        async with self._profiles.changing(owner, request.player) as profile:
            old, new = profile.mailbox, profile.unconfirmed
            if old and old.code_hash == hashed:
                return Done()
            if not new or new.code_hash != hashed or new.expires_at < now:
                raise Refused(
                    422,
                    "bad_confirmation",
                    "This link has run out, a newer one replaced it, or it is another account's.",
                )
            opened = ChannelOpened(channel="mail")
            await open_channel(owner, request.player, opened, request.request_id)
            profile.mailbox = Mailbox(
                address=new.address, since=now, key=new_id(), code_hash=hashed
            )
            profile.unconfirmed, profile.mail = None, True
        self._take_leave(owner, request.player, profile, old)
        return Done()

    async def remove(self, owner: Owner[Reader], request: requests.RemoveAddress) -> Done:
        async with self._profiles.changing(owner, request.player) as profile:
            old, profile.mailbox, profile.unconfirmed = profile.mailbox, None, None
        self._take_leave(owner, request.player, profile, old)
        return Done()

    async def unsubscribe(self, owner: Owner[Reader], request: requests.Unsubscribe) -> Done:
        """The code is his id and his mailbox's key. The address stays, to recover the account."""
        player, key = request.code[:_ID_CHARS], request.code[_ID_CHARS:]
        if is_id(player) and is_id(key):
            async with self._profiles.changing(owner, player) as profile:
                if profile.mailbox and secrets.compare_digest(profile.mailbox.key, key):
                    profile.mail = False
                    return Done()
        raise Refused(404, "unknown_link", "This link is cut, or is for an earlier address.")

    async def recover(self, owner: Owner[Reader], request: requests.MailRecovery) -> Done:
        profile, until = await self._profiles.get(request.player), request.expires_at
        if self._mailer and profile.mailbox:
            letter = letters.recovery(self._mailer.site, request.code, until, profile.time_zone)
            self._post(owner, request.player, profile.mailbox.address, letter, until)
        return Done()

    def _take_leave(
        self, owner: Owner[Reader], player: str, profile: Profile, old: Mailbox | None
    ) -> None:
        if self._mailer and old:
            letter = letters.farewell(self._mailer.site, utc_now(), profile.time_zone)
            self._post(owner, player, old.address, letter)

    def _post(
        self,
        owner: Owner[Reader],
        player: str,
        address: str,
        letter: Letter,
        expires_at: datetime | None = None,
    ) -> None:
        """It may hold a secret, so it waits in memory alone. After a restart he asks again."""

        async def not_deleted() -> bool:
            return not (await standing_of(owner, player)).deleted

        assert self._mailer
        attempt = partial(self._mailer.send, address, letter, not_deleted)
        until = utc_now() + timedelta(seconds=self._settings.delivery_seconds)
        self._errands.start(persist("mail", attempt, min(until, expires_at or until)))


def _same_inbox(address: str) -> str:
    """Many providers ignore case, dots and whatever follows a plus."""
    user, _, domain = address.lower().rpartition("@")
    return f"{user.partition('+')[0].replace('.', '')}@{domain}"
