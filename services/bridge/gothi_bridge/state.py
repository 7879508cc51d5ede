"""The ledger's stream, folded for each checkpoint that was built, under its ledger's hash."""

from pydantic import BaseModel

from gothi_events.chain.events import CheckpointBuilt
from gothi_events.envelope import Event
from gothi_runtime.tables import Rows

TOPICS = frozenset({CheckpointBuilt.TOPIC})


class Built(BaseModel):
    fact: CheckpointBuilt


def begin(event: Event) -> Built | None:
    return Built(fact=event.data) if isinstance(event.data, CheckpointBuilt) else None


def evolve(built: Built, event: Event, _: Rows) -> None:
    """Nothing follows a key's first event."""
