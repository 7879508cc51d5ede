from pydantic import BaseModel


class JurySettings(BaseModel):
    pass
