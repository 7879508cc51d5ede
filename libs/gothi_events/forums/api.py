from typing import Literal

from pydantic import AwareDatetime

from gothi_events.api import Person
from gothi_rules.values import Value

PostStatus = Literal["shown", "hidden", "deleted"]


class Markup(Value):
    """A piece of a post, safe to show. `tag` is `text` or the name of a plain HTML element."""

    tag: str
    text: str | None = None
    href: str | None = None
    start: int | None = None
    children: tuple["Markup", ...] = ()


class PostContent(Value):
    """`text` is Markdown as it was typed, and not safe as HTML. `markup` is what it comes to."""

    text: str
    markup: tuple[Markup, ...]


class ForumBoard(Value):
    id: str
    title: str
    threads: int
    last_post_at: AwareDatetime | None


class ForumThread(Value):
    """`title` is null once every post is deleted, or its author's account."""

    id: str
    board: str
    title: str | None
    author: Person
    posts: int
    pinned: bool
    locked: bool
    hidden: bool
    last_post_at: AwareDatetime


class ForumPost(Value):
    """`content` is null if it is deleted, or hidden from this reader."""

    thread: str
    number: int
    author: Person
    status: PostStatus | str
    written_at: AwareDatetime
    edited_at: AwareDatetime | None
    content: PostContent | None


class ForumHit(Value):
    thread: str
    number: int
    title: str | None
    author: Person
    written_at: AwareDatetime
    excerpt: str


class ForumReport(Value):
    """`text`, and for a first post `title`, are as they were when it was reported."""

    thread: str
    number: int
    author: Person
    title: str | None
    text: str | None
    reporter: Person
    reason: str | None
    reported_at: AwareDatetime
