import re
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field
from pydantic_settings import NoDecode

from gothi_events.setting_types import Limit
from gothi_rules.names import fold


def board_id(title: str) -> str:
    return "-".join(re.findall(r"\w+", fold(title)))


def _titles(value: object) -> object:
    if not isinstance(value, str):
        return value
    titles = [it.strip() for it in value.split(",")]
    if len({board_id(it) for it in titles} - {""}) < len(titles):
        raise ValueError("each board needs a title with words of its own")
    return titles


class ForumSettings(BaseModel):
    forum_boards: Annotated[list[str], NoDecode, BeforeValidator(_titles)] = Field(
        ["General", "Strategy", "Sagas", "Players wanted", "Bots and tools"], max_length=50
    )
    max_post_chars: int = Field(10_000, ge=1, le=15_000)  # a page of them must fit on the bus
    max_posts_per_minute: Limit = 10
    max_posts_per_thread: int = Field(1000, ge=1, le=10_000)
