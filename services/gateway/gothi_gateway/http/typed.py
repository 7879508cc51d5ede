"""The kinds of value that people type into the Althing's routes."""

import unicodedata
from typing import Annotated

from fastapi import Path, Query
from pydantic import AfterValidator


def _prose(typed: str) -> str:
    text = typed.replace("\r\n", "\n").strip()
    if any(unicodedata.category(it) == "Cc" and it not in "\n\t" for it in text):
        raise ValueError("this cannot have control characters")
    if not text:
        raise ValueError("this cannot be blank")
    return text


def _line(typed: str) -> str:
    text = _prose(typed)
    if len(text.splitlines()) > 1:
        raise ValueError("this must be one line")
    return text


Prose = Annotated[str, AfterValidator(_prose)]
Line = Annotated[str, AfterValidator(_line)]

Id = Annotated[str, Path(pattern="^[0-9a-f]{24}$")]
"""Of a player, a case, a thread and so on. It is safe in a subject and in a KV key."""
Cursor = Annotated[str | None, Query(max_length=512, description="The `next` of the page before.")]
