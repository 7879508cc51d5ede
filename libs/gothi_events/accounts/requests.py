"""What the gateway and the operator ask about a player's account."""

from typing import Generic

from pydantic import AwareDatetime

from gothi_events.accounts import api
from gothi_events.api import NewPlayer, Page
from gothi_events.requests import AlthingCommand, AlthingRequest
from gothi_events.rpc import Answer, Done
from gothi_rules.values import Value


class AccountCommand(AlthingCommand[Answer], Generic[Answer]):
    """It bears or issues a secret. So it is never replayed, and the log gets no hash of it."""

    @property
    def repeatable(self) -> bool:
        return False

    def receipt(self) -> None:
        return None


class GetAccountDetails(AlthingRequest[api.AccountDetails]):
    player: str


class ChangePassword(AccountCommand[Done]):
    """`session` is the hash of the one session that goes on."""

    session: str
    old_password: str
    password: str


class ConfirmPassword(AccountCommand[Done]):
    password: str


class MakeRecoveryCode(AccountCommand[api.RecoveryCode]):
    password: str


class AskForRecoveryMail(AlthingRequest[Done]):
    name: str
    address: str

    @property
    def repeatable(self) -> bool:
        return False


class RecoveryLink(Value):
    name: str
    code: str
    expires_at: AwareDatetime


class IssueRecoveryLink(AlthingRequest[RecoveryLink]):
    """For the operator alone. `name` may be an id."""

    name: str


class EndMailedLinks(AlthingRequest[Done]):
    player: str


class Recover(AlthingRequest[NewPlayer]):
    """A link's code says whose it is. One that was written down needs the `name`."""

    name: str | None
    code: str
    password: str
    address: str

    @property
    def repeatable(self) -> bool:
        return False


class MakeApiToken(AccountCommand[api.NewApiToken]):
    session: str
    name: str
    bot: str | None


class ListApiTokens(AlthingRequest[Page[api.ApiToken]]):
    player: str
    after: str | None = None


class RevokeApiToken(AccountCommand[Done]):
    token: str


class MakeBot(AccountCommand[NewPlayer]):
    session: str
    name: str
    address: str


class ListBots(AlthingRequest[Page[api.BotAccount]]):
    player: str
    after: str | None = None


class DeleteBot(AccountCommand[Done]):
    bot: str


class BeginVerification(AccountCommand[api.VerificationStart]):
    session: str
    redirect_uri: str


class FinishVerification(AccountCommand[Done]):
    session: str
    state: str
    code: str


class AllowExport(AccountCommand[Done]):
    """An export asks every service for all that it has, and so is counted."""


class DeleteAccount(AccountCommand[Done]):
    password: str | None
