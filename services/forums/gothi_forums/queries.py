import asyncio
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, func, select

from gothi_events.api import Page, Person
from gothi_events.forums import requests
from gothi_events.forums.api import ForumBoard, ForumHit, ForumPost, ForumReport, ForumThread
from gothi_events.forums.settings import board_id
from gothi_events.requests import GetPeople
from gothi_events.settings import Settings
from gothi_forums import decide
from gothi_forums.search import Index, Place, excerpt
from gothi_forums.state import Heading, Post, Thread
from gothi_forums.tables import POSTS, REPORTS, THREADS
from gothi_forums.texts import Texts
from gothi_runtime.owner import Owner
from gothi_runtime.paging import ROWS_A_PAGE, bad_cursor, count_in, page_of
from gothi_runtime.tables import PAGE_BYTES

_OWN_POSTS_A_PAGE = 4
_REPORTS_A_PAGE = 10


class Queries:
    def __init__(self, settings: Settings, texts: Texts, index: Index) -> None:
        self._settings = settings
        self._texts = texts
        self._index = index

    async def boards(self, owner: Owner[Thread], _: requests.ListBoards) -> Page[ForumBoard]:
        c = THREADS.c
        query = select(c.board, func.count(), func.max(c.last_post_at)).where(c.listed)
        found = {row[0]: tuple(row[1:]) for row in await owner.select(query.group_by(c.board))}
        boards = []
        for title in self._settings.forum_boards:
            threads, at = found.get(board := board_id(title), (0, None))
            last = at and datetime.fromtimestamp(at, UTC)
            boards.append(ForumBoard(id=board, title=title, threads=threads, last_post_at=last))
        return Page[ForumBoard](items=tuple(boards), next=None)

    async def threads(
        self, owner: Owner[Thread], request: requests.ListThreads
    ) -> Page[ForumThread]:
        c, board = THREADS.c, decide.board(request.board, self._settings)
        query = select(c.id, c.heading).where(c.board == board, c.listed)
        order = c.pinned, c.last_post_at, c.id
        page = await page_of(owner.select, query, order, request.after, descending=True)
        headings = {key: Heading.model_validate_json(it) for key, it in page.rows}
        return Page[ForumThread](items=await self.shown_threads(owner, headings), next=page.next)

    async def thread(self, owner: Owner[Thread], request: requests.GetThread) -> ForumThread:
        thread = decide.readable(await owner.state(request.thread), request.reader)
        return (await self.shown_threads(owner, {request.thread: thread.heading}))[0]

    async def shown_threads(
        self, owner: Owner[Thread], headings: dict[str, Heading]
    ) -> tuple[ForumThread, ...]:
        people = await _people(owner, (it.author for it in headings.values()))

        async def shown(key: str, it: Heading) -> ForumThread:
            title = await self._texts.line(it.author, it.title)
            return ForumThread(id=key, **dict(it) | {"title": title, "author": people[it.author]})

        return tuple(await asyncio.gather(*map(shown, headings, headings.values())))

    async def posts(self, owner: Owner[Thread], request: requests.ListPosts) -> Page[ForumPost]:
        thread = decide.readable(await owner.state(request.thread), request.reader)
        later = thread.posts[count_in(request.after) :]
        wanted = [(request.thread, it) for it in later[:ROWS_A_PAGE]]
        items: list[ForumPost] = []
        size = 0
        for post in await self.shown_posts(owner, wanted, request.reader):
            if (size := size + len(post.model_dump_json().encode())) > PAGE_BYTES:
                break
            items.append(post)
        more = items and items[-1].number < len(thread.posts)
        return Page[ForumPost](items=tuple(items), next=str(items[-1].number) if more else None)

    async def own_posts(
        self, owner: Owner[Thread], request: requests.ListOwnPosts
    ) -> Page[ForumPost]:
        c = POSTS.c
        his = select(c.thread, c.post).where(c.author == request.player)
        order = c.written_at, c.thread, c.number
        page = await page_of(
            owner.select, his, order, request.after, descending=True, limit=_OWN_POSTS_A_PAGE
        )
        posts = [(thread, Post.model_validate_json(it)) for thread, it in page.rows]
        items = await self.shown_posts(owner, posts, requests.Reader(player=request.player))
        return Page[ForumPost](items=items, next=page.next)

    async def shown_posts(
        self, owner: Owner[Thread], posts: list[tuple[str, Post]], reader: requests.Reader
    ) -> tuple[ForumPost, ...]:
        """The one way out for a post's words, but for a report and a search's excerpt."""
        people = await _people(owner, (it.author for _, it in posts))

        async def shown(thread: str, it: Post) -> ForumPost:
            open_ = it.status == "shown" or (
                it.status == "hidden" and reader.sees_hidden(it.author)
            )
            content = await self._texts.content(it.author, it.text) if open_ else None
            return ForumPost(
                thread=thread,
                number=it.number,
                author=people[it.author],
                status="deleted" if open_ and not content else it.status,
                written_at=it.written_at,
                edited_at=it.edited_at,
                content=content,
            )

        return tuple(await asyncio.gather(*(shown(*it) for it in posts)))

    async def search(self, owner: Owner[Thread], request: requests.SearchForums) -> Page[ForumHit]:
        found = await self._index.find(owner, request.words, _place(request.after), ROWS_A_PAGE + 1)
        places = found[:ROWS_A_PAGE]
        hits = await asyncio.gather(*(self._hit(owner, it, request.words) for it in places))
        after = "_".join(map(str, places[-1])) if found[ROWS_A_PAGE:] else None
        return Page[ForumHit](items=tuple(filter(None, hits)), next=after)

    async def _hit(self, owner: Owner[Thread], place: Place, words: str) -> ForumHit | None:
        _, key, number = place
        if (thread := await owner.state(key)) is None or thread.heading.hidden:
            return None
        (post,) = await self.shown_posts(
            owner, [(key, thread.posts[number - 1])], requests.Reader()
        )
        if not post.content:
            if post.status == "deleted":  # along with his account
                self._index.forget(key, number)
            return None
        return ForumHit(
            thread=key,
            number=number,
            title=await self._texts.line(thread.heading.author, thread.heading.title),
            author=post.author,
            written_at=post.written_at,
            excerpt=excerpt(post.content.text, words),
        )

    async def reports(
        self, owner: Owner[Thread], request: requests.ListForumReports
    ) -> Page[ForumReport]:
        return await self._reports(owner, REPORTS.c.author != request.moderator, request.after)

    async def own_reports(
        self, owner: Owner[Thread], request: requests.ListOwnForumReports
    ) -> Page[ForumReport]:
        """Without the post's words, which its author may have taken back."""
        page = await self._reports(owner, REPORTS.c.reporter == request.player, request.after)
        items = (it.model_copy(update={"title": None, "text": None}) for it in page.items)
        return Page[ForumReport](items=tuple(items), next=page.next)

    async def _reports(
        self, owner: Owner[Thread], which: ColumnElement[bool], after: str | None
    ) -> Page[ForumReport]:
        c = REPORTS.c
        query = select(c.thread, c.number, c.author, c.text, c.reporter, c.reason, c.reported_at)
        query = query.add_columns(c.title).where(c.open, which)
        order = c.reported_at, c.thread, c.number, c.reporter
        page = await page_of(owner.select, query, order, after, limit=_REPORTS_A_PAGE)
        people = await _people(owner, (it for row in page.rows for it in (row[2], row[4])))
        items = [
            ForumReport(
                thread=thread,
                number=number,
                author=people[author],
                title=title and await self._texts.line(author, title),
                text=it.text if (it := await self._texts.content(author, text)) else None,
                reporter=people[reporter],
                reason=await self._texts.line(reporter, reason),
                reported_at=datetime.fromtimestamp(at, UTC),
            )
            for thread, number, author, text, reporter, reason, at, title in page.rows
        ]
        return Page[ForumReport](items=tuple(items), next=page.next)


async def _people(owner: Owner[Thread], players: Iterable[str]) -> dict[str, Person]:
    return (await owner.bus.ask(GetPeople(players=tuple(set(players))))).people


def _place(cursor: str | None) -> Place | None:
    if not cursor:
        return None
    if found := re.fullmatch(r"([0-9]{1,12}\.[0-9]{1,9})_([0-9a-f]{24})_([0-9]{1,9})", cursor):
        return float(found[1]), found[2], int(found[3])
    raise bad_cursor()
