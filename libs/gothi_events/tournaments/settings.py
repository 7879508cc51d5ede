from pydantic import BaseModel, Field

from gothi_events.setting_types import DAY, Limit, Seconds


class TournamentSettings(BaseModel):
    # A round's tables are opened in one atomic batch, which holds 1,000 events.
    max_tournament_entrants: int = Field(1000, ge=7, le=5000)
    max_tournament_rounds: int = Field(12, ge=1, le=100)
    max_tournament_break_seconds: Seconds = 7 * DAY
    max_unfinished_tournaments: Limit = 5
    tournament_entry_seconds: Seconds = 30 * DAY
    tournament_absence_limit: Limit = 2
    tournament_trophy_min_entrants: int = Field(7, ge=0, le=10**9)
