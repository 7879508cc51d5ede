"""The note that a restore leaves on the bus, which every process reads as it starts."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from nats.js.errors import KeyWrongLastSequenceError, NotFoundError
from pydantic import BaseModel
from pydantic_core import to_json

from gothi_cli.failure import Failure
from gothi_events.envelope import new_id
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projections

RESTORES = "gothi_restores"
_KEY = "last"


class Restore(BaseModel):
    id: str
    finished: bool = False


@asynccontextmanager
async def restoring(bus: Bus) -> AsyncIterator[None]:
    """The note says `finished` only if the block ends well."""
    bucket, name = await bus.bucket(RESTORES), new_id()
    revision = await bucket.put(_KEY, to_json(Restore(id=name)))
    yield
    try:
        await bucket.update(_KEY, to_json(Restore(id=name, finished=True)), revision)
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
