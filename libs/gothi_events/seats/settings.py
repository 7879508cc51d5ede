from pydantic import BaseModel

from gothi_events.setting_types import DAY, Limit, Seconds


class SeatSettings(BaseModel):
    max_substitutions_per_day: Limit = 2
    max_pause_seconds: Seconds = 3 * DAY
    max_paused_seconds_per_game: Seconds = 7 * DAY
    max_votes_per_turn: Limit = 12
