from pydantic import BaseModel


class TournamentSettings(BaseModel):
    pass
