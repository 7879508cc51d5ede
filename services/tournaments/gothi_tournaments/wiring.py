from functools import partial

from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING
from gothi_events.tournaments import requests
from gothi_runtime.bus import Bus
from gothi_runtime.personal import Personal
from gothi_runtime.projection import Projection, Projections
from gothi_tournaments import chores, news, queries, state, views
from gothi_tournaments.handlers import Steward
from gothi_tournaments.tables import PARTS, TOURNAMENTS
from gothi_tournaments.texts import Texts


async def wire(bus: Bus, settings: Settings) -> Projections:
    texts = Texts(await Personal.open(bus))
    steward = Steward(settings, texts)
    return [
        Projection(
            name="tournaments",
            family=ALTHING.family,
            topics=state.TOPICS,
            state=state.Contest,
            begin=state.begin,
            evolve=views.evolve_and_list,
            tables=[PARTS, TOURNAMENTS],
            finished=lambda contest: contest.ended_at is not None,
            due=chores.due,
            act=partial(chores.act, settings),
            handlers={
                requests.AnnounceTournament: steward.announce,
                requests.EnterTournament: steward.enter,
                requests.LeaveTournament: steward.leave,
                requests.StartTournament: steward.start,
                requests.CancelTournament: steward.cancel,
                requests.ForgetEntrant: steward.forget,
                requests.GetTournament: partial(queries.tournament, texts),
                requests.ListTournaments: partial(queries.tournaments, texts),
                requests.ListOwnTournaments: partial(queries.own_tournaments, texts),
                requests.ListStandings: queries.standings,
                requests.ListRoundTables: queries.round_tables,
                requests.GetTournamentTable: queries.table,
            },
        ),
        Projection(
            name="tournaments-news",
            family=ALTHING.family,
            topics=news.TOPICS,
            state=news.News,
            begin=news.begin,
            evolve=news.evolve,
            finished=lambda it: not it.players,
            due=news.due,
            act=news.act,
        ),
    ]
