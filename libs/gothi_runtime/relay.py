"""The commonest thing between two streams: an event in one is answered, once, in the other."""

from collections.abc import Callable

from pydantic import BaseModel

from gothi_events.envelope import FACTS, Event, Fact, Stream
from gothi_runtime.projection import Projection
from gothi_runtime.tables import Rows
from gothi_runtime.tasks import AT_ONCE


class _Answer(BaseModel):
    type: str = ""
    data: str = ""


def relay(
    name: str, family: str, topics: set[str], target: Stream, answer: Callable[[Event], Fact | None]
) -> Projection[_Answer]:
    """A projection that appends the answer to a key's latest event, under the same key."""

    def evolve(state: _Answer, event: Event, _: Rows) -> None:
        if fact := answer(event):
            state.type, state.data = fact.TYPE, fact.model_dump_json()

    return Projection(
        name=name,
        family=family,
        topics=frozenset(topics),
        state=_Answer,
        begin=lambda event: _Answer() if answer(event) else None,
        evolve=evolve,
        finished=lambda _: True,
        due=lambda _: AT_ONCE,
        act=lambda it: it.relay(target, FACTS[it.state.type].model_validate_json(it.state.data)),
    )
