from typing import Literal

from pydantic import AwareDatetime

from gothi_events.envelope import Fact

NoticeKind = Literal[
    "roll_call",
    "roll_call_missed",
    "table_cancelled",
    "tournament_ended",
    "tournament_cancelled",
    "jury_duty",
    "jury_reveal",
    "case_brought",
    "case_referred",
    "case_appealed",
    "case_decided",
    "forum_reply",
    "forum_hidden",
]


class NoticeRaised(Fact, type="gothi.notice.raised.v1", topic="notice"):
    """A service has something to tell the player whose id is the key, and who may act `by` a time.

    `about` is the id of the queue, game, tournament, case or thread.
    """

    kind: NoticeKind | str
    about: str
    by: AwareDatetime | None = None


class ChannelOpened(Fact, type="gothi.channel.opened.v1", topic="channel"):
    """A player confirmed an e-mail address, or subscribed to push. Neither address is logged."""

    channel: Literal["mail", "push"]
