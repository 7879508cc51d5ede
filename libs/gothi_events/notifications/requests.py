from pydantic import AwareDatetime

from gothi_events.api import Page
from gothi_events.notifications import api
from gothi_events.requests import AlthingCommand, AlthingRequest, GameQuery
from gothi_events.rpc import Done


class MailRecovery(AlthingRequest[Done]):
    """Mail a player the link `/account/recovery#CODE`. With no confirmed address, nothing goes."""

    player: str
    code: str
    expires_at: AwareDatetime

    @property
    def repeatable(self) -> bool:
        return False


class ListNotifications(AlthingRequest[Page[api.Notification]]):
    player: str
    after: str | None = None


class CountUnread(AlthingRequest[api.UnreadNotifications]):
    player: str


class MarkRead(AlthingCommand[api.UnreadNotifications]):
    ids: tuple[str, ...]
    through: AwareDatetime | None


class SaveNotifications(GameQuery[Done]):
    """Have a game's notifications in their table, as the log stands now."""


class GetNotificationSetup(AlthingRequest[api.NotificationSetup]):
    player: str


class SetPreferences(AlthingCommand[api.NotificationPreferences]):
    """What is left out stays as it is."""

    channels: dict[api.Group, tuple[api.Channel, ...]]
    mail: bool | None
    mail_fast_games: bool | None
    time_zone: str | None


class SetAddress(AlthingCommand[Done]):
    address: str


class ConfirmAddress(AlthingCommand[Done]):
    code: str


class RemoveAddress(AlthingCommand[Done]):
    pass


class Unsubscribe(AlthingRequest[Done]):
    code: str


class SubscribeToPush(AlthingCommand[api.PushSubscription]):
    """It lapses with the session whose hash is `session`."""

    endpoint: str
    p256dh: str
    auth: str
    session: str


class UnsubscribeFromPush(AlthingCommand[Done]):
    subscription: str
