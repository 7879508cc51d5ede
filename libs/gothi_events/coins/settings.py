from pydantic import BaseModel


class CoinSettings(BaseModel):
    pass
