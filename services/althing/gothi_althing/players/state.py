from pydantic import BaseModel

from gothi_events.envelope import Event
from gothi_events.standing import STANDING, Standing
from gothi_runtime.tables import Rows

TOPICS = frozenset({STANDING})


class Player(BaseModel):
    standing: Standing = Standing()


def evolve(player: Player, event: Event, _: Rows) -> None:
    player.standing = player.standing.after(event.data)
