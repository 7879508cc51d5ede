"""Routes of notifications."""

from typing import Annotated

from fastapi import APIRouter, Path
from fastapi.responses import RedirectResponse
from pydantic import AwareDatetime, BaseModel, Field, StrictBool

from gothi_events.accounts.requests import ConfirmPassword, EndMailedLinks
from gothi_events.api import Page
from gothi_events.notifications import api, requests
from gothi_gateway.http.althing.exports import all_of
from gothi_gateway.http.caller import Anyone, Caller, OwnCommandFields, Shared
from gothi_gateway.http.typed import Cursor, Id
from gothi_rules.reading import Tidied

router = APIRouter(tags=["notifications"])

_MINE = "/players/me/notifications"
Code = Annotated[str, Path(pattern="^[A-Za-z0-9_-]{1,128}$")]


class ReadingMarks(Tidied):
    """Those with these `ids`, and all whose `at` is no later than `through`."""

    ids: tuple[Annotated[str, Field(pattern="^[0-9a-f]{24}$")], ...] = Field((), max_length=100)
    through: AwareDatetime | None = None


class PreferenceChanges(Tidied):
    """What is left out stays as it is, and so do the groups that `channels` does not name."""

    channels: dict[api.Group, tuple[api.Channel, ...]] = {}
    mail: StrictBool | None = None
    mail_fast_games: StrictBool | None = None
    time_zone: str | None = Field(None, max_length=64)


class NewMailAddress(Tidied):
    address: str = Field(max_length=320)
    password: str = Field(max_length=1024)


class MailAddressConfirmation(Tidied):
    code: str = Field(max_length=128)


class PushKeys(BaseModel):
    p256dh: str = Field(max_length=128)
    auth: str = Field(max_length=128)


class NewPushSubscription(BaseModel):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint: str = Field(max_length=2048)
    keys: PushKeys


def _own(caller: Caller) -> dict[str, str]:
    return {"player": caller.signed_in(), "request_id": caller.request_id}


@router.get(_MINE)
async def list_notifications(caller: Anyone, after: Cursor = None) -> Page[api.Notification]:
    """Newest first."""
    return await caller.backend.bus.ask(requests.ListNotifications(**_own(caller), after=after))


@router.get(f"{_MINE}/unread")
async def count_unread_notifications(caller: Anyone) -> api.UnreadNotifications:
    """How many of your notifications you have not read."""
    return await caller.backend.bus.ask(requests.CountUnread(**_own(caller)))


@router.put(f"{_MINE}/read")
async def mark_notifications_read(
    command: OwnCommandFields, backend: Shared, body: ReadingMarks
) -> api.UnreadNotifications:
    """Mark some as read, or all up to a time."""
    return await backend.bus.ask(requests.MarkRead(**command, **dict(body)))


@router.get(f"{_MINE}/setup")
async def get_notification_setup(caller: Anyone) -> api.NotificationSetup:
    """Your preferences, your address and your push subscriptions."""
    caller.in_person()
    return await caller.backend.bus.ask(requests.GetNotificationSetup(**_own(caller)))


@router.put(f"{_MINE}/preferences")
async def set_notification_preferences(
    command: OwnCommandFields, backend: Shared, body: PreferenceChanges
) -> api.NotificationPreferences:
    """Choose what you are told of, and by which channel."""
    return await backend.bus.ask(requests.SetPreferences(**command, **dict(body)))


@router.put("/players/me/mail-address", status_code=204)
async def set_mail_address(caller: Anyone, command: OwnCommandFields, body: NewMailAddress) -> None:
    """Have a link mailed to an address. It can recover the account, hence the password."""
    caller.in_person()
    await caller.backend.bus.ask(ConfirmPassword(**command, password=body.password))
    await caller.backend.bus.ask(requests.SetAddress(**command, address=body.address))


@router.put("/players/me/mail-address/confirmation", status_code=204)
async def confirm_mail_address(
    caller: Anyone, command: OwnCommandFields, body: MailAddressConfirmation
) -> None:
    """`code` is the link's fragment. A stranger who got it by a slip can do nothing with it."""
    caller.in_person()
    await caller.backend.bus.ask(requests.ConfirmAddress(**command, code=body.code))
    await _end_recovery_links(caller)


@router.delete("/players/me/mail-address", status_code=204)
async def remove_mail_address(caller: Anyone, command: OwnCommandFields) -> None:
    """Have your address forgotten. You get no more mail."""
    caller.in_person()
    await caller.backend.bus.ask(requests.RemoveAddress(**command))
    await _end_recovery_links(caller)


async def _end_recovery_links(caller: Caller) -> None:
    """Whoever reads the old address may hold one. It comes last, so that he cannot get another."""
    await caller.backend.bus.ask(EndMailedLinks(**_own(caller)))


@router.post("/unsubscriptions/{code}", status_code=204)
async def unsubscribe_from_mail(backend: Shared, code: Code) -> None:
    """The address in a mail's `List-Unsubscribe`. It needs no token, and reads no body."""
    await backend.bus.ask(requests.Unsubscribe(code=code))


@router.get("/unsubscriptions/{code}", include_in_schema=False)
async def show_unsubscription(code: Code) -> RedirectResponse:
    """Some mail programs open that address in a browser, and scanners open every one."""
    return RedirectResponse(f"/notifications/unsubscribe#{code}", 303)


@router.post("/players/me/push-subscriptions", status_code=201)
async def subscribe_to_push(
    caller: Anyone, command: OwnCommandFields, body: NewPushSubscription
) -> api.PushSubscription:
    """It lasts for as long as the session that made it."""
    return await caller.backend.bus.ask(
        requests.SubscribeToPush(
            **command, endpoint=body.endpoint, **dict(body.keys), session=caller.in_person()
        )
    )


@router.delete("/players/me/push-subscriptions/{id}", status_code=204)
async def unsubscribe_from_push(command: OwnCommandFields, backend: Shared, id: Id) -> None:
    """Get no more push in one browser."""
    await backend.bus.ask(requests.UnsubscribeFromPush(**command, subscription=id))


async def exported(caller: Caller) -> dict[str, object]:
    own = _own(caller)
    his = await all_of(caller, lambda after: requests.ListNotifications(**own, after=after))
    setup = await caller.backend.bus.ask(requests.GetNotificationSetup(**own))
    return {"notifications": his, "notification_setup": setup}
