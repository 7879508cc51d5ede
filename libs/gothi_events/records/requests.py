from gothi_events.api import Page
from gothi_events.records import api
from gothi_events.requests import AlthingRequest
from gothi_rules.values import Value


class Reliability(Value):
    """In finished games: the turns that a player lived, and those in which he sent a sheet."""

    turns: int
    sheets: int


class GetReliability(AlthingRequest[Reliability]):
    player: str


class Reputation(Value):
    career: api.PlayerCareer
    verified: bool
    deleted: bool


class GetReputation(AlthingRequest[Reputation]):
    player: str


class ListResults(AlthingRequest[Page[api.GameResult]]):
    player: str
    with_private: bool
    after: str | None = None


class ListTrophies(AlthingRequest[Page[api.Trophy]]):
    player: str
    after: str | None = None


class ReadBook(AlthingRequest[Page[api.RecordLine]]):
    """From the top, or from the line of `player`. The answer has no names."""

    book: api.Book
    season: str | None = None
    player: str | None = None
    after: str | None = None


class ListSeasons(AlthingRequest[Page[api.Season]]):
    pass
