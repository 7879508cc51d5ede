from decimal import Decimal
from typing import Self

from pydantic import BaseModel, Field, model_validator

from gothi_events.setting_types import DAY, Seconds


class LobbySettings(BaseModel):
    queue_mixing: bool = True
    queue_batch_seconds: float = Field(5, ge=0, le=DAY)
    queue_memory_seconds: Seconds = 7 * DAY
    queue_min_reliability: float = Field(0, ge=0, le=1)
    max_minting_games_per_day: int = Field(3, ge=0, le=10**9)
    minting_needs_verification: bool | None = None
    blitz_roll_call_seconds: Seconds = 60
    immersion_roll_call_seconds: Seconds = 300
    serial_roll_call_seconds: Seconds = DAY / 2
    table_expiry_seconds: Seconds = 7 * DAY
    min_stake: Decimal = Field(Decimal("0.01"), gt=0, le=10**7)
    max_stake: Decimal = Field(Decimal(1000), gt=0, le=10**7)

    @model_validator(mode="after")
    def _stakes_have_room(self) -> Self:
        if self.min_stake > self.max_stake:
            raise ValueError("GOTHI_MIN_STAKE is more than GOTHI_MAX_STAKE")
        return self
