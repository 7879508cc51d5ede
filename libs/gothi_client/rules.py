"""The routes under /rules, which touch no game."""

from typing import Any

from gothi_client.calls import Calls
from gothi_events import api
from gothi_rules import Outcome
from gothi_rules.skald import SkaldEntry


class RuleCalls(Calls):
    """A position is what `gothi resolve` reads, with its `orders`."""

    async def skald_orders(self) -> list[SkaldEntry]:
        return await self._all(api.Page[SkaldEntry], "/rules/skald-orders", None)

    async def resolve(self, position: dict[str, Any]) -> Outcome:
        return await self._call(Outcome, "POST", "/rules/outcome", position)

    async def options(self, position: dict[str, Any]) -> api.PositionOptions:
        return await self._call(api.PositionOptions, "POST", "/rules/options", position)
