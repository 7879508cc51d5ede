"""What a service declares. The runtime does the rest."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import BaseModel
from sqlalchemy import Table

from gothi_events.envelope import Event
from gothi_events.rpc import Request
from gothi_runtime.tables import Journal, Rows

if TYPE_CHECKING:
    from gothi_runtime.agenda import Moment
    from gothi_runtime.owner import Owner

State = TypeVar("State", bound=BaseModel)


@dataclass(frozen=True, kw_only=True)
class Projection(Generic[State]):
    """A fold of one family of streams into a state for each key, and what is done with it."""

    name: str
    family: str
    topics: frozenset[str]
    """The topics that it reads. They include every topic that it fences an append with."""
    state: type[State]
    begin: Callable[[Event], State | None]
    """A key's first state, or None while the key is of no interest."""
    evolve: Callable[[State, Event, Rows], object]
    """Fold an event, the first one included. It may use nothing but its arguments."""
    tables: Sequence[Table | Journal[Any]] = ()
    revision: int | str = 1
    """Change it to have the read model rebuilt when `evolve` changes and no schema does."""

    finished: Callable[[State], bool] = lambda _: False
    """Whether a key needs no place in memory any more. It is loaded again if it is asked about."""

    due: Callable[[State], datetime | None] = lambda _: None
    """When this state next calls for `act`."""
    act: "Callable[[Moment[State]], Awaitable[object]] | None" = None
    handlers: "Mapping[type[Request[Any]], Callable[[Owner[State], Any], Awaitable[BaseModel]]]" = (
        field(default_factory=dict)
    )
    companion: "Callable[[Owner[State]], Awaitable[object]] | None" = None
    """Runs for as long as this worker owns a stream."""

    @cached_property
    def source(self) -> str:
        """The CloudEvents source of what it appends."""
        return f"/gothi/{self.name}"


Projections = Sequence[Projection[Any]]
