from pydantic import BaseModel


class ForumSettings(BaseModel):
    pass
