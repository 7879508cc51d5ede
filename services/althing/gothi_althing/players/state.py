from datetime import datetime, timedelta

from pydantic import AwareDatetime, BaseModel

from gothi_events.accounts.events import PlayerErased
from gothi_events.envelope import Event
from gothi_events.standing import STANDING, Standing
from gothi_runtime.tables import Rows
from gothi_runtime.tasks import AT_ONCE

TOPICS = frozenset({STANDING, PlayerErased.TOPIC})
_STRAGGLERS = timedelta(seconds=30)
"""A request that was let in just before a deletion may store a text for this long after it."""


class Player(BaseModel):
    standing: Standing = Standing()
    erased_at: AwareDatetime | None = None


def evolve(player: Player, event: Event, _: Rows) -> None:
    player.standing = player.standing.after(event.data)
    if isinstance(event.data, PlayerErased):
        player.erased_at = event.time


def erasure_due(player: Player) -> datetime | None:
    if player.erased_at:
        return player.erased_at + _STRAGGLERS
    return AT_ONCE if player.standing.deleted else None
