from functools import partial

from gothi_althing.queue import decide, departed, handlers, state
from gothi_althing.vigil import Vigil
from gothi_events import requests
from gothi_events.lobby.requests import AnswerQueue, ListQueues, MaySubstitute
from gothi_events.settings import Settings
from gothi_events.standing import STANDING
from gothi_events.subjects import ALTHING
from gothi_runtime.projection import Projection, Projections
from gothi_runtime.tasks import AT_ONCE


def queue(vigil: Vigil, settings: Settings) -> Projections:
    queues = Projection(
        name="althing-queue",
        family=ALTHING.family,
        topics=state.TOPICS,
        state=state.Queues,
        begin=state.begin,
        evolve=state.evolve,
        due=decide.due,
        act=partial(handlers.act, settings, vigil),
        companion=lambda _: vigil.keep(),
        handlers={
            requests.JoinQueue: partial(handlers.join, settings),
            requests.LeaveQueue: handlers.leave,
            requests.GetQueues: handlers.places,
            AnswerQueue: handlers.answer,
            MaySubstitute: partial(handlers.may_substitute, settings),
            ListQueues: handlers.listed,
        },
    )
    departures = Projection(
        name="althing-departures",
        family=ALTHING.family,
        topics=frozenset({STANDING}),
        state=departed.Departed,
        begin=departed.begin,
        evolve=lambda *_: None,
        finished=lambda _: True,
        due=lambda _: AT_ONCE,
        act=departed.act,
    )
    return [queues, departures]
