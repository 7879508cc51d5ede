"""What an operator can ask of the workers: how they stand, and to rebuild a read model."""

import asyncio
from contextlib import suppress

import nats.errors
from pydantic import BaseModel

from gothi_runtime.bus import PATIENCE_SECONDS, Bus
from gothi_runtime.roster import live_workers

_DROP_SECONDS = 600


class DutyStatus(BaseModel):
    """One handler on one stream. It is `live` once it has caught up with the log."""

    service: str
    handler: str
    stream: str
    position: int = 0
    live: bool = False
    in_memory: int = 0
    parked: list[str] = []


class WorkerStatus(BaseModel):
    worker: str
    services: list[str]
    duties: list[DutyStatus]


def worker_subject(worker: str, errand: str) -> str:
    return f"gothi.worker.{worker}.{errand}"


async def survey(bus: Bus) -> list[WorkerStatus]:
    """Every worker that answers."""

    async def ask(worker: str) -> WorkerStatus | None:
        with suppress(nats.errors.Error):
            subject = worker_subject(worker, "status")
            answer = await bus.nc.request(subject, timeout=PATIENCE_SECONDS)
            return WorkerStatus.model_validate_json(answer.data)
        return None

    workers = {it for names in (await live_workers(bus)).values() for it in names}
    return [it for it in await asyncio.gather(*map(ask, sorted(workers))) if it]


async def ask_to_rebuild(bus: Bus, service: str) -> None:
    """Return once each worker of a service has dropped what it had folded from its streams.

    Raises `nats.errors.Error` if one does not say that it has.
    """
    await asyncio.gather(
        *(
            bus.nc.request(worker_subject(it.worker, "rebuild"), service.encode(), _DROP_SECONDS)
            for it in await survey(bus)
            if service in it.services
        )
    )
