from pydantic import BaseModel


class SeatSettings(BaseModel):
    pass
