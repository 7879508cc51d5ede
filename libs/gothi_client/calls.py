"""What the client and each of its parts call the API with."""

from typing import Any, TypeVar
from urllib.parse import quote

from pydantic import BaseModel
from pydantic_core import from_json

from gothi_client.transport import Transport, not_gothi
from gothi_events import api

Model = TypeVar("Model", bound=BaseModel)


class Calls:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def _call(
        self, answer: type[Model], method: str, path: str, body: object = None, **query: str | None
    ) -> Model:
        return read(answer, await self._json(method, path, body, **query))

    async def _json(self, method: str, path: str, body: object = None, **query: str | None) -> Any:
        response = await self._transport.send(method, path, body, query=query)
        try:
            return from_json(response.content)
        except ValueError:
            raise not_gothi(response) from None

    async def _all(
        self, kind: type[api.Page[Model]], path: str, after: str | None, **query: str | None
    ) -> list[Model]:
        items: list[Model] = []
        while True:
            page = await self._call(kind, "GET", path, None, after=after, **query)
            items += page.items
            if (after := page.next) is None:
                return items


def read(answer: type[Model], parsed: object) -> Model:
    """A newer server may add a field even to a sheet, where the rules would refuse it."""
    return answer.model_validate(parsed, extra="ignore")


def path_of(*parts: str | int) -> str:
    return "".join(f"/{quote(str(part), safe='')}" for part in parts)
