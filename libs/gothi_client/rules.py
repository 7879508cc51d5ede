"""The routes under /rules, which touch no game."""

from collections.abc import Mapping
from typing import Any

from gothi_client.calls import Calls
from gothi_events import api
from gothi_rules import Outcome


class RuleCalls(Calls):
    """A position is what `gothi resolve` reads, with its `orders`."""

    async def resolve(self, position: Mapping[str, Any]) -> Outcome:
        return await self._call(Outcome, "POST", "/rules/outcome", dict(position))

    async def options(self, position: Mapping[str, Any]) -> api.PositionOptions:
        return await self._call(api.PositionOptions, "POST", "/rules/options", dict(position))
