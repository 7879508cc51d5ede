"""What a player is and may do. These events are in the Althing's stream, under his id.

In any event, `moderator` is who did it. It is null if the operator or the server did.
"""

from datetime import datetime
from typing import Literal

from pydantic import AwareDatetime

from gothi_events.envelope import Fact
from gothi_rules.values import Value

STANDING = "standing"
PenaltyKind = Literal["warning", "forfeit", "suspension", "ban"]


class PlayerVerified(Fact, type="gothi.player.verified.v1", topic=STANDING):
    """The identity issuer, or else a moderator, vouched that he is a person."""

    moderator: str | None = None


class VerificationWithdrawn(Fact, type="gothi.verification.withdrawn.v1", topic=STANDING):
    """He counts as verified no more."""

    moderator: str | None = None


class ModeratorAppointed(Fact, type="gothi.moderator.appointed.v1", topic=STANDING):
    """He may use the moderators' desk."""

    moderator: str | None = None


class ModeratorDismissed(Fact, type="gothi.moderator.dismissed.v1", topic=STANDING):
    """He is a moderator no more."""

    moderator: str | None = None


class PenaltyImposed(Fact, type="gothi.penalty.imposed.v1", topic=STANDING):
    """A verdict or a moderator punished him. A suspension lasts `until` a time."""

    penalty: str
    kind: PenaltyKind
    until: AwareDatetime | None = None
    case: str | None = None
    moderator: str | None = None


class PenaltyLifted(Fact, type="gothi.penalty.lifted.v1", topic=STANDING):
    """A penalty holds no more. Forfeited coins do not come back by this."""

    penalty: str
    moderator: str | None = None


class PlayerDeleted(Fact, type="gothi.player.deleted.v1", topic=STANDING):
    """He deleted his account. Every service erases what it keeps of him outside the log."""


class Standing(Value):
    """`bars` has his suspensions, with their ends, and his bans, with none."""

    verified: bool = False
    moderator: bool = False
    deleted: bool = False
    bars: dict[str, AwareDatetime | None] = {}

    @property
    def banned(self) -> bool:
        return None in self.bars.values()

    def suspended_until(self, now: datetime) -> datetime | None:
        return max((end for end in self.bars.values() if end and end > now), default=None)

    def is_good(self, now: datetime) -> bool:
        return not (self.deleted or self.banned or self.suspended_until(now))

    def after(self, fact: Fact) -> "Standing":
        match fact:
            case PlayerVerified() | VerificationWithdrawn():
                return self.model_copy(update={"verified": isinstance(fact, PlayerVerified)})
            case ModeratorAppointed() | ModeratorDismissed():
                return self.model_copy(update={"moderator": isinstance(fact, ModeratorAppointed)})
            case PenaltyImposed(kind="suspension" | "ban"):
                return self.model_copy(update={"bars": self.bars | {fact.penalty: fact.until}})
            case PenaltyLifted():
                left = {name: end for name, end in self.bars.items() if name != fact.penalty}
                return self.model_copy(update={"bars": left})
            case PlayerDeleted():
                return self.model_copy(update={"deleted": True, "moderator": False})
        return self
