from datetime import datetime

from gothi_events.envelope import Fact
from gothi_events.forums import events, requests
from gothi_events.forums.settings import board_id
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_forums.state import Post, Thread
from gothi_runtime.tasks import AT_ONCE

_TOLD_OF_A_REPLY = 20


def board(typed: str, settings: Settings) -> str:
    if (wanted := board_id(typed)) not in map(board_id, settings.forum_boards):
        raise Refused(404, "unknown_board", "There is no such board.")
    return wanted


def readable(thread: Thread | None, reader: requests.Reader) -> Thread:
    if thread is None or (thread.heading.hidden and not reader.sees_hidden(thread.heading.author)):
        raise Refused(404, "unknown_thread", "There is no such thread.")
    return thread


def check_pace(in_the_last_minute: int, settings: Settings) -> None:
    if in_the_last_minute >= settings.max_posts_per_minute:
        raise Refused(
            429,
            "too_many_posts",
            f"A player can send {settings.max_posts_per_minute} posts, edits and reports a minute "
            "(GOTHI_MAX_POSTS_PER_MINUTE). Wait a little.",
        )


def write(thread: Thread, author: str, text: str, settings: Settings) -> events.PostWritten:
    _check_is_open(thread)
    if len(thread.posts) >= settings.max_posts_per_thread:
        raise Refused(
            409,
            "thread_full",
            f"A thread holds {settings.max_posts_per_thread} posts (GOTHI_MAX_POSTS_PER_THREAD). "
            "Start a new one.",
        )
    return events.PostWritten(number=len(thread.posts) + 1, author=author, text=text)


def edit(thread: Thread, request: requests.EditPost, text: str, title: str | None) -> Fact:
    _check_is_shown(_own_post(thread, request.number, request.player))
    _check_is_open(thread)
    if title and request.number != 1:
        raise Refused(422, "malformed", "title: only the first post has one.")
    return events.PostEdited(number=request.number, text=text, title=title)


def delete(thread: Thread, request: requests.DeletePost) -> Fact | None:
    post = _own_post(thread, request.number, request.player)
    return None if post.status == "deleted" else events.PostDeleted(number=post.number)


def report(thread: Thread, request: requests.ReportPost, reason: str) -> Fact | None:
    """A player reports a post once, and again only after it has been edited."""
    _check_is_shown(post := _post(thread, request.number))
    for it in thread.reports:
        if (it.number, it.reporter) == (post.number, request.player) and (
            it.open or it.text == post.text
        ):
            return None
    return events.PostReported(number=post.number, reporter=request.player, reason=reason)


def moderate_post(thread: Thread, request: requests.ModeratePost) -> Fact | None:
    post, moderator = _post(thread, request.number), request.player
    if post.author == moderator:
        raise Refused(403, "own_file", "Another moderator must decide about your post.")
    reported = any(it.open and it.number == post.number for it in thread.reports)
    hidden = thread.heading.hidden if post.number == 1 else post.status == "hidden"
    match request.deed:
        case "hide" if not hidden:
            return events.PostHidden(number=post.number, moderator=moderator)
        case "restore" if hidden:
            return events.PostRestored(number=post.number, moderator=moderator)
        case "clear" if reported:
            return events.PostCleared(number=post.number, moderator=moderator)
    return None


def moderate_thread(
    thread: Thread, request: requests.ModerateThread, settings: Settings
) -> Fact | None:
    before = thread.heading.model_dump(include={"board", "locked", "pinned"})
    after = before | request.model_dump(include=set(before), exclude_none=True)
    if request.board is not None:
        after["board"] = board(request.board, settings)
    return None if after == before else events.ThreadModerated(**after, moderator=request.player)


def due(thread: Thread) -> datetime | None:
    news = thread.to_warn or thread.announced < len(thread.posts)
    return AT_ONCE if thread.spent or news else None


def to_be_told(thread: Thread) -> list[str]:
    """Who opened the thread, and those who wrote in it last, if another has replied since."""
    earlier = [it.author for it in reversed(thread.posts[:-1])]
    told = dict.fromkeys([thread.heading.author, *earlier])
    return [it for it in told if it != thread.posts[-1].author][:_TOLD_OF_A_REPLY]


def _post(thread: Thread, number: int) -> Post:
    if not 1 <= number <= len(thread.posts):
        raise Refused(404, "unknown_post", "This thread has no such post.")
    return thread.posts[number - 1]


def _own_post(thread: Thread, number: int, player: str) -> Post:
    if (post := _post(thread, number)).author != player:
        raise Refused(403, "not_the_author", "Only its author can change a post.")
    return post


def _check_is_shown(post: Post) -> None:
    if post.status != "shown":
        raise Refused(409, "post_gone", f"This post is {post.status}.")


def _check_is_open(thread: Thread) -> None:
    if thread.heading.locked or thread.heading.hidden:
        raise Refused(409, "thread_locked", "A moderator has closed this thread.")
