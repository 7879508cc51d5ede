"""The Python client of Gothi's HTTP API, and the types that it answers with."""

from gothi_client.client import AsyncClient
from gothi_client.juries import Ballot
from gothi_client.transport import ApiError
from gothi_events.accounts.api import AccountDetails, ApiToken, BotAccount, NewApiToken
from gothi_events.api import (
    AcceptedSheet,
    Game,
    Intel,
    LiveGame,
    Message,
    NewPlayer,
    Page,
    Person,
    Player,
    PositionOptions,
    Report,
    Table,
)
from gothi_events.chain.api import (
    Chain,
    Contract,
    Link,
    LinkMessage,
    PendingCheckpoint,
    Proof,
    Proofs,
    Sibling,
    Withdrawal,
)
from gothi_events.coins.api import GameCoins, LedgerEntry, Stake, Supply, Wallet
from gothi_events.desk.api import ModeratorAct, Penalty, PlayerFile
from gothi_events.feed import FeedItem, FeedPage
from gothi_events.forums.api import (
    ForumBoard,
    ForumHit,
    ForumPost,
    ForumReport,
    ForumThread,
    PostContent,
)
from gothi_events.juries.api import CaseLine, CaseSummary, CourtCase, CourtTerms, JuryTicket
from gothi_events.lobby.api import LobbyQueue, LobbyTable, OwnGame, RollCall
from gothi_events.notifications.api import (
    Notification,
    NotificationPreferences,
    NotificationSetup,
    PushSubscription,
)
from gothi_events.records.api import GameResult, PlayerProfile, RecordLine, Season, Trophy
from gothi_events.seats.api import Vacancy
from gothi_events.tournaments.api import Tournament, TournamentStanding, TournamentTable
from gothi_rules.skald import SkaldEntry

__all__ = [
    "AcceptedSheet",
    "AccountDetails",
    "ApiError",
    "ApiToken",
    "AsyncClient",
    "Ballot",
    "BotAccount",
    "CaseLine",
    "CaseSummary",
    "Chain",
    "Contract",
    "CourtCase",
    "CourtTerms",
    "FeedItem",
    "FeedPage",
    "ForumBoard",
    "ForumHit",
    "ForumPost",
    "ForumReport",
    "ForumThread",
    "Game",
    "GameCoins",
    "GameResult",
    "Intel",
    "JuryTicket",
    "LedgerEntry",
    "Link",
    "LinkMessage",
    "LiveGame",
    "LobbyQueue",
    "LobbyTable",
    "Message",
    "ModeratorAct",
    "NewApiToken",
    "NewPlayer",
    "Notification",
    "NotificationPreferences",
    "NotificationSetup",
    "OwnGame",
    "Page",
    "Penalty",
    "PendingCheckpoint",
    "Person",
    "Player",
    "PlayerFile",
    "PlayerProfile",
    "PositionOptions",
    "PostContent",
    "Proof",
    "Proofs",
    "PushSubscription",
    "RecordLine",
    "Report",
    "RollCall",
    "Season",
    "Sibling",
    "SkaldEntry",
    "Stake",
    "Supply",
    "Table",
    "Tournament",
    "TournamentStanding",
    "TournamentTable",
    "Trophy",
    "Vacancy",
    "Wallet",
    "Withdrawal",
]
