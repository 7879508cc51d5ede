"""Which bus a command works on, and how its failures become one line."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

import nats.errors

from gothi_cli.configuration import check_nats_url
from gothi_cli.failure import Failure
from gothi_cli.nats_server import url_file
from gothi_cli.running import run
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_runtime.bus import Bus
from gothi_runtime.errors import CannotStart

Result = TypeVar("Result")


def operate(work: Callable[[Bus], Awaitable[Result]], settings: Settings) -> Result:
    """Do some work on the deployment's bus. Work that was cut short never counts as done."""
    done: list[Result] = []

    async def connected() -> None:
        try:
            async with _nats_url(settings) as url, Bus.connect(url, settings) as bus:
                done.append(await work(bus))
        except (CannotStart, Refused) as error:
            raise Failure(error.detail if isinstance(error, Refused) else str(error)) from None
        except (nats.errors.Error, TimeoutError) as error:
            cause = getattr(error, "description", None) or str(error) or "no answer"
            raise Failure(f"The NATS server failed: {cause}.") from None

    run(connected(), settings)
    if not done:
        raise Failure("Interrupted.")
    return done[0]


@asynccontextmanager
async def _nats_url(settings: Settings) -> AsyncIterator[str]:
    if settings.nats_url:
        check_nats_url(settings.nats_url)
        yield settings.nats_url
        return
    try:
        url = url_file(settings.data).read_text()
    except OSError:
        raise Failure(
            f"No `gothi up` is running in {settings.data}. Give --data, or set GOTHI_NATS_URL."
        ) from None
    yield url
