from typing import Literal

from pydantic import BaseModel, Field, SecretStr

from gothi_events.setting_types import DAY, Limit, Networks, Seconds


class NotificationSettings(BaseModel):
    smtp_host: str | None = None
    smtp_port: int = Field(587, ge=1, le=65535)
    smtp_security: Literal["starttls", "tls", "none"] = "starttls"
    smtp_user: str | None = None
    smtp_password: SecretStr | None = None
    mail_from: str | None = None
    confirmation_seconds: Seconds = DAY
    max_confirmations_per_day: Limit = 5
    max_server_confirmations_per_hour: Limit = 200

    vapid_private_key: SecretStr | None = None
    push_networks: Networks = []
    max_push_subscriptions: Limit = 10
    max_push_subscriptions_per_hour: Limit = 30

    delivery_seconds: float = Field(3600, gt=0, le=DAY)
    reminder_seconds: Seconds = 7200
    message_quiet_seconds: Seconds = 7200
    notified_turn_seconds: float = Field(60, ge=0, le=3650 * DAY)
    slow_turn_seconds: Seconds = 14_400
