"""Every `GOTHI_*` setting. Like the events, their names are a contract."""

from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, HttpUrl, model_validator

from gothi_events.accounts.settings import AccountSettings
from gothi_events.bus_settings import BusSettings
from gothi_events.chain.settings import ChainSettings
from gothi_events.coins.settings import CoinSettings
from gothi_events.forums.settings import ForumSettings
from gothi_events.juries.settings import JurySettings
from gothi_events.lobby.settings import LobbySettings
from gothi_events.notifications.settings import NotificationSettings
from gothi_events.records.settings import RecordSettings
from gothi_events.seats.settings import SeatSettings
from gothi_events.setting_types import DAY, Limit, Networks, Origins, Seconds
from gothi_events.tournaments.settings import TournamentSettings
from gothi_rules import Ruleset

_USUAL = Ruleset()
_LOOPBACK: list[IPv4Network | IPv6Network] = [ip_network("127.0.0.0/8"), ip_network("::1")]


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


LogLevel = Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(_lowered)]


class Settings(
    BusSettings,
    AccountSettings,
    ChainSettings,
    CoinSettings,
    ForumSettings,
    JurySettings,
    LobbySettings,
    NotificationSettings,
    RecordSettings,
    SeatSettings,
    TournamentSettings,
):
    """docs/settings.md says what each does."""

    host: str = "127.0.0.1"
    port: int = Field(8740, ge=0, le=65535)
    public_url: HttpUrl | None = None
    data: Path = Path("gothi-data")
    nats_server: str | None = None
    database_url: str | None = None
    shards: int = Field(2, ge=1, le=1024)
    games_in_memory: Limit = 2000
    drain_seconds: float = Field(0, ge=0, le=600)
    log_level: LogLevel = "warning"
    trusted_proxies: Networks = []
    metrics_networks: Networks = _LOOPBACK
    cors_origins: Origins = []

    elite_points: int = Field(_USUAL.elite_points, ge=0, le=10**9)
    silent_limit: Limit = _USUAL.silent_limit
    turn_limit: int = Field(_USUAL.turn_limit, ge=1, le=10_000)
    absence_limit: Limit = _USUAL.absence_limit
    outage_seconds: float = Field(2, ge=0.2, le=DAY)
    dispute_window_seconds: float = Field(3 * DAY, ge=0, le=3650 * DAY)

    max_body_bytes: int = Field(64 * 1024, ge=1, le=256 * 1024)  # it must fit in a bus message
    max_message_chars: Limit = 2000
    max_messages_per_turn: Limit = 200
    max_mutes_per_turn: Limit = 12
    max_recorded_stops: Limit = 10
    max_sheets_per_turn: Limit = 100
    min_phase_seconds: Seconds = 0.01
    max_phase_seconds: Seconds = 7 * DAY
    max_unfinished_games: Limit = 50
    max_new_accounts_per_minute: Limit = 200
    max_failed_sign_ins_per_account: Limit = 10
    max_failed_sign_ins_per_address: Limit = 100
    max_feeds_per_player: Limit = 32
    slow_reader_seconds: Seconds = 30
    max_exports: Limit = 8
    max_exports_per_caller: Limit = 2
    max_export_events_per_second: Limit = 5000
    export_lag_seconds: float = Field(3, ge=0, le=30)

    @model_validator(mode="after")
    def _phases_have_room(self) -> Self:
        if self.min_phase_seconds > self.max_phase_seconds:
            raise ValueError("GOTHI_MIN_PHASE_SECONDS is more than GOTHI_MAX_PHASE_SECONDS")
        return self

    @property
    def mints_only_for_the_verified(self) -> bool:
        needed = self.minting_needs_verification
        return bool(self.oidc_issuer) if needed is None else needed

    @property
    def ruleset(self) -> Ruleset:
        """What a new game records, and keeps whatever these settings become."""
        return Ruleset(**{name: getattr(self, name) for name in Ruleset.model_fields})
