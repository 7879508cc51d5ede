"""`gothi admin rebuild`: a running service folds the log again from its start."""

import asyncio
from time import monotonic

from gothi_cli.admin.health import streams_of
from gothi_cli.admin.inventory import inventory
from gothi_cli.admin.reaching import operate
from gothi_cli.bars import Report, bar, unseen
from gothi_cli.failure import Failure
from gothi_cli.services import PACKAGES
from gothi_events.settings import Settings
from gothi_runtime.bus import Bus
from gothi_runtime.oversight import ask_to_rebuild, survey

_LOOK_SECONDS = 0.2
STUCK_SECONDS = 60.0


async def rebuild(bus: Bus, service: str, report: Report = unseen) -> int:
    """Return, with the number of events that it has read, once it serves all its streams again."""
    if not any(service in it.services for it in await survey(bus)):
        raise Failure(f"No worker runs {service}. Start it, and then ask again.")
    streams = streams_of(service, await inventory(bus))
    heads = {it.name: await bus.log.head(it) for it in streams}
    await ask_to_rebuild(bus, service)
    reached, moved_at = -1, monotonic()
    while True:
        duties = [
            it for worker in await survey(bus) for it in worker.duties if it.service == service
        ]
        if heads.keys() <= {it.stream for it in duties} and all(it.live for it in duties):
            return sum(heads.values())
        positions = {
            name: min((it.position for it in duties if it.stream == name), default=0)
            for name in heads
        }
        report(sum(min(positions[name], heads[name]) for name in heads), sum(heads.values()))
        if (now_at := sum(it.position for it in duties if not it.live)) != reached:
            reached, moved_at = now_at, monotonic()
        elif monotonic() - moved_at > STUCK_SECONDS:
            raise Failure(f"The rebuild of {service} has stopped moving. See its logs.")
        await asyncio.sleep(_LOOK_SECONDS)


def run_rebuild(typed: str, settings: Settings) -> None:
    service = typed.strip().lower().replace("_", "-")
    if service not in PACKAGES:
        raise Failure(f"There is no service {service!r}. They are {', '.join(PACKAGES)}.")
    with bar(f"Rebuilding {service}") as report:
        events = operate(lambda bus: rebuild(bus, service, report), settings)
    print(f"Rebuilt {service} from {events:,} events.")
