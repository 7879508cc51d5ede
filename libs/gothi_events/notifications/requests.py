from pydantic import AwareDatetime

from gothi_events.requests import AlthingRequest
from gothi_events.rpc import Done


class MailRecovery(AlthingRequest[Done]):
    """Mail a player the link `/account/recovery#CODE`. With no confirmed address, nothing goes."""

    player: str
    code: str
    expires_at: AwareDatetime

    @property
    def repeatable(self) -> bool:
        return False
