"""The smallest service there is: it counts each key's visitors, and lists them."""

from contextlib import asynccontextmanager
from dataclasses import replace

from pydantic import BaseModel

from gothi_events import ALTHING, Event, SeatTaken
from gothi_runtime.database import Database
from gothi_runtime.follower import Follower
from gothi_runtime.owner import Owner
from gothi_runtime.projection import Projection
from gothi_runtime.store import Store
from gothi_runtime.tables import Journal
from gothi_runtime.tasks import in_background, utc_now


class Count(BaseModel):
    visitors: int = 0


VISITS = Journal("toy_visits", SeatTaken)


def evolve(count, event, rows):
    count.visitors += 1
    rows.add(VISITS, "all", (0, count.visitors), event.data)


TOY = Projection(
    name="toy",
    family=ALTHING.family,
    topics=frozenset({SeatTaken.TOPIC}),
    state=Count,
    begin=lambda _: Count(),
    evolve=evolve,
    tables=[VISITS],
)


def visit(key, player="someone"):
    return Event.of(SeatTaken(player=player), source="test", subject=key, time=utc_now())


async def append(stack, *keys, player="someone"):
    await stack.bus.log.declare(ALTHING)
    return await stack.bus.log.append(ALTHING, [visit(key, player) for key in keys])


@asynccontextmanager
async def owning(stack, bound=100, **changes):
    """An owner that has caught up, and its follower."""
    await stack.bus.log.declare(ALTHING)
    async with Database.open(stack.database_url) as database:
        store = Store(database, replace(TOY, **changes), bound)
        await store.prepare()
        follower = await Follower.open(stack.bus, store, ALTHING)
        owner = Owner(follower)
        async with in_background(owner.run(lambda: None)):
            await owner.agenda.live.wait()
            yield owner, follower
