from pydantic import BaseModel


class NotificationSettings(BaseModel):
    pass
