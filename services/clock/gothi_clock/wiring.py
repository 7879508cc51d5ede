from functools import partial

from gothi_clock import decide, handlers, vacancies
from gothi_clock.pulse import Pulse
from gothi_clock.state import TOPICS, Clock, evolve
from gothi_clock.tables import VACANCIES
from gothi_events.requests import DeclareReady
from gothi_events.seats import requests
from gothi_events.settings import Settings
from gothi_events.subjects import GAMES
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projection, Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    pulse = Pulse(bus, await bus.bucket("gothi_pulse"), settings.outage_seconds)
    return [
        Projection(
            name="clock",
            family=GAMES,
            topics=TOPICS,
            state=Clock,
            begin=Clock.begin,
            evolve=evolve,
            finished=Clock.has_ended,
            tables=[VACANCIES],
            due=decide.due,
            act=partial(handlers.tick, pulse),
            handlers={
                DeclareReady: handlers.declare_ready,
                requests.CastVote: partial(handlers.cast_vote, settings),
                requests.WithdrawVote: handlers.withdraw_vote,
                requests.ListVacancies: vacancies.list_all,
                requests.ListShardVacancies: vacancies.list_own,
                requests.FindVacancy: vacancies.find,
                requests.TakeVacancy: partial(vacancies.take, settings, vacancies.Turns()),
                requests.TakeOverSeat: vacancies.take_over,
            },
            companion=partial(handlers.keep_pulse, pulse),
        )
    ]
