"""The events of the Althing's stream. They know a player by his id alone."""

from typing import Literal

from pydantic import AwareDatetime

from gothi_events.envelope import Fact
from gothi_events.terms import Kind, Terms
from gothi_rules import Ruleset
from gothi_rules.values import Amount


class PlayerRegistered(Fact, type="gothi.player.registered.v1", topic="profile"):
    """An account was made. Its name and password are not in the log."""


SESSIONS = "sessions"
"""The key of the events that every gateway follows."""


class SessionEnded(Fact, type="gothi.session.ended.v1", topic="session"):
    """A token was revoked. Nothing in the log says whose it was."""

    token_hash: str


class TableOpened(Fact, type="gothi.table.opened.v1", topic="table"):
    """A table waits for its game, whose id it has. The queue's has no creator and no invite.

    The creator of a staked table is not among its `players` until his stake is held.
    """

    kind: Kind
    terms: Terms
    ruleset: Ruleset
    creator: str | None
    players: tuple[str, ...]
    bots: int
    invite: str | None
    open: bool = False
    stake: Amount | None = None
    min_reliability: float = 0
    expires_at: AwareDatetime | None = None
    tournament: str | None = None


class SeatTaken(Fact, type="gothi.seat.taken.v1", topic="table"):
    """A player sat down at a table."""

    player: str


class TableCancelled(Fact, type="gothi.table.cancelled.v1", topic="table"):
    """A table will have no game. It is by `choice` if its creator gave it up."""

    reason: Literal["choice", "expired", "abandoned", "operator"] = "choice"


class EscrowRequested(Fact, type="gothi.escrow.requested.v1", topic="escrow"):
    """A standard game asks the ledger to mint its coins."""


class TableFunded(Fact, type="gothi.table.funded.v1", topic="funding"):
    """The ledger holds the table's escrow, so its game may start."""


class TableClosed(Fact, type="gothi.table.closed.v1", topic="closing"):
    """The table's game is over, and any coins are paid."""


class QueueJoined(Fact, type="gothi.queue.joined.v1", topic="queue"):
    """A player waits for a standard game on these terms. Others may join his batch by `draw_at`."""

    player: str
    terms: Terms
    draw_at: AwareDatetime | None = None


class QueueLeft(Fact, type="gothi.queue.left.v1", topic="match"):
    """A player waits no more in these queues. A roll call that one of them had for him is off."""

    player: str
    queues: tuple[str, ...] = ()
    reason: Literal["choice", "no_show", "ineligible"] = "choice"


class QueueMatched(Fact, type="gothi.queue.matched.v1", topic="match"):
    """Seven players answered the roll call, and left the queue for a table."""

    game: str
    players: tuple[str, ...]
