from functools import partial

from gothi_althing.desk import handlers, state
from gothi_althing.desk.tables import ACTS, MODERATORS, PENALTIES
from gothi_events.desk import requests
from gothi_events.subjects import ALTHING
from gothi_runtime.personal import Personal
from gothi_runtime.projection import Projection


def desk(personal: Personal) -> Projection[state.File]:
    return Projection(
        name="althing-desk",
        family=ALTHING.family,
        topics=state.TOPICS,
        state=state.File,
        begin=state.begin,
        evolve=state.evolve,
        finished=lambda _: True,
        tables=[ACTS, MODERATORS, PENALTIES],
        handlers={
            requests.SetModerator: handlers.set_moderator,
            requests.SetVerified: handlers.set_verified,
            requests.ImposePenalty: partial(handlers.impose, personal),
            requests.LiftPenalty: handlers.lift,
            requests.GetPlayerFile: handlers.player_file,
            requests.ListPenalties: partial(handlers.penalties, personal),
            requests.ListModerators: handlers.moderators,
            requests.ListModeratorActs: partial(handlers.acts, personal),
        },
    )
