from functools import partial

from gothi_events.juries import requests
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING
from gothi_juries import decide, handlers, proceedings, queries
from gothi_juries.state import TOPICS, Matter, evolve
from gothi_juries.tables import BOTS, CASES, COIN_GAMES, MEMBERS, ROLES, SITTINGS
from gothi_runtime.bus import Bus
from gothi_runtime.personal import Personal
from gothi_runtime.projection import Projection, Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    personal = await Personal.open(bus)
    commands = handlers.Commands(settings, personal)
    return [
        Projection(
            name="juries",
            family=ALTHING.family,
            topics=TOPICS,
            state=Matter,
            begin=lambda _: Matter(),
            evolve=partial(evolve, settings.signal_split_factor),
            revision=f"1/{settings.signal_split_factor:g}",
            finished=Matter.is_at_rest,
            tables=[BOTS, CASES, COIN_GAMES, MEMBERS, ROLES, SITTINGS],
            due=decide.due,
            act=partial(proceedings.act, settings),
            handlers={
                requests.BringCase: commands.bring,
                requests.WithdrawCase: commands.withdraw,
                requests.AnswerCharge: commands.answer,
                requests.CommitVote: commands.commit,
                requests.RevealVote: commands.reveal,
                requests.AppealVerdict: commands.appeal,
                requests.AcceptVerdict: commands.accept,
                requests.RuleOnCase: commands.rule,
                requests.SetJuryTicket: handlers.set_ticket,
                requests.GetJuryTicket: lambda owner, it: queries.ticket(owner, it.player),
                requests.GetCase: lambda owner, it: queries.show(
                    personal, owner, it.case, it.player
                ),
                requests.ListEvidence: queries.evidence,
                requests.ListDecidedCases: queries.decided,
                requests.ListOwnCases: queries.own,
                requests.ListReferredCases: queries.referred,
            },
        )
    ]
