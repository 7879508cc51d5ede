"""What the parts share in gathering a player's export."""

from collections.abc import Callable

from gothi_events.api import Item, Page
from gothi_events.rpc import Request
from gothi_gateway.http.caller import Caller


async def all_of(caller: Caller, page: Callable[[str | None], Request[Page[Item]]]) -> list[Item]:
    """Every item of a list. `page` makes the request for what follows a cursor."""
    items: list[Item] = []
    after = None
    while True:
        found = await caller.backend.bus.ask(page(after))
        items += found.items
        if (after := found.next) is None:
            return items
