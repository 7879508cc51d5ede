"""Stakes and roll calls. A stake is known by the id of the event that offered it."""

from typing import Literal

from pydantic import AwareDatetime

from gothi_events.envelope import Fact

QUEUE = "queue"
"""The key of every queue's events. With one key, no two queues can call one player."""


class QueueCalled(Fact, type="gothi.queue.called.v1", topic="match"):
    """Seven are asked whether they are there, or asked anew after an outage.

    Those who are `present` have said so lately, and need not say it again.
    """

    queue: str
    players: tuple[str, ...]
    present: tuple[str, ...]
    ends_at: AwareDatetime


class QueueAnswered(Fact, type="gothi.queue.answered.v1", topic="queue"):
    """A player answered the queue's roll call."""

    player: str


class SeatLeft(Fact, type="gothi.seat.left.v1", topic="table"):
    """A player is no longer at a table that has not started. Any roll call there is off."""

    player: str
    reason: Literal["choice", "no_show", "ineligible"] = "choice"


class StakeOffered(Fact, type="gothi.stake.offered.v1", topic="table"):
    """A seat is kept for a player until the ledger has answered. A table's opening offers one."""

    player: str


class StakeHeld(Fact, type="gothi.stake.held.v1", topic="table"):
    """A stake is in escrow. Its player is seated, unless the table was cancelled meanwhile."""

    stake: str


class StakeRefused(Fact, type="gothi.stake.refused.v1", topic="table"):
    """Its player lacked the coins, and the seat is free again."""

    stake: str


class StakeReturned(Fact, type="gothi.stake.returned.v1", topic="table"):
    """A stake is back with a player who has no seat at the table any more."""

    stake: str


class TableCalled(Fact, type="gothi.table.called.v1", topic="table"):
    """A full staked table's roll call began, or began anew after an outage."""

    present: tuple[str, ...]
    ends_at: AwareDatetime


class TableAnswered(Fact, type="gothi.table.answered.v1", topic="table"):
    """A player answered a table's roll call."""

    player: str


class TableConfirmed(Fact, type="gothi.table.confirmed.v1", topic="table"):
    """All seven answered, and the staked game will be played."""


class TableCleared(Fact, type="gothi.table.cleared.v1", topic="table"):
    """Those who sat at a cancelled table have been told, and have their stakes back."""


class TableReseated(Fact, type="gothi.table.reseated.v1", topic="reseating"):
    """The people who hold a running game's seats after so many `changes`."""

    changes: int
    players: tuple[str, ...]


class TableAnnulled(Fact, type="gothi.table.annulled.v1", topic="annulment"):
    """The operator cancelled the table's game after it had started."""
