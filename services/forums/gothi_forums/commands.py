from collections.abc import Callable
from typing import Any

from sqlalchemy import func, select

from gothi_events.envelope import Event, Fact, new_id
from gothi_events.forums import events, requests
from gothi_events.forums.api import ForumPost, ForumThread, PostContent
from gothi_events.notifications.events import NoticeRaised
from gothi_events.rpc import Command, Done, Refused, digest
from gothi_events.settings import Settings
from gothi_forums import decide
from gothi_forums.queries import Queries
from gothi_forums.state import Thread
from gothi_forums.tables import WRITINGS
from gothi_forums.texts import Texts, content_of
from gothi_runtime.agenda import Moment
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now

Words = dict[str, str | PostContent]
"""What a command's sender wrote, by the names under which it will be kept."""


class Commands:
    def __init__(self, settings: Settings, texts: Texts, queries: Queries) -> None:
        self._settings = settings
        self._texts = texts
        self._queries = queries

    async def open(self, owner: Owner[Thread], request: requests.OpenThread) -> ForumThread:
        title, text, author = _name(request, "title"), _name(request, "text"), request.player
        words: Words = {title: request.title, text: await content_of(request.text, self._settings)}

        async def opened(_: Thread | None) -> Fact:
            board = decide.board(request.board, self._settings)
            await self._keep(owner, author, words)
            return events.ThreadOpened(board=board, author=author, title=title, text=text)

        event = await owner.command(request, new_id(), opened, fence=None)
        assert event
        asked = requests.GetThread(thread=event.subject, reader=requests.Reader(player=author))
        return await self._queries.thread(owner, asked)

    async def write(self, owner: Owner[Thread], request: requests.WritePost) -> ForumPost:
        text = _name(request, "text")
        words: Words = {text: await content_of(request.text, self._settings)}
        event = await self._change(
            owner, request, lambda it: decide.write(it, request.player, text, self._settings), words
        )
        assert event and isinstance(event.data, events.PostWritten)
        return await self._post(owner, request, event.data.number)

    async def edit(self, owner: Owner[Thread], request: requests.EditPost) -> ForumPost:
        text = _name(request, "text")
        words: Words = {text: await content_of(request.text, self._settings)}
        if title := request.title and _name(request, "title"):
            words[title] = request.title or ""
        await self._change(owner, request, lambda it: decide.edit(it, request, text, title), words)
        return await self._post(owner, request, request.number)

    async def delete(self, owner: Owner[Thread], request: requests.DeletePost) -> Done:
        await self._change(owner, request, lambda it: decide.delete(it, request), hidden_too=True)
        return Done()

    async def report(self, owner: Owner[Thread], request: requests.ReportPost) -> Done:
        words: Words = {(reason := _name(request, "reason")): request.reason}
        await self._change(owner, request, lambda it: decide.report(it, request, reason), words)
        return Done()

    async def moderate_post(self, owner: Owner[Thread], request: requests.ModeratePost) -> Done:
        await self._change(
            owner, request, lambda it: decide.moderate_post(it, request), hidden_too=True
        )
        return Done()

    async def moderate_thread(
        self, owner: Owner[Thread], request: requests.ModerateThread
    ) -> ForumThread:
        await self._change(
            owner,
            request,
            lambda it: decide.moderate_thread(it, request, self._settings),
            hidden_too=True,
        )
        asked = requests.GetThread(thread=request.thread, reader=requests.Reader(moderator=True))
        return await self._queries.thread(owner, asked)

    async def _change(
        self,
        owner: Owner[Thread],
        request: requests.ThreadCommand[Any],
        decision: Callable[[Thread], Fact | None],
        words: Words | None = None,
        *,
        hidden_too: bool = False,
    ) -> Event | None:
        """Words are stored before the event that names them, and erased when none does."""
        reader = requests.Reader(player=request.player, moderator=hidden_too)
        stored: set[tuple[str, str]] = set()

        async def decided(state: Thread | None) -> Fact | None:
            if (fact := decision(decide.readable(state, reader))) and words:
                await self._keep(owner, request.player, words)
                stored.update((request.player, name) for name in words)
            return fact

        async def tidy() -> None:
            """The decision can turn after the words are stored, as when a lock comes first."""
            thread = await owner.until(request.thread, lambda it: not it.spent)
            await self._texts.erase(stored - thread.texts())

        try:
            event = await owner.command(request, request.thread, decided, fence=events.FORUM)
        except Refused as refusal:
            if stored and refusal.status < 500:  # or its event may yet be stored
                await tidy()
            raise
        await tidy()
        return event

    async def _keep(self, owner: Owner[Thread], author: str, words: Words) -> None:
        his = WRITINGS.c.player == author, WRITINGS.c.at > utc_now().timestamp() - 60
        ((lately,),) = await owner.select(select(func.count()).where(*his))
        decide.check_pace(lately, self._settings)
        for name, text in words.items():
            await self._texts.put(author, name, text)

    async def _post(
        self, owner: Owner[Thread], request: requests.ThreadCommand[Any], number: int
    ) -> ForumPost:
        thread = await owner.state(request.thread)
        assert thread
        his = [(request.thread, thread.posts[number - 1])]
        reader = requests.Reader(player=request.player)
        return (await self._queries.shown_posts(owner, his, reader))[0]


def _name(request: Command[Any], part: str) -> str:
    """The same for a repeat, so that one after a crash leaves no second copy of the words."""
    receipt = request.receipt()
    return digest([*receipt, part])[:24] if receipt else new_id()


async def attend(texts: Texts, moment: Moment[Thread]) -> None:
    """Erasing follows from the log, so it is done whoever dies after an edit or a deletion."""
    if spent := list(moment.state.spent):
        await texts.erase(spent)
        await moment.emit(events.WordsErased(texts=len(spent)))
        return
    if authors := list(moment.state.to_warn):
        notice = NoticeRaised(kind="forum_hidden", about=moment.key)
        told = ((player, notice) for player in dict.fromkeys(authors))
        await moment.emit(events.HidingsAnnounced(hidings=len(authors)), *told)
        return
    notice = NoticeRaised(kind="forum_reply", about=moment.key)
    await moment.emit(
        events.RepliesAnnounced(through=len(moment.state.posts)),
        *((player, notice) for player in decide.to_be_told(moment.state)),
    )
