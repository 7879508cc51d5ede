"""The words of titles, posts and reports, which are their authors' to erase."""

import asyncio
from collections.abc import Iterable

from gothi_events.forums.api import PostContent
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_forums.markup import parse
from gothi_runtime.personal import Personal

MOST_BYTES = 200_000
"""Of a post with its markup. Four of them fit in a reply on the bus."""


async def content_of(text: str, settings: Settings) -> PostContent:
    if len(text) > settings.max_post_chars:
        raise Refused(
            422,
            "post_too_long",
            f"A post has at most {settings.max_post_chars} characters (GOTHI_MAX_POST_CHARS), "
            f"and this has {len(text)}.",
        )
    try:
        content = PostContent(text=text, markup=await asyncio.to_thread(parse, text))
        if len(content.model_dump_json().encode()) <= MOST_BYTES:
            return content
    except RecursionError:
        pass
    raise Refused(422, "too_much_markup", "This post has too many links, lists or quotes in it.")


class Texts:
    def __init__(self, personal: Personal) -> None:
        self._personal = personal

    async def put(self, owner: str, name: str, words: str | PostContent) -> None:
        text = words if isinstance(words, str) else words.model_dump_json(exclude_defaults=True)
        await self._personal.put(owner, f"forums.{name}", text)

    async def line(self, owner: str, name: str) -> str | None:
        return await self._personal.get(owner, f"forums.{name}")

    async def content(self, owner: str, name: str) -> PostContent | None:
        stored = await self.line(owner, name)
        return PostContent.model_validate_json(stored) if stored else None

    async def erase(self, places: Iterable[tuple[str, str]]) -> None:
        for owner, name in places:
            await self._personal.erase(owner, f"forums.{name}")
