"""How the players of a game behave, and what they do about one another. All are in its shard.

They change nothing in the game, and are left out of its exported log.
"""

from typing import Literal

from gothi_events.envelope import Fact

CONDUCT = "conduct"

ContactKind = Literal["email", "phone", "link", "handle"]


class SenderMuted(Fact, type="gothi.sender.muted.v1", topic=CONDUCT):
    """From now on `gothi` is not given the lines to him that bear the name of `sender`."""

    turn: int
    gothi: str
    sender: str


class SenderUnmuted(Fact, type="gothi.sender.unmuted.v1", topic=CONDUCT):
    """`gothi` is given the lines of `sender` again, but not those that he missed."""

    turn: int
    gothi: str
    sender: str


class MessageStopped(Fact, type="gothi.message.stopped.v1", topic=CONDUCT):
    """Comms refused a line that offered a way to talk outside the game. Its text is kept nowhere.

    `gothi` wrote it, under whatever name. `repeats` counts this player's earlier ones in this game.
    """

    turn: int
    gothi: str
    kind: ContactKind
    player: str
    repeats: int
