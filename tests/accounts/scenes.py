import asyncio
import secrets
from contextlib import aclosing, asynccontextmanager

from gothi_cli.admin.scanning import entries
from gothi_events import PenaltyImposed
from tests.gateway.answers import assert_refused, listening
from tests.harness.stack import PASSWORD, PATIENCE

NEW = "another long secret"
BAN = PenaltyImposed(penalty="a" * 24, kind="ban")


async def member(stack):
    name = secrets.token_hex(6)
    return name, await stack.player(name)


async def signed_in(stack, name, password=PASSWORD):
    client = stack.client()
    await client.sign_in(name, password)
    return client


@asynccontextmanager
async def shutting_out(stack, *tokens, refusal=(401, "bad_token")):
    """What the block does ends these tokens' feeds on the other gateway, and then refuses them."""
    game = (await (await stack.player()).create_game()).id
    done = asyncio.Event()

    async def hold(token, opened):
        http = stack.http(token, stack.other_url)
        async with listening(http, game) as feed:
            opened.set()
            assert [item async for item in feed] == []
        await done.wait()
        for there in (http, stack.http(token)):
            assert_refused(await there.get(f"/games/{game}"), *refusal)

    async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as holders:
        for token in tokens:
            holders.create_task(hold(token, opened := asyncio.Event()))
            await opened.wait()
        yield
        done.set()


async def stored(stack):
    """Every subject and message of every stream and bucket, by stream."""
    found = {}
    for name in await stack.bus.log.names():
        async with aclosing(entries(stack.bus, name)) as messages:
            found[name] = b"\n".join(
                [it.subject.encode() + b" " + it.data async for it in messages]
            )
    return found


def holding(found, *texts):
    return {name for name, data in found.items() for text in texts if text.encode() in data}
