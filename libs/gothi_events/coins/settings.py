from pydantic import BaseModel

from gothi_events.setting_types import Limit


class CoinSettings(BaseModel):
    burn_bloodless_peace: bool = False
    max_transfers_per_day: Limit = 100
    max_transfer_note_chars: Limit = 200
