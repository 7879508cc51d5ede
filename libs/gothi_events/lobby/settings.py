from pydantic import BaseModel


class LobbySettings(BaseModel):
    pass
