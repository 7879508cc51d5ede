from collections.abc import Iterable, Mapping
from datetime import datetime

from gothi_client.calls import Calls, path_of
from gothi_events.api import Page
from gothi_events.notifications.api import (
    Notification,
    NotificationPreferences,
    NotificationSetup,
    PushSubscription,
    UnreadNotifications,
)

_MINE = "/players/me/notifications"


class NotificationCalls(Calls):
    """`client.notifications`."""

    async def page(self, *, after: str | None = None) -> Page[Notification]:
        """Newest first."""
        return await self._call(Page[Notification], "GET", _MINE, after=after)

    async def unread(self) -> int:
        return (await self._call(UnreadNotifications, "GET", f"{_MINE}/unread")).count

    async def mark_read(self, *ids: str, through: datetime | None = None) -> int:
        """These, and all up to a time. Returns how many are still unread."""
        body = {"ids": ids, "through": through and through.isoformat()}
        return (await self._call(UnreadNotifications, "PUT", f"{_MINE}/read", body)).count

    async def setup(self) -> NotificationSetup:
        return await self._call(NotificationSetup, "GET", f"{_MINE}/setup")

    async def set_preferences(
        self,
        channels: Mapping[str, Iterable[str]] | None = None,
        *,
        mail: bool | None = None,
        mail_fast_games: bool | None = None,
        time_zone: str | None = None,
    ) -> NotificationPreferences:
        """What is left out stays as it is, and so do the groups that `channels` does not name."""
        body = {
            "channels": {group: list(chosen) for group, chosen in (channels or {}).items()},
            "mail": mail,
            "mail_fast_games": mail_fast_games,
            "time_zone": time_zone,
        }
        return await self._call(NotificationPreferences, "PUT", f"{_MINE}/preferences", body)

    async def set_address(self, address: str, password: str) -> None:
        """Have a link mailed to it, whose fragment is the code for `confirm_address`."""
        body = {"address": address, "password": password}
        await self._transport.send("PUT", "/players/me/mail-address", body)

    async def confirm_address(self, code: str) -> None:
        await self._transport.send("PUT", "/players/me/mail-address/confirmation", {"code": code})

    async def remove_address(self) -> None:
        await self._transport.send("DELETE", "/players/me/mail-address")

    async def unsubscribe_from_mail(self, code: str) -> None:
        """With the code that ends a mail's `List-Unsubscribe` address. It needs no token."""
        await self._transport.send("POST", path_of("unsubscriptions", code))

    async def subscribe_to_push(self, endpoint: str, p256dh: str, auth: str) -> PushSubscription:
        body = {"endpoint": endpoint, "keys": {"p256dh": p256dh, "auth": auth}}
        return await self._call(PushSubscription, "POST", "/players/me/push-subscriptions", body)

    async def unsubscribe_from_push(self, subscription: str) -> None:
        path = path_of("players", "me", "push-subscriptions", subscription)
        await self._transport.send("DELETE", path)
