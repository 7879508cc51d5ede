"""What the lobby's routes answer."""

from pydantic import AwareDatetime

from gothi_events.terms import Format, Kind, Phases
from gothi_rules.values import Amount, Value


class RollCall(Value):
    """A table asks whether you are there. `game` is null if it is the queue's."""

    format: Format | str
    hour: int | None
    game: str | None
    ends_at: AwareDatetime
    answered: bool
    present: int


class LobbyQueue(Value):
    """`hour` is when a Serial game's Open Comms starts, in UTC."""

    format: Format | str
    hour: int | None
    waiting: int
    joined: bool


class Gathering(Value):
    """How a table fills. An `open` one is in the lobby, and needs no invite."""

    open: bool
    stake: Amount | None
    min_reliability: float
    expires_at: AwareDatetime | None
    roll_call_ends_at: AwareDatetime | None = None
    cancelled_because: str | None = None


class LobbyTable(Value):
    """An open table with a free seat. Nothing says who sits at it."""

    id: str
    format: Format | str
    phases: Phases
    hour: int | None
    stake: Amount | None
    min_reliability: float
    seats_taken: int
    bots: int
    opened_at: AwareDatetime
    expires_at: AwareDatetime | None


class OwnGame(Value):
    """A game in which you have a seat."""

    id: str
    status: str
    kind: Kind | str
    format: Format | str
    pot: Amount
    seated_at: AwareDatetime
