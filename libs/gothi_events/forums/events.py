"""A thread's events, under its id. Posts are numbered from 1.

`title`, `text` and `reason` are the names under which the words are kept, outside the log.
"""

from gothi_events.envelope import Fact

FORUM = "forum"


class ThreadOpened(Fact, type="gothi.thread.opened.v1", topic=FORUM):
    """A thread began, with its first post."""

    board: str
    author: str
    title: str
    text: str


class PostWritten(Fact, type="gothi.post.written.v1", topic=FORUM):
    """A reply."""

    number: int
    author: str
    text: str


class PostEdited(Fact, type="gothi.post.edited.v1", topic=FORUM):
    """Its author changed a post and, with the first, perhaps the title."""

    number: int
    text: str
    title: str | None = None


class PostDeleted(Fact, type="gothi.post.deleted.v1", topic=FORUM):
    """Its author took a post back."""

    number: int


class PostReported(Fact, type="gothi.post.reported.v1", topic=FORUM):
    """A player asks the moderators to look at a post, as it is now."""

    number: int
    reporter: str
    reason: str


class PostHidden(Fact, type="gothi.post.hidden.v1", topic=FORUM):
    """Only its author and the moderators can read it now. That answers its reports."""

    number: int
    moderator: str


class PostRestored(Fact, type="gothi.post.restored.v1", topic=FORUM):
    """It is hidden no more."""

    number: int
    moderator: str


class PostCleared(Fact, type="gothi.post.cleared.v1", topic=FORUM):
    """A moderator dismissed a post's reports."""

    number: int
    moderator: str


class ThreadModerated(Fact, type="gothi.thread.moderated.v1", topic=FORUM):
    """A moderator moved, locked or pinned a thread, or undid that. This is how it stands."""

    board: str
    locked: bool
    pinned: bool
    moderator: str


class RepliesAnnounced(Fact, type="gothi.replies.announced.v1", topic="forum_notice"):
    """Those who write in the thread were told of the posts up to this one."""

    through: int


class WordsErased(Fact, type="gothi.words.erased.v1", topic="forum_erasure"):
    """This many more of the texts that the thread no longer needs are gone, the oldest first."""

    texts: int


class HidingsAnnounced(Fact, type="gothi.hidings.announced.v1", topic=RepliesAnnounced.TOPIC):
    """The authors of so many more hidden posts have been told."""

    hidings: int
