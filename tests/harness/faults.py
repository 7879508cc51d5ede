"""The worst timing that the protocol allows, made certain instead of waited for."""

import asyncio
from collections import defaultdict
from contextlib import aclosing, contextmanager
from copy import copy
from unittest.mock import patch

from gothi_runtime.follower import Follower
from gothi_runtime.roster import Roster


@contextmanager
def lagging(*names):
    """Followers that start here fold a record only once they have asked to catch up with it."""
    run, reach = Follower.run, Follower.reach
    wanted, asked = defaultdict(int), defaultdict(asyncio.Event)

    async def asking(follower, seq):
        wanted[follower] = max(wanted[follower], seq)
        asked[follower].set()
        await reach(follower, seq)

    async def lazily(follower, changed):
        if follower.projection.name in names:
            follow = follower.bus.log.follow

            async def on_demand(stream, after):
                async with aclosing(follow(stream, after)) as batches:
                    async for batch in batches:
                        for record in batch:
                            while record.seq > wanted[follower]:
                                asked[follower].clear()
                                await asked[follower].wait()
                            yield [record]

            follower.bus = copy(follower.bus)
            follower.bus.log = copy(follower.bus.log)
            follower.bus.log.follow = on_demand
        await run(follower, changed)

    with patch.object(Follower, "run", lazily), patch.object(Follower, "reach", asking):
        yield


def split_brain():
    """Every worker takes every stream for its own."""
    return patch.object(Roster, "share", lambda _, service, streams: list(streams))


async def forget_duplicates(stack):
    """Shrink JetStream's own memory of message ids to the least that it allows."""
    js = stack.bus.nc.jetstream()
    for stream in await stack.bus.log.streams():
        config = (await js.stream_info(stream.name)).config
        config.duplicate_window = 0.1
        await js.update_stream(config)


async def heads(stack):
    log = stack.bus.log
    return {stream.name: await log.head(stream) for stream in await log.streams()}
