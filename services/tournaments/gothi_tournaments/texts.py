"""A tournament's name and description, which are its director's and are erased with him."""

from pydantic import BaseModel

from gothi_runtime.personal import Personal


class Text(BaseModel):
    name: str | None = None
    description: str | None = None


class Texts:
    def __init__(self, personal: Personal) -> None:
        self._personal = personal

    async def put(self, director: str, key: str, text: Text) -> None:
        await self._personal.put(director, f"tournaments.{key}", text.model_dump_json())

    async def get(self, director: str, key: str) -> Text:
        kept = await self._personal.get(director, f"tournaments.{key}")
        return Text.model_validate_json(kept) if kept else Text()

    async def erase(self, director: str, key: str) -> None:
        await self._personal.erase(director, f"tournaments.{key}")
