"""Short ways to set a scene at the Althing."""

from gothi_events import ALTHING, Event
from gothi_events.requests import Authenticate, token_hash
from gothi_runtime.tasks import utc_now


async def id_of(stack, client):
    return (await stack.bus.ask(Authenticate(token_hash=token_hash(client.token)))).player


async def record(stack, key, fact):
    """Append a fact to the Althing's stream, as some service would."""
    event = Event.of(fact, source="/gothi/test", subject=key, time=utc_now())
    await stack.bus.log.append(ALTHING, [event])


async def standing(stack, client, *facts):
    """Change a player's standing, and have his gateway know it. Returns his id."""
    player = await id_of(stack, client)
    for fact in facts:
        await record(stack, player, fact)
    await client.me()
    return player
