"""A player's push subscriptions, and the page that shows them with the rest of his setup."""

from contextlib import suppress

from gothi_events.notifications import api, requests
from gothi_events.notifications.events import ChannelOpened
from gothi_events.requests import Authenticate, token_hash
from gothi_events.rpc import Done, Refused
from gothi_events.settings import Settings
from gothi_notifications import guard
from gothi_notifications.notices import Reader
from gothi_notifications.profiles import Device, Profiles, open_channel
from gothi_notifications.pusher import Pusher, are_keys
from gothi_notifications.throttle import Throttle
from gothi_runtime.bus import Bus
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now


class Devices:
    def __init__(self, settings: Settings, profiles: Profiles, pusher: Pusher) -> None:
        self._settings = settings
        self._profiles = profiles
        self._pusher = pusher
        self._tries = Throttle(
            settings, "max_push_subscriptions_per_hour", "hour", "too_many_subscriptions"
        )

    async def subscribe(
        self, owner: Owner[Reader], request: requests.SubscribeToPush
    ) -> api.PushSubscription:
        """The same endpoint again replaces the first."""
        await self._check(request)
        id, most = token_hash(request.endpoint)[:24], self._settings.max_push_subscriptions
        async with self._profiles.changing(owner, request.player) as profile:
            devices = profile.devices = await _signed_in(owner.bus, profile.devices)
            if id not in devices and len(devices) >= most:
                raise Refused(
                    409,
                    "too_many_subscriptions",
                    f"An account has at most {most} (GOTHI_MAX_PUSH_SUBSCRIPTIONS). Remove one.",
                )
            if not devices:
                opened = ChannelOpened(channel="push")
                await open_channel(owner, request.player, opened, request.request_id)
            given = request.model_dump(include={"endpoint", "p256dh", "auth", "session"})
            devices[id] = Device(**given, since=devices[id].since if id in devices else utc_now())
        return _shown(id, devices[id])

    async def _check(self, request: requests.SubscribeToPush) -> None:
        if not are_keys(request.p256dh, request.auth):
            detail = "`keys.p256dh` is a P-256 point and `keys.auth` 16 bytes, both in base64url."
            raise Refused(422, "bad_push_keys", detail)
        try:
            endpoint = guard.Endpoint.parse(request.endpoint)
            self._tries.count(request.player)
            with suppress(OSError):
                await guard.checked_addresses(endpoint, self._settings.push_networks)
                return
            # In the same words, or the answer would tell which private names exist.
            raise guard.Forbidden(guard.NOT_PUBLIC)
        except guard.Forbidden as error:
            raise Refused(422, "bad_push_endpoint", f"That endpoint will not do. {error}") from None

    async def unsubscribe(
        self, owner: Owner[Reader], request: requests.UnsubscribeFromPush
    ) -> Done:
        async with self._profiles.changing(owner, request.player) as profile:
            profile.devices.pop(request.subscription, None)
        return Done()

    async def setup(
        self, owner: Owner[Reader], request: requests.GetNotificationSetup
    ) -> api.NotificationSetup:
        profile = await self._profiles.get(request.player)
        devices, new = await _signed_in(owner.bus, profile.devices), profile.unconfirmed
        return api.NotificationSetup(
            preferences=profile.preferences,
            sends_mail=bool(self._settings.smtp_host),
            address=profile.mailbox.address if profile.mailbox else None,
            unconfirmed_address=new.address if new and new.expires_at > utc_now() else None,
            push_key=await self._pusher.public_key(),
            push_subscriptions=tuple(_shown(*it) for it in devices.items()),
        )


async def is_signed_in(bus: Bus, device: Device) -> bool:
    """Whoever uses a browser next, or once stole a session, must not go on being told."""
    try:
        await bus.ask(Authenticate(token_hash=device.session))
    except Refused as refusal:
        if refusal.status != 401:
            raise
        return False
    return True


async def _signed_in(bus: Bus, devices: dict[str, Device]) -> dict[str, Device]:
    return {id: it for id, it in devices.items() if await is_signed_in(bus, it)}


def _shown(id: str, device: Device) -> api.PushSubscription:
    host = guard.Endpoint.parse(device.endpoint).host
    return api.PushSubscription(id=id, host=host, subscribed_at=device.since)
