from functools import partial

from gothi_althing.players import deletion, handlers, sessions, state
from gothi_althing.players.accounts import Accounts
from gothi_althing.players.entry import Entry
from gothi_althing.players.programs import Programs
from gothi_althing.players.recovery import Recovery
from gothi_althing.players.throttle import Throttle
from gothi_althing.players.verification import Verification
from gothi_events import requests
from gothi_events.accounts import requests as own
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING
from gothi_runtime.projection import Projection


def players(accounts: Accounts, settings: Settings) -> Projection[state.Player]:
    entry = Entry(accounts)
    recovery, programs, verification = Recovery(entry), Programs(entry), Verification(accounts)
    exports = Throttle(settings, "max_account_exports_per_hour", "too_many_account_exports")
    return Projection(
        name="althing-players",
        family=ALTHING.family,
        topics=state.TOPICS,
        state=state.Player,
        begin=lambda _: state.Player(),
        evolve=state.evolve,
        finished=lambda _: True,
        due=state.erasure_due,
        act=partial(deletion.erase, accounts),
        companion=recovery.see_mails_off,
        handlers={
            requests.Register: lambda _, it: entry.register(it),
            requests.AdmitGuest: lambda _, it: entry.admit_guest(it),
            requests.KeepAccount: lambda _, it: entry.keep(it),
            requests.SignIn: lambda _, it: entry.sign_in(it),
            requests.SignOut: lambda _, it: sessions.revoke(accounts, it.token_hash, it.request_id),
            requests.Authenticate: partial(handlers.authenticate, accounts),
            requests.GetIdentity: lambda owner, it: handlers.identity(accounts, owner, it.player),
            requests.GetPeople: lambda _, it: handlers.people(accounts, it),
            requests.FindPerson: lambda _, it: accounts.find(it.name),
            own.GetAccountDetails: lambda _, it: handlers.details(accounts, it),
            own.ChangePassword: lambda _, it: recovery.change_password(it),
            own.ConfirmPassword: lambda _, it: recovery.confirm_password(it),
            own.MakeRecoveryCode: lambda _, it: recovery.make_code(it),
            own.AskForRecoveryMail: lambda _, it: recovery.ask_for_mail(it),
            own.IssueRecoveryLink: lambda _, it: recovery.issue_link(it),
            own.EndMailedLinks: lambda _, it: recovery.end_links(it),
            own.Recover: lambda _, it: recovery.recover(it),
            own.MakeApiToken: lambda _, it: programs.make_token(it),
            own.ListApiTokens: lambda _, it: programs.list_tokens(it),
            own.RevokeApiToken: lambda _, it: programs.revoke_token(it),
            own.MakeBot: lambda _, it: programs.make_bot(it),
            own.ListBots: lambda _, it: programs.list_bots(it),
            own.DeleteBot: partial(deletion.delete_bot, accounts),
            own.BeginVerification: verification.begin,
            own.FinishVerification: verification.finish,
            own.AllowExport: lambda _, it: handlers.allow_export(exports, it),
            own.DeleteAccount: partial(deletion.delete_account, entry),
        },
    )
