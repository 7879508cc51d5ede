from pydantic import AwareDatetime

from gothi_events.api import Person
from gothi_events.standing import PenaltyKind
from gothi_rules.values import Value


class Penalty(Value):
    """It came of a `case`, or else of a moderator's `reason`. A suspension lasts `until` a time."""

    id: str
    kind: PenaltyKind | str
    imposed_at: AwareDatetime
    until: AwareDatetime | None = None
    lifted_at: AwareDatetime | None = None
    case: str | None = None
    reason: str | None = None


class PlayerFile(Value):
    """What a moderator may know of a player. Nothing in it is about a game."""

    player: Person
    guest: bool
    verified: bool
    moderator: bool
    banned: bool
    suspended_until: AwareDatetime | None


class ModeratorAct(Value):
    """An event of the log, by its `id` and `type`. With no `moderator`, the operator did it.

    `about` is the id of a player, a case or a thread. For the first, `player` is he.
    """

    id: str
    type: str
    at: AwareDatetime
    moderator: Person | None
    about: str
    player: Person | None
    penalty: Penalty | None
