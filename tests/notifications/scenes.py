import asyncio

import pytest

from gothi_events import NoticeRaised
from gothi_events.envelope import new_id
from gothi_events.notifications.requests import SaveNotifications
from tests.harness.althing import id_of, record
from tests.harness.stack import PATIENCE

shared = pytest.mark.asyncio(loop_scope="module")


def an_address():
    return f"{new_id()}@example.org"


async def enrolled(stack):
    """A player, and his confirmed address."""
    player, address = await stack.player(), an_address()
    await stack.post.enrol(player, address)
    return player, address


async def notice(stack, client, kind="jury_duty", **fields):
    fields = {"about": new_id()} | fields
    await record(stack, await id_of(stack, client), NoticeRaised(kind=kind, **fields))
    return fields["about"]


async def listed(stack, client, game):
    """His notifications by their kinds, as the game's log stands."""
    await stack.bus.ask(SaveNotifications(game=game))
    return {it.kind: it for it in (await client.notifications.page()).items}


async def eventually(ask):
    """For what announces itself to nobody."""
    async with asyncio.timeout(PATIENCE):
        while not (answer := await ask()):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        return answer
