"""Ending subscriptions, whatever state the connection is in.

One that outlives its owner takes its share of a queue's requests for ever. nats-py leaves one so
if its `drain` is cut short, or if `unsubscribe` comes while it is connecting again.
"""

from contextlib import suppress

import nats.errors
from nats.aio.client import Client
from nats.aio.subscription import Subscription


async def unsubscribe(nc: Client, *subscriptions: Subscription) -> None:
    for it in subscriptions:
        it._closed = True
        it._stop_processing()
        nc._remove_sub(it._id)
    for it in subscriptions:
        with suppress(nats.errors.Error, OSError):
            await nc._send_unsubscribe(it._id)  # with no connection, it waits in the buffer
