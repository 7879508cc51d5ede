from gothi_client.calls import Calls, path_of
from gothi_events.api import Page
from gothi_events.forums.api import (
    ForumBoard,
    ForumHit,
    ForumPost,
    ForumReport,
    ForumThread,
    PostContent,
)


class ForumCalls(Calls):
    """`client.forums`. A post is known by its thread and its number, from 1."""

    async def boards(self) -> list[ForumBoard]:
        return await self._all(Page[ForumBoard], "/forums/boards", None)

    async def threads(self, board: str, *, after: str | None = None) -> Page[ForumThread]:
        path = path_of("forums", "boards", board, "threads")
        return await self._call(Page[ForumThread], "GET", path, after=after)

    async def search(self, words: str, *, after: str | None = None) -> Page[ForumHit]:
        return await self._call(Page[ForumHit], "GET", "/forums/search", q=words, after=after)

    async def thread(self, thread: str) -> ForumThread:
        return await self._call(ForumThread, "GET", _thread(thread))

    async def posts(self, thread: str) -> list[ForumPost]:
        return await self._all(Page[ForumPost], _thread(thread, "posts"), None)

    async def mine(self) -> list[ForumPost]:
        return await self._all(Page[ForumPost], "/players/me/posts", None)

    async def preview(self, text: str) -> PostContent:
        """What some Markdown comes to. Nothing is stored."""
        return await self._call(PostContent, "POST", "/forums/previews", {"text": text})

    async def open_thread(self, board: str, title: str, text: str) -> ForumThread:
        path = path_of("forums", "boards", board, "threads")
        return await self._call(ForumThread, "POST", path, {"title": title, "text": text})

    async def reply(self, thread: str, text: str) -> ForumPost:
        return await self._call(ForumPost, "POST", _thread(thread, "posts"), {"text": text})

    async def edit(
        self, thread: str, number: int, text: str, *, title: str | None = None
    ) -> ForumPost:
        body = {"text": text, "title": title}
        return await self._call(ForumPost, "PUT", _thread(thread, "posts", number), body)

    async def delete(self, thread: str, number: int) -> None:
        await self._transport.send("DELETE", _thread(thread, "posts", number))

    async def report(self, thread: str, number: int, reason: str) -> None:
        path = _thread(thread, "posts", number, "reports")
        await self._transport.send("POST", path, {"reason": reason})

    async def reports(self) -> list[ForumReport]:
        """For a moderator, as are the methods below."""
        return await self._all(Page[ForumReport], "/desk/forums/reports", None)

    async def dismiss_reports(self, thread: str, number: int) -> None:
        await self._transport.send("DELETE", "/desk" + _thread(thread, "posts", number, "reports"))

    async def hide(self, thread: str, number: int) -> None:
        await self._transport.send("PUT", "/desk" + _thread(thread, "posts", number, "hiding"))

    async def restore(self, thread: str, number: int) -> None:
        await self._transport.send("DELETE", "/desk" + _thread(thread, "posts", number, "hiding"))

    async def moderate(
        self,
        thread: str,
        *,
        board: str | None = None,
        locked: bool | None = None,
        pinned: bool | None = None,
    ) -> ForumThread:
        body = {"board": board, "locked": locked, "pinned": pinned}
        return await self._call(ForumThread, "PATCH", "/desk" + _thread(thread), body)


def _thread(thread: str, *rest: str | int) -> str:
    return path_of("forums", "threads", thread, *rest)
