import asyncio
from contextlib import suppress

import nats.errors

from gothi_clock import decide, pauses
from gothi_clock.pulse import Pulse
from gothi_clock.state import Clock, Gap
from gothi_events.game import PhaseExtended, PhaseStarted
from gothi_events.progress import under_way
from gothi_events.requests import DeclareReady
from gothi_events.rpc import Done
from gothi_events.seats.requests import CastVote, WithdrawVote
from gothi_events.settings import Settings
from gothi_runtime.agenda import Moment
from gothi_runtime.metrics import LATENESS, PLAYABLE
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import RETRY_SECONDS, utc_now


async def declare_ready(owner: Owner[Clock], request: DeclareReady) -> Done:
    await owner.command(
        request,
        request.game,
        lambda clock: decide.declare_ready(under_way(clock), request),
        fence=PhaseStarted.TOPIC,
    )
    return Done()


async def cast_vote(settings: Settings, owner: Owner[Clock], request: CastVote) -> Done:
    """Whoever casts the last vote that was needed finds it done."""
    await owner.command(
        request,
        request.game,
        lambda clock: pauses.cast(under_way(clock), request, settings),
        fence=PhaseStarted.TOPIC,
    )
    await owner.until(request.game, lambda clock: not pauses.is_carried(clock))
    return Done()


async def withdraw_vote(owner: Owner[Clock], request: WithdrawVote) -> Done:
    await owner.command(
        request,
        request.game,
        lambda clock: pauses.withdraw(under_way(clock), request),
        fence=PhaseStarted.TOPIC,
    )
    return Done()


async def tick(pulse: Pulse, moment: Moment[Clock]) -> None:
    clock, outages = moment.state, await pulse.outages(moment.stream)
    if fact := decide.before_the_tick(clock, moment.now):
        await moment.emit(fact)
    elif fact := decide.tick(clock, moment.now, outages):
        deadline = None if clock.closed or isinstance(fact, PhaseExtended) else clock.ends_at
        await moment.emit(fact)
        if deadline and deadline <= moment.now:
            LATENESS.observe((utc_now() - deadline).total_seconds())


async def keep_pulse(pulse: Pulse, owner: Owner[Clock]) -> None:
    """Beat, and after an outage tell every game its new deadline at once."""
    try:
        await _keep_pulse(pulse, owner)
    finally:
        PLAYABLE.remove(owner.stream.name)


async def _keep_pulse(pulse: Pulse, owner: Owner[Clock]) -> None:
    known: list[Gap] = []
    while True:
        outages = None
        with suppress(nats.errors.Error, OSError):
            outages = await pulse.beat(owner.stream)
        PLAYABLE.labels(owner.stream.name).set(outages is not None)
        if outages is not None and outages != known:
            known = outages
            owner.agenda.wake_all()
        await asyncio.sleep(RETRY_SECONDS if outages is None else pulse.interval)
