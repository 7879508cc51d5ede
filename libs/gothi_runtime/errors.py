"""The ways in which the machinery fails, as against a handler's bugs and a player's mistakes."""

import nats.errors
from nats.js.errors import APIError
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from gothi_events.rpc import Refused

_NO_PEERS, _NO_LEADER, _NOT_LEADER, _STREAM_OFFLINE = 10005, 10008, 10009, 10118


class Conflict(Exception):
    """An append was not stored: its fence had moved, or the log had it already."""


class Superseded(Exception):
    """Another worker moved this read model's checkpoint."""


class NoQuorum(nats.errors.Error):
    """A stream's leader has not heard from its peers lately, and so may have been replaced."""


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


def is_unsettled(error: BaseException) -> bool:
    """Whether NATS failed as a cluster does while it forms or elects, and not by its set-up."""
    if isinstance(error, APIError):
        return error.err_code in (_NO_PEERS, _NO_LEADER, _NOT_LEADER, _STREAM_OFFLINE)
    return isinstance(error, nats.errors.Error)
