from pydantic import BaseModel, field_validator

from gothi_events.setting_types import Limit


class RecordSettings(BaseModel):
    season_months: Limit = 3
    record_min_games: Limit = 5
    record_min_turns: Limit = 50

    @field_validator("season_months")
    @classmethod
    def _divides_a_year(cls, months: int) -> int:
        if 12 % months:
            raise ValueError("a season has 1, 2, 3, 4, 6 or 12 months")
        return months
