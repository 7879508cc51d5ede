"""What the routes of accounts answer."""

from pydantic import AwareDatetime

from gothi_events.api import Person
from gothi_rules.values import Value


class AccountDetails(Value):
    """`issuer` is who verifies players here, or null if moderators alone do. A bot has an owner."""

    issuer: str | None
    has_recovery_code: bool
    owner: Person | None


class RecoveryCode(Value):
    """With the account's name, it sets a new password, once. It is never shown again."""

    code: str


class ApiToken(Value):
    """A token for a program. It acts as its maker, or else as his `bot`."""

    id: str
    name: str
    bot: Person | None
    created_at: AwareDatetime


class NewApiToken(ApiToken):
    """`token` is never shown again."""

    token: str


class BotAccount(Value):
    id: str
    name: str
    created_at: AwareDatetime


class VerificationStart(Value):
    """Send the browser to `url`. It comes back to /account/verification."""

    url: str
