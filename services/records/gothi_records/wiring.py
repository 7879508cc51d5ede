from functools import partial

from gothi_events.records import requests
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, GAMES
from gothi_records import handlers, recorder, state, tables
from gothi_records.scribe import Scribe
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projection, Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    return [
        Projection(
            name="records-recorder",
            family=GAMES,
            topics=recorder.TOPICS,
            state=recorder.Minutes,
            begin=recorder.begin,
            evolve=recorder.evolve,
            finished=lambda minutes: minutes.record is not None,
            due=recorder.due,
            act=recorder.tell,
        ),
        Projection(
            name="records",
            family=ALTHING.family,
            topics=state.TOPICS,
            state=state.Annal,
            begin=lambda _: state.Annal(),
            evolve=partial(state.evolve, settings),
            tables=[tables.RESULTS, tables.LINES, tables.SEASON_LIST],
            revision=f"1 {settings.record_min_games} {settings.record_min_turns}",
            finished=lambda _: True,
            due=partial(state.due, settings),
            act=Scribe(settings).act,
            handlers={
                requests.GetReliability: handlers.reliability,
                requests.GetReputation: partial(handlers.reputation, settings),
                requests.ListResults: handlers.results,
                requests.ListTrophies: handlers.trophies,
                requests.ListSeasons: handlers.seasons,
                requests.ReadBook: handlers.book,
            },
        ),
    ]
