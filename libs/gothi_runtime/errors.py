"""The ways in which the machinery fails, as against a handler's bugs and a player's mistakes."""

import nats.errors
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from gothi_events.rpc import Refused


class Conflict(Exception):
    """An append was not stored: its fence had moved, or the log had it already."""


class Superseded(Exception):
    """Another worker moved this read model's checkpoint."""


class CannotStart(Exception):
    """Something that the operator must mend, in one line."""


def unavailable(what: str = "The server is busy or restarting") -> Refused:
    return Refused(
        503, "unavailable", f"{what}. Try again; with an Idempotency-Key that is always safe."
    )


def is_passing(error: BaseException) -> bool:
    """Whether trying again may help. Anything else is a bug, and parks its game."""
    if isinstance(error, Refused):
        return error.status == 503
    if isinstance(error, nats.errors.MaxPayloadError):
        return False
    return isinstance(error, nats.errors.Error | OSError | DBAPIError | PoolTimeout | Superseded)
