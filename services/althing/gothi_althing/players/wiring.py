from functools import partial

from gothi_althing.players import handlers, state
from gothi_althing.players.accounts import Accounts
from gothi_events import requests
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING
from gothi_runtime.projection import Projection


def players(accounts: Accounts, settings: Settings) -> Projection[state.Player]:
    return Projection(
        name="althing-players",
        family=ALTHING.family,
        topics=state.TOPICS,
        state=state.Player,
        begin=lambda _: state.Player(),
        evolve=state.evolve,
        finished=lambda _: True,
        handlers={
            requests.Register: lambda _, request: accounts.register(request),
            requests.AdmitGuest: lambda _, request: accounts.admit_guest(request),
            requests.KeepAccount: lambda _, request: accounts.keep(request),
            requests.SignIn: lambda _, request: accounts.sign_in(request),
            requests.SignOut: lambda _, request: accounts.sign_out(request),
            requests.Authenticate: partial(handlers.authenticate, accounts),
            requests.GetIdentity: lambda owner, request: handlers.identity(
                accounts, owner, request.player
            ),
            requests.GetPeople: lambda _, request: handlers.people(accounts, request),
            requests.FindPerson: lambda _, request: accounts.find(request.name),
        },
    )
