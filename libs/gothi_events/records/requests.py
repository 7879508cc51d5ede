from gothi_events.requests import AlthingRequest
from gothi_rules.values import Value


class Reliability(Value):
    """In finished games: the turns that a player lived, and those in which he sent a sheet."""

    turns: int
    sheets: int


class GetReliability(AlthingRequest[Reliability]):
    player: str
