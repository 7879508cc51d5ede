"""Which stream holds what."""

import re
import secrets

from gothi_events.envelope import Stream

ALTHING = Stream("althing")
LEDGER = Stream("ledger")
GAMES = "game"
"""The family of the shards' streams."""

_GAME_ID = re.compile(r"(0|[1-9][0-9]{0,3})-[0-9a-f]{20}")


def shard(number: int) -> Stream:
    return Stream(f"{GAMES}.{number}")


def new_game_id(shards: int) -> str:
    """An id that carries its shard, so that adding shards moves no game."""
    return f"{secrets.randbelow(shards)}-{secrets.token_hex(10)}"


def is_game_id(text: str) -> bool:
    return _GAME_ID.fullmatch(text) is not None


def stream_of(game: str) -> Stream:
    """The shard that holds all of a game's events."""
    if not is_game_id(game):
        raise ValueError(f"{game[:64]!r} is not a game's id")
    return shard(int(game.partition("-")[0]))


def feed_subject(game: str, audience: str) -> str:
    """Where one viewer's new feed items are announced to the gateways. Nothing is stored there."""
    return f"gothi.feed.{game}.{audience}"


FRONT_DOOR = "http"
"""The name under which a gateway is present on the bus while it serves the API."""

SIGN_OUT_SUBJECT = "gothi.signed-out"
"""Where the hash of a revoked token is announced to the gateways."""
