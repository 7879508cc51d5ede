"""The note that a restore leaves on the bus, which every process reads as it starts."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from time import monotonic
from typing import TypeVar

from nats.js.errors import APIError, KeyWrongLastSequenceError, NoStreamResponseError, NotFoundError
from pydantic import BaseModel
from pydantic_core import to_json

from gothi_cli.failure import Failure
from gothi_events.envelope import new_id
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projections
from gothi_runtime.tasks import RETRY_SECONDS

RESTORES = "gothi_restores"
_KEY = "last"
_ELECTION_SECONDS = 30
_INCOMPLETE_BATCH = 10176

Result = TypeVar("Result")


class Restore(BaseModel):
    id: str
    finished: bool = False


async def once_led(write: Callable[[], Awaitable[Result]]) -> Result:
    """Write again what no leader got. In a cluster, a new stream is not reachable at once."""
    deadline = monotonic() + _ELECTION_SECONDS
    while True:
        try:
            return await write()
        except (NoStreamResponseError, APIError) as error:
            refused = isinstance(error, APIError) and error.err_code != _INCOMPLETE_BATCH
            if refused or monotonic() > deadline:
                raise
        await asyncio.sleep(RETRY_SECONDS)


@asynccontextmanager
async def restoring(bus: Bus) -> AsyncIterator[None]:
    """The note says `finished` only if the block ends well."""
    bucket, name = await bus.bucket(RESTORES), new_id()
    revision = await once_led(lambda: bucket.put(_KEY, to_json(Restore(id=name))))
    yield
    try:
        note = to_json(Restore(id=name, finished=True))
        await once_led(lambda: bucket.update(_KEY, note, revision))
    except KeyWrongLastSequenceError:
        raise Failure("Another restore has begun on this deployment.") from None


async def last_restore(bus: Bus) -> Restore | None:
    try:
        bucket = await bus.nc.jetstream().key_value(RESTORES)
        return Restore.model_validate_json((await bucket.get(_KEY)).value or b"")
    except NotFoundError:
        return None


async def finished_restore(bus: Bus) -> Restore | None:
    """The restore that this log came from, if any. Half a log is refused."""
    if (last := await last_restore(bus)) and not last.finished:
        raise Failure("A restore into this deployment has not finished. Wait, or run it again.")
    return last


def after_restore(projections: Projections, restore: Restore | None) -> Projections:
    """Have the read models from before a restore rebuilt.

    Even one that the restored log bears out may have noted as done what the backup came before.
    """
    if restore is None:
        return projections
    return [replace(it, revision=f"{it.revision} {restore.id}") for it in projections]
