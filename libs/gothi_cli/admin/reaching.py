"""Which bus a command works on, and how its failures become one line."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Literal, TypeVar

import nats.errors

from gothi_cli.admin.inventory import inventory
from gothi_cli.configuration import check_nats_url
from gothi_cli.failure import Failure
from gothi_cli.nats_server import NatsServer, find_program, server_in, url_file
from gothi_cli.premises import claim
from gothi_cli.restores import finished_restore
from gothi_cli.running import run
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, LEDGER
from gothi_runtime.bus import Bus
from gothi_runtime.errors import CannotStart
from gothi_runtime.tasks import interruptibly

Result = TypeVar("Result")
Stopped = Literal["refuse", "open", "make"]
"""What to do with a data folder in which no server runs. `make` also takes an empty bus."""


def operate(
    work: Callable[[Bus], Awaitable[Result]], settings: Settings, *, stopped: Stopped = "refuse"
) -> Result:
    """Do some work on the deployment's bus. Work that was cut short never counts as done."""
    done: list[Result] = []

    async def connected() -> None:
        async with reached(settings, stopped) as bus:
            done.append(await interruptibly(work(bus)))

    run(connected(), settings)
    if not done:
        raise Failure("Interrupted.")
    return done[0]


@asynccontextmanager
async def reached(settings: Settings, stopped: Stopped) -> AsyncIterator[Bus]:
    if not settings.nats_url:
        settings = settings.model_copy(update={"nats_replicas": 1})
    try:
        async with _nats_url(settings, stopped) as url, Bus.connect(url, settings) as bus:
            if stopped != "make":
                await _check_log(bus)
            yield bus
    except (CannotStart, Refused) as error:
        raise Failure(error.detail if isinstance(error, Refused) else str(error)) from None
    except (nats.errors.Error, TimeoutError) as error:
        raise Failure(f"The NATS server failed: {_cause_of(error)}.") from None


def _cause_of(error: Exception) -> str:
    if isinstance(error, nats.errors.NoRespondersError):
        return "JetStream is off, or has no leader"
    return getattr(error, "description", None) or str(error).removeprefix("nats: ") or "timeout"


async def _check_log(bus: Bus) -> None:
    streams = (await inventory(bus)).streams
    await finished_restore(bus)
    if ALTHING not in streams or LEDGER not in streams:
        raise Failure("This NATS server has no log of Gothi's.")


@asynccontextmanager
async def _nats_url(settings: Settings, stopped: Stopped) -> AsyncIterator[str]:
    data, advice = settings.data, "Give --data, or set GOTHI_NATS_URL."
    if settings.nats_url:
        check_nats_url(settings.nats_url)
        yield settings.nats_url
    elif server_in(data) and url_file(data).exists():
        yield url_file(data).read_text()
    elif stopped == "refuse":
        raise Failure(f"No `gothi up` is running in {data}. {advice}")
    elif stopped == "open" and not (data / "nats").is_dir():
        raise Failure(f"{data} is not a data folder of `gothi up`. {advice}")
    else:
        server = NatsServer(find_program(settings.nats_server), data)
        with claim(data):
            async with server.running():
                yield server.url
