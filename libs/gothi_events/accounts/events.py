"""These events are in the Althing's stream, under the player's id."""

from gothi_events.althing import PlayerRegistered, SessionEnded
from gothi_events.envelope import Fact


class BotRegistered(Fact, type="gothi.bot.registered.v1", topic=PlayerRegistered.TOPIC):
    """This account is a program's, for ever. Whatever bars its owner bars it too."""

    owner: str


class TokensRecalled(Fact, type="gothi.tokens.recalled.v1", topic=SessionEnded.TOPIC):
    """His password is changing. Every gateway asks again about his tokens and his bots'."""


class PlayerErased(Fact, type="gothi.player.erased.v1", topic="erasure"):
    """A deleted player's account, name and texts are gone from the buckets."""
