import secrets
from collections.abc import Sequence
from datetime import timedelta

from gothi_althing import admission
from gothi_althing.queue import decide
from gothi_althing.queue.state import TERMS, QueueCall, Queues
from gothi_althing.roll_call import Keyed
from gothi_althing.vigil import Vigil
from gothi_events import api, requests
from gothi_events.althing import QueueJoined, QueueMatched
from gothi_events.lobby.api import LobbyQueue
from gothi_events.lobby.events import QUEUE
from gothi_events.lobby.requests import (
    AnswerQueue,
    GetSeatings,
    ListQueues,
    MaySubstitute,
    Seating,
)
from gothi_events.rpc import Done
from gothi_events.settings import Settings
from gothi_events.subjects import new_game_id
from gothi_events.terms import USUAL_TERMS
from gothi_runtime.agenda import Moment
from gothi_runtime.bus import Bus
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now

_FENCE = QueueMatched.TOPIC
"""Calls, matches and leavings. Joins and answers do not move it, so a crowd holds nothing up."""


async def join(settings: Settings, owner: Owner[Queues], request: requests.JoinQueue) -> api.Queued:
    terms = USUAL_TERMS[request.format]
    if request.hour is not None:
        terms = terms.model_copy(update={"hour": request.hour})

    async def joined(_: Queues | None) -> QueueJoined:
        await admission.check_minting(owner.bus, settings, request.player)
        least, asker = settings.queue_min_reliability, "the queue (GOTHI_QUEUE_MIN_RELIABILITY)"
        await admission.check_reliability(owner.bus, request.player, least, asker)
        window = timedelta(seconds=settings.queue_batch_seconds if settings.queue_mixing else 0)
        return QueueJoined(player=request.player, terms=terms, draw_at=utc_now() + window)

    await owner.command(request, QUEUE, joined, fence=None)
    return api.Queued(format=terms.format, hour=terms.hour)


async def may_substitute(settings: Settings, owner: Owner[Queues], request: MaySubstitute) -> Done:
    if request.kind == "standard":
        await admission.check_minting(owner.bus, settings, request.player)
    elif request.kind == "staked":
        await admission.check_coins(owner.bus, request.player)
    return Done()


async def leave(owner: Owner[Queues], request: requests.LeaveQueue) -> Done:
    await owner.state(QUEUE)  # the fence is no proof that his latest joins are folded
    await owner.command(
        request, QUEUE, lambda it: decide.leave(it or Queues(), request), fence=_FENCE
    )
    return Done()


async def answer(owner: Owner[Queues], request: AnswerQueue) -> Done:
    await owner.command(
        request, QUEUE, lambda it: decide.answer(it or Queues(), request.player), fence=_FENCE
    )
    return Done()


async def places(owner: Owner[Queues], request: requests.GetQueues) -> requests.Queues:
    queues = await owner.state(QUEUE) or Queues()
    call = queues.call_of(request.player)
    return requests.Queues(
        formats=tuple(dict.fromkeys(TERMS[it].format for it in queues.joined_by(request.player))),
        roll_call=call.shown(request.player, TERMS[call.queue]) if call else None,
    )


async def listed(owner: Owner[Queues], request: ListQueues) -> api.Page[LobbyQueue]:
    queues = await owner.state(QUEUE) or Queues()
    his = queues.joined_by(request.player)
    items = (
        LobbyQueue(
            format=terms.format,
            hour=terms.hour,
            waiting=len(queues.tickets.get(name, ())),
            joined=name in his,
        )
        for name, terms in TERMS.items()
    )
    return api.Page[LobbyQueue](items=tuple(items), next=None)


async def act(settings: Settings, vigil: Vigil, moment: Moment[Queues]) -> None:
    """Roll calls go first, since they free players for the draws."""
    queues, now, fence = moment.state, utc_now(), _FENCE
    call = min(queues.calls, key=lambda it: it.due, default=None)
    draws = decide.draws(queues)
    if answered := [it for it in queues.calls if not it.absent]:
        facts = await _match(settings, moment, answered[: decide.TABLES_AT_ONCE])
    elif call and call.ends_at <= now:
        up_since = await vigil.up_since()
        if not call.absent:
            return  # the last answer was folded meanwhile, and brings us here again
        facts, fence = decide.lapse(call, up_since, moment.now, settings), "*"
    elif draws and min(draws.values()) <= now:
        facts = await _draw(settings, moment, min(draws, key=draws.__getitem__))
    else:
        return
    await moment.emit(facts[0][1], *facts[1:], fence=fence)


async def _draw(settings: Settings, moment: Moment[Queues], name: str) -> list[Keyed]:
    batch = decide.batch(moment.state, name)
    barred, seatings = await _vet(settings, moment.bus, list(batch))
    if barred:
        return decide.turn_out(moment.state, barred)
    since = moment.now - timedelta(seconds=settings.queue_memory_seconds)
    lately = [it for it in seatings if it.at > since]
    return decide.call(name, batch, lately, moment.now, secrets.SystemRandom(), settings)


async def _match(settings: Settings, moment: Moment[Queues], calls: list[QueueCall]) -> list[Keyed]:
    barred, _ = await _vet(settings, moment.bus, [it for call in calls for it in call.players])
    if barred:
        return decide.turn_out(moment.state, barred)
    shards = moment.bus.log.known_streams
    return [
        it for call in calls for it in decide.match(call, new_game_id(shards), settings.ruleset)
    ]


async def _vet(
    settings: Settings, bus: Bus, players: Sequence[str]
) -> tuple[list[str], tuple[Seating, ...]]:
    """Who of them may not mint now, and where all have sat. Another match would move the fence."""
    since = utc_now() - max(admission.DAY, timedelta(seconds=settings.queue_memory_seconds))
    seatings = (await bus.ask(GetSeatings(players=tuple(players), since=since))).items
    barred = [
        it.player
        for it in await admission.identities(bus, players)
        if admission.bar_to_minting(it, seatings, utc_now(), settings)
    ]
    return barred, seatings
