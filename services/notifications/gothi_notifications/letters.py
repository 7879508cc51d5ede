"""The text of each mail. None holds anything that a player typed, so none can carry spam."""

from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from gothi_events.notifications.api import Notification
from gothi_notifications.mailer import Letter


def confirmation(site: str, code: str, expires_at: datetime, zone: str) -> Letter:
    return Letter(
        "Confirm your address for Gothi",
        "To have Gothi write to this address, open this link where you are signed in:\n\n"
        f"{site}/notifications/confirm#{code}\n\n"
        f"It works until {_dated(expires_at, zone)}.\n"
        "If you did not ask for this, do nothing.\n",
    )


def recovery(site: str, code: str, expires_at: datetime, zone: str) -> Letter:
    return Letter(
        "Recover your Gothi account",
        "To choose a new password, open this link:\n\n"
        f"{site}/account/recovery#{code}\n\n"
        f"It works once, until {_dated(expires_at, zone)}.\n"
        "If you did not ask for this, do nothing: your password stays as it is.\n",
    )


def farewell(site: str, at: datetime, zone: str) -> Letter:
    return Letter(
        "This address was taken off your Gothi account",
        f"Since {_dated(at, zone)}, this address gets no notifications from Gothi,\n"
        "and cannot recover your account.\n\n"
        f"If that was not your doing, sign in and change your password:\n\n{site}/account\n\n"
        "Then remove any address that is not yours, since it can set a new password:\n\n"
        f"{site}/notifications/settings\n",
    )


def news(site: str, it: Notification, code: str, zone: str) -> Letter:
    times = {"As of": it.at, "Deadline": it.by, "Until": it.until}
    dated = "".join(f"{label}: {_dated(at, zone)}\n" for label, at in times.items() if at)
    return Letter(
        f"Gothi: {it.title}",
        f"{it.title}. {it.text}\n\n{site}{it.link}\n\n{dated}\n-- \n"
        f"Choose what is mailed: {site}/notifications/settings\n"
        f"Unsubscribe: {site}/notifications/unsubscribe#{code}\n",
        f"{site}/api/v1/unsubscriptions/{code}",
    )


def _dated(moment: datetime, zone: str) -> str:
    try:
        local = moment.astimezone(ZoneInfo(zone))
    except ZoneInfoNotFoundError:  # this machine knows fewer zones than the one that took it
        local, zone = moment, "UTC"
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M} ({zone})"
