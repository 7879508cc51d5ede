from pydantic import BaseModel


class RecordSettings(BaseModel):
    pass
