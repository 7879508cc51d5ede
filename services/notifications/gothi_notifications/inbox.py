"""The list in the app, and a player's preferences."""

from functools import cache
from typing import Any, get_args
from zoneinfo import available_timezones

from sqlalchemy import Select, func, select

from gothi_events.api import Page
from gothi_events.notifications import api, requests
from gothi_events.rpc import Refused
from gothi_notifications.notices import Reader
from gothi_notifications.profiles import Profile, Profiles, standing_of
from gothi_notifications.tables import Note, inbox
from gothi_notifications.wording import worded
from gothi_runtime.owner import Owner
from gothi_runtime.paging import page_of
from gothi_runtime.tasks import utc_now

_MOST_COUNTED = 100
_MOST_MARKS = 300


async def _shown(owner: Owner[Reader], player: str, profile: Profile) -> Select[*tuple[Any, ...]]:
    """A banned player's feeds are closed, and so he hears nothing of his games here."""
    notes = inbox(games=not (await standing_of(owner, player)).banned)
    groups = [group for group, channels in profile.channels.items() if "app" in channels]
    c = notes.c
    return select(notes).where(
        c.player == player, c.at <= utc_now().timestamp(), c.group.in_(groups)
    )


async def page(
    profiles: Profiles, owner: Owner[Reader], request: requests.ListNotifications
) -> Page[api.Notification]:
    profile = await profiles.get(request.player)
    query = await _shown(owner, request.player, profile)
    c = query.selected_columns
    found = await page_of(owner.select, query, [c.at, c.id], request.after, descending=True)
    items = (worded(it, read=profile.has_read(it)) for it in map(Note.of, found.rows))
    return Page(items=tuple(items), next=found.next)


async def unread(
    profiles: Profiles, owner: Owner[Reader], request: requests.CountUnread | requests.MarkRead
) -> api.UnreadNotifications:
    profile = await profiles.get(request.player)
    query = await _shown(owner, request.player, profile)
    c = query.selected_columns
    new = query.where(c.at > profile.read_through, c.id.not_in(profile.read)).limit(_MOST_COUNTED)
    ((count,),) = await owner.select(select(func.count()).select_from(new.subquery()))
    return api.UnreadNotifications(count=count)


async def mark_read(
    profiles: Profiles, owner: Owner[Reader], request: requests.MarkRead
) -> api.UnreadNotifications:
    async with profiles.changing(owner, request.player) as profile:
        if request.through:
            through = min(request.through, utc_now()).timestamp()
            profile.read_through = max(profile.read_through, through)
        c = inbox().c
        marked = c.player == request.player, c.id.in_({*request.ids, *profile.read})
        rows = await owner.select(select(c.id, c.at).where(*marked).order_by(c.at.desc()))
        if len(rows) > _MOST_MARKS:  # what lies behind so many counts as read too
            profile.read_through = max(profile.read_through, rows[_MOST_MARKS].at)
        profile.read = {id: at for id, at in rows if at > profile.read_through}
    return await unread(profiles, owner, request)


async def set_preferences(
    profiles: Profiles, owner: Owner[Reader], request: requests.SetPreferences
) -> api.NotificationPreferences:
    async with profiles.changing(owner, request.player) as profile:
        for group, channels in request.channels.items():
            profile.chosen[group] = tuple(it for it in get_args(api.Channel) if it in channels)
        if request.mail is not None:
            profile.mail = request.mail
        if request.mail_fast_games is not None:
            profile.mail_fast_games = request.mail_fast_games
        if request.time_zone is not None:
            profile.time_zone = _zone_named(request.time_zone)
    return profile.preferences


def _zone_named(typed: str) -> str:
    if zone := _zones().get(typed.strip().lower().replace(" ", "_")):
        return zone
    raise Refused(422, "unknown_time_zone", "Give a time zone's IANA name, such as Europe/Oslo.")


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in {*available_timezones(), "UTC"} - {"localtime"}}
