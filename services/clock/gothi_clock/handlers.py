import asyncio
from contextlib import suppress

import nats.errors

from gothi_clock import decide
from gothi_clock.pulse import Pulse
from gothi_clock.state import Clock, Gap
from gothi_events.game import PhaseStarted
from gothi_events.progress import under_way
from gothi_events.requests import DeclareReady
from gothi_events.rpc import Done
from gothi_runtime.agenda import Moment
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import RETRY_SECONDS


async def declare_ready(owner: Owner[Clock], request: DeclareReady) -> Done:
    await owner.command(
        request,
        request.game,
        lambda clock: decide.declare_ready(under_way(clock), request),
        fence=PhaseStarted.TOPIC,
    )
    return Done()


async def tick(pulse: Pulse, moment: Moment[Clock]) -> None:
    outages = await pulse.outages(moment.stream)
    if fact := decide.tick(moment.state, moment.now, outages):
        await moment.emit(fact)


async def keep_pulse(pulse: Pulse, owner: Owner[Clock]) -> None:
    """Beat, and after an outage tell every game its new deadline at once."""
    known: list[Gap] = []
    while True:
        outages = None
        with suppress(nats.errors.Error, OSError):
            outages = await pulse.beat(owner.stream)
        if outages is not None and outages != known:
            known = outages
            owner.agenda.wake_all()
        await asyncio.sleep(RETRY_SECONDS if outages is None else pulse.interval)
