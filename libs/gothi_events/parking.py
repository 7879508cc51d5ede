"""A failing handler sets its one game aside, and an operator brings it back."""

from gothi_events.envelope import Fact


class HandlerParked(Fact, type="gothi.handler.parked.v1", topic="parking"):
    """A handler failed on this subject. `error` is only a class name: its text may be secret."""

    handler: str
    error: str


class HandlerResumed(Fact, type="gothi.handler.resumed.v1", topic="parking"):
    """An operator asked every parked handler to read this subject again."""
