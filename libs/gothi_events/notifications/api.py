"""What the routes of notifications answer."""

from typing import Literal

from pydantic import AwareDatetime

from gothi_rules.values import Value

Channel = Literal["app", "mail", "push"]
Group = Literal[
    "game_started",
    "report",
    "message",
    "deadline",
    "game_ended",
    "seat",
    "table",
    "tournament",
    "court",
    "forum",
    "penalty",
    "coins",
    "other",
]


class Notification(Value):
    """`link` is a page of this server. He can act `by` a time; a penalty lasts `until` one.

    `about` is the id of the game, case, tournament or whatever else it is about.
    """

    id: str
    kind: str
    group: Group | str
    at: AwareDatetime
    title: str
    text: str
    link: str
    about: str | None = None
    by: AwareDatetime | None = None
    until: AwareDatetime | None = None
    read: bool = False


class UnreadNotifications(Value):
    """The count stops at 100."""

    count: int


class NotificationPreferences(Value):
    """`mail` is off once he has unsubscribed. `time_zone` is that of the times in a mail."""

    channels: dict[Group | str, tuple[Channel | str, ...]]
    mail: bool
    mail_fast_games: bool
    time_zone: str


class PushSubscription(Value):
    """`id` is the first 24 hex digits of the endpoint's SHA-256, and `host` is its host."""

    id: str
    host: str
    subscribed_at: AwareDatetime


class NotificationSetup(Value):
    """`sends_mail` is whether this server does. `push_key` is its public VAPID key."""

    preferences: NotificationPreferences
    sends_mail: bool
    address: str | None
    unconfirmed_address: str | None
    push_key: str
    push_subscriptions: tuple[PushSubscription, ...]
