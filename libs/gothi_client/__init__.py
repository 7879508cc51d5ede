"""The Python client of Gothi's HTTP API, and the types that it answers with."""

from gothi_client.client import AsyncClient
from gothi_client.transport import ApiError
from gothi_events.api import (
    AcceptedSheet,
    Game,
    Intel,
    Message,
    NewPlayer,
    OpenGame,
    Page,
    Person,
    Player,
    Report,
    Table,
)
from gothi_events.desk.api import ModeratorAct, Penalty, PlayerFile
from gothi_events.feed import FeedItem, FeedPage

__all__ = [
    "AcceptedSheet",
    "ApiError",
    "AsyncClient",
    "FeedItem",
    "FeedPage",
    "Game",
    "Intel",
    "Message",
    "ModeratorAct",
    "NewPlayer",
    "OpenGame",
    "Page",
    "Penalty",
    "Person",
    "Player",
    "PlayerFile",
    "Report",
    "Table",
]
