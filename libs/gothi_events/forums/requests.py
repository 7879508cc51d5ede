from typing import Generic, Literal

from gothi_events.api import Page
from gothi_events.forums.api import (
    ForumBoard,
    ForumHit,
    ForumPost,
    ForumReport,
    ForumThread,
    PostContent,
)
from gothi_events.requests import AlthingCommand, AlthingRequest
from gothi_events.rpc import Answer, Done
from gothi_rules.values import Value


class Reader(Value):
    player: str | None = None
    moderator: bool = False

    def sees_hidden(self, author: str) -> bool:
        return self.moderator or self.player == author


class ListBoards(AlthingRequest[Page[ForumBoard]]):
    pass


class ListThreads(AlthingRequest[Page[ForumThread]]):
    board: str
    after: str | None = None


class GetThread(AlthingRequest[ForumThread]):
    thread: str
    reader: Reader


class ListPosts(AlthingRequest[Page[ForumPost]]):
    thread: str
    reader: Reader
    after: str | None = None


class ListOwnPosts(AlthingRequest[Page[ForumPost]]):
    player: str
    after: str | None = None


class SearchForums(AlthingRequest[Page[ForumHit]]):
    words: str
    after: str | None = None


class ListForumReports(AlthingRequest[Page[ForumReport]]):
    moderator: str
    after: str | None = None


class ListOwnForumReports(AlthingRequest[Page[ForumReport]]):
    player: str
    after: str | None = None


class PreviewPost(AlthingCommand[PostContent]):
    text: str


class OpenThread(AlthingCommand[ForumThread]):
    board: str
    title: str
    text: str


class ThreadCommand(AlthingCommand[Answer], Generic[Answer]):
    thread: str


class WritePost(ThreadCommand[ForumPost]):
    text: str


class EditPost(ThreadCommand[ForumPost]):
    number: int
    text: str
    title: str | None = None


class DeletePost(ThreadCommand[Done]):
    number: int


class ReportPost(ThreadCommand[Done]):
    number: int
    reason: str


class ModeratePost(ThreadCommand[Done]):
    number: int
    deed: Literal["hide", "restore", "clear"]


class ModerateThread(ThreadCommand[ForumThread]):
    board: str | None = None
    locked: bool | None = None
    pinned: bool | None = None
