"""Which stream holds what."""

import re
import secrets
from collections.abc import Iterable
from functools import lru_cache

from gothi_events.envelope import Stream

ALTHING = Stream("althing")
LEDGER = Stream("ledger")
GAMES = "game"
"""The family of the shards' streams."""

_GAME_ID = re.compile(r"(0|[1-9][0-9]{0,3})-[0-9a-f]{20}")


def shard(number: int) -> Stream:
    return Stream(f"{GAMES}.{number}")


def new_game_id(streams: Iterable[Stream]) -> str:
    """An id that carries one of the shards, so that adding shards moves no game."""
    home = secrets.choice([it for it in streams if it.family == GAMES])
    return f"{home.path.partition('.')[2]}-{secrets.token_hex(10)}"


def is_game_id(text: str) -> bool:
    return _GAME_ID.fullmatch(text) is not None


@lru_cache(4096)
def stream_of(game: str) -> Stream:
    """The shard that holds all of a game's events."""
    if not is_game_id(game):
        raise ValueError(f"{game[:64]!r} is not a game's id")
    return shard(int(game.partition("-")[0]))


def feed_subject(game: str) -> str:
    """Where a game's new feed items are announced to the gateways. Nothing is stored there."""
    return f"gothi.feed.{game}"


FRONT_DOOR = "http"
"""The name under which a gateway is present on the bus while it serves the API."""
