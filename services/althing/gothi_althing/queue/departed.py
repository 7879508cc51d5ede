"""A player who deletes his account leaves every queue. The barred are turned out at a draw."""

from pydantic import BaseModel

from gothi_events.envelope import Event
from gothi_events.requests import LeaveQueue
from gothi_events.standing import PlayerDeleted
from gothi_runtime.agenda import Moment


class Departed(BaseModel):
    pass


def begin(event: Event) -> Departed | None:
    return Departed() if isinstance(event.data, PlayerDeleted) else None


async def act(moment: Moment[Departed]) -> None:
    await moment.bus.ask(LeaveQueue(player=moment.key))
