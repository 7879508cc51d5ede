"""Routes of the forums. Anyone reads, members write, and moderators keep order."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query
from pydantic import Field, StrictBool

from gothi_events.api import Page
from gothi_events.forums import requests
from gothi_events.forums.api import (
    ForumBoard,
    ForumHit,
    ForumPost,
    ForumReport,
    ForumThread,
    PostContent,
)
from gothi_gateway.http.althing.exports import all_of
from gothi_gateway.http.caller import Anyone, Caller, OwnCommandFields, Shared, Who
from gothi_gateway.http.roles import MemberFields, Moderator, ModeratorFields
from gothi_gateway.http.typed import Cursor, Id, Line, Prose
from gothi_rules.reading import Tidied
from gothi_runtime.tasks import utc_now

router = APIRouter(tags=["forums"])

Board = Annotated[str, Path(max_length=200)]
Number = Annotated[int, Path(ge=1, le=10**9)]
Title = Annotated[Line, Field(max_length=120)]
_POST = "/forums/threads/{id}/posts/{number}"


class NewPost(Tidied):
    """`text` is Markdown."""

    text: Prose


class NewThread(NewPost):
    title: Title


class EditedPost(NewPost):
    """Only the first post of a thread has a `title`."""

    title: Title | None = None


class NewForumReport(Tidied):
    reason: Prose = Field(max_length=500)


class ThreadChanges(Tidied):
    """What is left out stays as it is."""

    board: str | None = Field(None, max_length=200)
    locked: StrictBool | None = None
    pinned: StrictBool | None = None


async def _reader(caller: Who) -> requests.Reader:
    if caller.identity is None:
        return requests.Reader()
    identity = await caller.look_again()
    in_office = identity.standing.moderator and identity.standing.is_good(utc_now())
    return requests.Reader(player=identity.player, moderator=in_office and not identity.api_token)


Reader = Annotated[requests.Reader, Depends(_reader)]


@router.get("/forums/boards")
async def list_boards(caller: Who) -> Page[ForumBoard]:
    """Every board of the forums."""
    return await caller.backend.bus.ask(requests.ListBoards(request_id=caller.request_id))


@router.get("/forums/boards/{board}/threads")
async def list_threads(caller: Who, board: Board, after: Cursor = None) -> Page[ForumThread]:
    """The pinned ones first, and then by their last post."""
    return await caller.backend.bus.ask(
        requests.ListThreads(board=board, after=after, request_id=caller.request_id)
    )


@router.post("/forums/boards/{board}/threads", status_code=201)
async def open_thread(
    command: MemberFields, backend: Shared, board: Board, body: NewThread
) -> ForumThread:
    """Begin a thread on a board, with its first post."""
    return await backend.bus.ask(requests.OpenThread(**command, board=board, **dict(body)))


@router.get("/forums/threads/{id}")
async def get_thread(caller: Who, reader: Reader, id: Id) -> ForumThread:
    """A thread, without its posts."""
    return await caller.backend.bus.ask(
        requests.GetThread(thread=id, reader=reader, request_id=caller.request_id)
    )


@router.get("/forums/threads/{id}/posts")
async def list_posts(
    caller: Who,
    reader: Reader,
    id: Id,
    after: Cursor = None,
) -> Page[ForumPost]:
    """Oldest first. `after` may be the number of any post."""
    return await caller.backend.bus.ask(
        requests.ListPosts(thread=id, reader=reader, after=after, request_id=caller.request_id)
    )


@router.post("/forums/threads/{id}/posts", status_code=201)
async def write_post(command: MemberFields, backend: Shared, id: Id, body: NewPost) -> ForumPost:
    """Reply in a thread."""
    return await backend.bus.ask(requests.WritePost(**command, thread=id, text=body.text))


@router.put(_POST)
async def edit_post(
    command: MemberFields, backend: Shared, id: Id, number: Number, body: EditedPost
) -> ForumPost:
    """Change a post of yours."""
    return await backend.bus.ask(
        requests.EditPost(**command, thread=id, number=number, **dict(body))
    )


@router.delete(_POST, status_code=204)
async def delete_post(command: OwnCommandFields, backend: Shared, id: Id, number: Number) -> None:
    """Take back a post of yours. Its words are erased, once no report is open on them."""
    await backend.bus.ask(requests.DeletePost(**command, thread=id, number=number))


@router.post(f"{_POST}/reports", status_code=204)
async def report_post(
    command: MemberFields, backend: Shared, id: Id, number: Number, body: NewForumReport
) -> None:
    """Bring a post before the moderators."""
    await backend.bus.ask(
        requests.ReportPost(**command, thread=id, number=number, reason=body.reason)
    )


@router.post("/forums/previews")
async def preview_post(command: MemberFields, backend: Shared, body: NewPost) -> PostContent:
    """What some Markdown comes to. Nothing is stored."""
    return await backend.bus.ask(requests.PreviewPost(**command, text=body.text))


@router.get("/forums/search")
async def search_forums(
    caller: Who, q: Annotated[str, Query(max_length=200)], after: Cursor = None
) -> Page[ForumHit]:
    """The posts that have all the words, or words that begin with them, newest first."""
    return await caller.backend.bus.ask(
        requests.SearchForums(words=q, after=after, request_id=caller.request_id)
    )


@router.get("/players/me/posts")
async def list_own_posts(caller: Anyone, after: Cursor = None) -> Page[ForumPost]:
    """The posts that you wrote."""
    return await caller.backend.bus.ask(
        requests.ListOwnPosts(player=caller.signed_in(), after=after, request_id=caller.request_id)
    )


@router.get("/desk/forums/reports")
async def list_forum_reports(caller: Moderator, after: Cursor = None) -> Page[ForumReport]:
    """The open reports on others' posts, oldest first."""
    return await caller.backend.bus.ask(
        requests.ListForumReports(
            moderator=caller.signed_in(), after=after, request_id=caller.request_id
        )
    )


@router.patch("/desk/forums/threads/{id}")
async def moderate_thread(
    command: ModeratorFields, backend: Shared, id: Id, body: ThreadChanges
) -> ForumThread:
    """Move, lock or pin a thread."""
    return await backend.bus.ask(requests.ModerateThread(**command, thread=id, **dict(body)))


@router.put(f"/desk{_POST}/hiding", status_code=204)
async def hide_post(command: ModeratorFields, backend: Shared, id: Id, number: Number) -> None:
    """Hide a post, which closes its reports. With the first post, the thread is hidden."""
    await backend.bus.ask(requests.ModeratePost(**command, thread=id, number=number, deed="hide"))


@router.delete(f"/desk{_POST}/hiding", status_code=204)
async def restore_post(command: ModeratorFields, backend: Shared, id: Id, number: Number) -> None:
    """Show a hidden post again."""
    await backend.bus.ask(
        requests.ModeratePost(**command, thread=id, number=number, deed="restore")
    )


@router.delete(f"/desk{_POST}/reports", status_code=204)
async def dismiss_reports(
    command: ModeratorFields, backend: Shared, id: Id, number: Number
) -> None:
    """Close the reports on a post, and leave it as it is."""
    await backend.bus.ask(requests.ModeratePost(**command, thread=id, number=number, deed="clear"))


async def exported(caller: Caller) -> dict[str, object]:
    player, ask = caller.signed_in(), caller.backend.bus.ask
    posts = await all_of(caller, lambda after: requests.ListOwnPosts(player=player, after=after))
    reader = requests.Reader(player=player)
    his = (requests.GetThread(thread=it.thread, reader=reader) for it in posts if it.number == 1)
    return {
        "forum_threads": [await ask(it) for it in his],
        "forum_posts": posts,
        "forum_reports": await all_of(
            caller, lambda after: requests.ListOwnForumReports(player=player, after=after)
        ),
    }
