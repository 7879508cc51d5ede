from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, SecretStr

from gothi_events.chain.values import Address
from gothi_events.setting_types import DAY, Limit, Seconds


class ChainSettings(BaseModel):
    chain_url: SecretStr | None = None  # a provider's URL holds the key to the account there
    chain_contract: Address | None = None
    chain_key: SecretStr | None = None
    chain_key_file: Path | None = None
    chain_confirmations: Annotated[int, Field(ge=0, le=10**6)] | None = None
    chain_checkpoint_seconds: float = Field(3 * DAY, ge=0, le=3650 * DAY)
    chain_poll_seconds: float = Field(5, ge=0.01, le=3600)
    chain_resend_seconds: Seconds = 120
    chain_max_fee_gwei: float = Field(500, gt=0, le=10**6)
    chain_log_blocks: Limit = 10_000
    link_message_seconds: Seconds = 600
    max_wallet_changes_per_day: Limit = 200
