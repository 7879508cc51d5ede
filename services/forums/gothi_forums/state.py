from datetime import datetime

from pydantic import BaseModel

from gothi_events.envelope import Event
from gothi_events.forums import events
from gothi_events.forums.api import PostStatus
from gothi_forums.tables import POSTS, REPORTS, THREADS, WRITINGS
from gothi_runtime.tables import Rows

TOPICS = frozenset({events.FORUM, events.RepliesAnnounced.TOPIC, events.WordsErased.TOPIC})


class Post(BaseModel):
    number: int
    author: str
    text: str
    written_at: datetime
    edited_at: datetime | None = None
    status: PostStatus = "shown"


class Report(BaseModel):
    number: int
    reporter: str
    reason: str
    title: str | None
    text: str
    reported_at: datetime
    open: bool = True


class Heading(BaseModel):
    """All of a thread that a list of threads shows."""

    board: str
    author: str
    title: str
    last_post_at: datetime
    posts: int = 0
    pinned: bool = False
    locked: bool = False
    hidden: bool = False


class Thread(BaseModel):
    heading: Heading
    posts: list[Post] = []
    reports: list[Report] = []
    announced: int = 1
    to_warn: list[str] = []
    """The authors who have not been told yet that a post of theirs is hidden."""
    spent: list[tuple[str, str]] = []
    """The words that are needed no more, and may not have been erased yet."""

    def texts(self) -> set[tuple[str, str]]:
        """The words that must be kept, by owner and name. A report keeps those that it is about."""
        kept = {(it.author, it.text) for it in self.posts if it.status != "deleted"}
        for it in self.reports:
            if it.open:
                author = self.posts[it.number - 1].author
                kept |= {(author, it.text), (author, it.title or it.text), (it.reporter, it.reason)}
        return kept | {(self.heading.author, self.heading.title)} if kept else kept


def begin(event: Event) -> Thread | None:
    if not isinstance(it := event.data, events.ThreadOpened):
        return None
    return Thread(
        heading=Heading(board=it.board, author=it.author, title=it.title, last_post_at=event.time)
    )


def evolve(thread: Thread, event: Event, rows: Rows) -> None:
    match event.data:
        case events.RepliesAnnounced(through=through):
            thread.announced = through
        case events.HidingsAnnounced(hidings=hidings):
            del thread.to_warn[:hidings]
        case events.WordsErased(texts=texts):
            del thread.spent[:texts]
        case (
            events.PostEdited() | events.PostDeleted() | events.PostHidden() | events.PostCleared()
        ):
            before = thread.texts()
            _change(thread, event, rows)
            thread.spent += sorted(before - thread.texts())
        case _:
            _change(thread, event, rows)


def _change(thread: Thread, event: Event, rows: Rows) -> None:
    fact, heading, at = event.data, thread.heading, event.time.timestamp()
    match fact:
        case events.ThreadOpened() | events.PostWritten():
            heading.posts, heading.last_post_at = heading.posts + 1, event.time
            post = Post(
                number=heading.posts, author=fact.author, text=fact.text, written_at=event.time
            )
            thread.posts.append(post)
            rows.put(WRITINGS, player=post.author, at=at)
            _put_posts(thread, [post], rows)
        case events.ThreadModerated():
            heading.board, heading.locked, heading.pinned = fact.board, fact.locked, fact.pinned
        case events.PostEdited():
            post = thread.posts[fact.number - 1]
            post.text, post.edited_at = fact.text, event.time
            heading.title = fact.title or heading.title
            rows.put(WRITINGS, player=post.author, at=at)
            _put_posts(thread, [post], rows)
        case events.PostDeleted():
            _set_status(thread, fact.number, "deleted", rows)
        case events.PostHidden():
            _set_status(thread, fact.number, "hidden", rows)
            thread.to_warn.append(thread.posts[fact.number - 1].author)
            _close_reports(thread, fact.number, rows)
        case events.PostRestored():
            _set_status(thread, fact.number, "shown", rows)
        case events.PostCleared():
            _close_reports(thread, fact.number, rows)
        case events.PostReported():
            text = thread.posts[fact.number - 1].text
            title = heading.title if fact.number == 1 else None
            report = Report(**dict(fact), title=title, text=text, reported_at=event.time)
            thread.reports.append(report)
            rows.put(WRITINGS, player=fact.reporter, at=at)
            _put_report(thread, report, rows)
    rows.put(
        THREADS,
        id=rows.key,
        board=heading.board,
        listed=not heading.hidden and any(it.status == "shown" for it in thread.posts),
        pinned=heading.pinned,
        last_post_at=heading.last_post_at.timestamp(),
        heading=heading.model_dump_json(),
    )


def _set_status(thread: Thread, number: int, status: PostStatus, rows: Rows) -> None:
    """To hide the first post is to hide the thread. Its author cannot undo that by deleting it."""
    post = thread.posts[number - 1]
    if post.status != "deleted":
        post.status = status
    whole = number == 1 and status != "deleted"
    if whole:
        thread.heading.hidden = status == "hidden"
    _put_posts(thread, thread.posts if whole else [post], rows)


def _put_posts(thread: Thread, posts: list[Post], rows: Rows) -> None:
    for post in posts:
        rows.put(
            POSTS,
            thread=rows.key,
            number=post.number,
            author=post.author,
            written_at=post.written_at.timestamp(),
            changed=rows.seq,
            public=post.status == "shown" and not thread.heading.hidden,
            title=thread.heading.title if post.number == 1 else None,
            post=post.model_dump_json(),
        )


def _close_reports(thread: Thread, number: int, rows: Rows) -> None:
    for report in thread.reports:
        if report.number == number and report.open:
            report.open = False
            _put_report(thread, report, rows)


def _put_report(thread: Thread, report: Report, rows: Rows) -> None:
    author, at = thread.posts[report.number - 1].author, report.reported_at.timestamp()
    rows.put(REPORTS, **dict(report) | {"reported_at": at}, thread=rows.key, author=author)
