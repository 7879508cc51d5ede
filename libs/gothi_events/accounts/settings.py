from contextlib import suppress
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, Field, SecretStr

from gothi_events.setting_types import Limit, Seconds


def safe_url(url: str) -> str:
    """An address to which secrets may go: by TLS, or on this machine."""
    parts = urlsplit(url)
    local = parts.hostname == "localhost"
    with suppress(ValueError):
        local = ip_address(parts.hostname or "").is_loopback
    if not parts.hostname or not (parts.scheme == "https" or (parts.scheme == "http" and local)):
        raise ValueError("it must start with https://, or with http:// on this machine")
    return url


class AccountSettings(BaseModel):
    oidc_issuer: Annotated[str, AfterValidator(safe_url)] | None = None
    oidc_client_id: str = "gothi"
    oidc_client_secret: SecretStr | None = None
    identity_key: Annotated[SecretStr, Field(min_length=32)] | None = None
    verification_seconds: Seconds = 900
    recovery_seconds: Seconds = 3600

    # All of a player's are in one value, which must fit in a message on the bus.
    max_api_tokens: int = Field(50, ge=1, le=1000)
    max_bot_accounts: int = Field(10, ge=1, le=1000)
    max_account_changes_per_minute: Limit = 60
    max_account_exports_per_hour: Limit = 10
    max_recovery_mails_per_hour: Limit = 3
    max_recoveries_per_minute: Limit = 20
    max_verifications_per_minute: Limit = 10
