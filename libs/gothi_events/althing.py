"""The events of the Althing's stream. They know a player by his id alone."""

from gothi_events.envelope import Fact
from gothi_events.terms import Kind, Terms
from gothi_rules import Ruleset


class PlayerRegistered(Fact, type="gothi.player.registered.v1", topic="profile"):
    """An account was made. Its name and password are not in the log."""


SESSIONS = "sessions"
"""The key of the events that every gateway follows."""


class SessionEnded(Fact, type="gothi.session.ended.v1", topic="session"):
    """A token was revoked. Nothing in the log says whose it was."""

    token_hash: str


class TableOpened(Fact, type="gothi.table.opened.v1", topic="table"):
    """A table waits for its game, whose id it has. The queue's has no creator and no invite."""

    kind: Kind
    terms: Terms
    ruleset: Ruleset
    creator: str | None
    players: tuple[str, ...]
    bots: int
    invite: str | None


class SeatTaken(Fact, type="gothi.seat.taken.v1", topic="table"):
    """A player sat down at a table."""

    player: str


class TableCancelled(Fact, type="gothi.table.cancelled.v1", topic="table"):
    """Its creator gave up a table that had not filled."""


class EscrowRequested(Fact, type="gothi.escrow.requested.v1", topic="escrow"):
    """A standard game asks the ledger to mint its coins."""


class TableFunded(Fact, type="gothi.table.funded.v1", topic="funding"):
    """The ledger holds the table's escrow, so its game may start."""


class TableClosed(Fact, type="gothi.table.closed.v1", topic="closing"):
    """The table's game is over, and any coins are paid."""


class QueueJoined(Fact, type="gothi.queue.joined.v1", topic="queue"):
    """A player waits for a standard game on these terms."""

    player: str
    terms: Terms


class QueueLeft(Fact, type="gothi.queue.left.v1", topic="queue"):
    """A player stopped waiting."""

    player: str


class QueueMatched(Fact, type="gothi.queue.matched.v1", topic="match"):
    """Seven players left the queue for a table."""

    game: str
    players: tuple[str, ...]
