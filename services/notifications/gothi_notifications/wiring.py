from functools import partial

from gothi_events.ledger import CoinsPaid
from gothi_events.notifications import requests
from gothi_events.rpc import Done
from gothi_events.setting_types import DAY
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, GAMES, LEDGER
from gothi_notifications import games, inbox, notices, watch
from gothi_notifications.addresses import Addresses
from gothi_notifications.courier import Courier
from gothi_notifications.delivery import Carriers
from gothi_notifications.devices import Devices
from gothi_notifications.errands import Errands
from gothi_notifications.mailer import Mailer
from gothi_notifications.profiles import Profiles
from gothi_notifications.pusher import Pusher
from gothi_notifications.tables import OF_COINS, OF_GAMES, OF_THE_ALTHING, REACHABLE
from gothi_runtime.bus import Bus
from gothi_runtime.owner import Owner
from gothi_runtime.personal import Personal
from gothi_runtime.projection import Projection, Projections

_CLAIMS_KEPT = 2 * DAY
"""Longer than GOTHI_DELIVERY_SECONDS can be."""


async def wire(bus: Bus, settings: Settings) -> Projections:
    payments = Projection(
        name="notifications-coins",
        family=LEDGER.family,
        topics=frozenset({CoinsPaid.TOPIC}),
        state=notices.Payments,
        begin=lambda _: notices.Payments(),
        evolve=notices.evolve_payments,
        finished=lambda _: True,
        tables=[OF_COINS],
    )
    return [await _readers(bus, settings), _games(settings), payments]


async def _readers(bus: Bus, settings: Settings) -> Projection[notices.Reader]:
    mailer, pusher = Mailer(settings) if settings.smtp_host else None, Pusher(bus, settings)
    profiles, errands = Profiles(await Personal.open(bus)), Errands()
    addresses = Addresses(settings, profiles, mailer, errands)
    devices = Devices(settings, profiles, pusher)
    claims = await bus.bucket("gothi_deliveries", ttl=_CLAIMS_KEPT)
    carriers = Carriers(profiles, mailer, pusher, claims)
    return Projection(
        name="notifications",
        family=ALTHING.family,
        topics=notices.TOPICS,
        state=notices.Reader,
        begin=lambda _: notices.Reader(),
        evolve=notices.evolve,
        tables=[OF_THE_ALTHING, REACHABLE],
        companion=Courier(carriers, errands, settings.delivery_seconds).run,
        handlers={
            requests.ListNotifications: partial(inbox.page, profiles),
            requests.CountUnread: partial(inbox.unread, profiles),
            requests.MarkRead: partial(inbox.mark_read, profiles),
            requests.SetPreferences: partial(inbox.set_preferences, profiles),
            requests.SetAddress: addresses.give,
            requests.ConfirmAddress: addresses.confirm,
            requests.RemoveAddress: addresses.remove,
            requests.Unsubscribe: addresses.unsubscribe,
            requests.MailRecovery: addresses.recover,
            requests.GetNotificationSetup: devices.setup,
            requests.SubscribeToPush: devices.subscribe,
            requests.UnsubscribeFromPush: devices.unsubscribe,
        },
    )


def _games(settings: Settings) -> Projection[watch.Watch]:
    timing = watch.Timing(
        settings.reminder_seconds,
        settings.message_quiet_seconds,
        settings.notified_turn_seconds,
        settings.slow_turn_seconds,
    )
    return Projection(
        name="notifications-games",
        family=GAMES,
        topics=games.TOPICS,
        state=watch.Watch,
        begin=partial(watch.begin, timing),
        evolve=partial(games.evolve, timing),
        finished=lambda it: it.ended,
        tables=[OF_GAMES],
        handlers={requests.SaveNotifications: _save},
    )


async def _save(owner: Owner[watch.Watch], request: requests.SaveNotifications) -> Done:
    await owner.follower.catch_up(request.game)
    await owner.follower.memory.save(request.game)
    return Done()
