"""What the client and each of its parts call the API with."""

from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel
from pydantic_core import from_json

from gothi_client.transport import ApiError, Transport, not_gothi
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
        return json_in(await self._transport.send(method, path, body, query=query))

    async def _all(
        self, kind: type[api.Page[Model]], path: str, after: str | None, **query: str | None
    ) -> list[Model]:
        items: list[Model] = []
        while True:
            page = await self._call(kind, "GET", path, None, after=after, **query)
            items += page.items
            if (after := page.next) is None:
                return items

    async def _new_session(self, name: str, password: str) -> str:
        body = {"name": name, "password": password}
        return (await self._call(api.Session, "POST", "/sessions", body)).token

    async def _enter_after(self, refusal: ApiError, name: str, password: str) -> api.NewPlayer:
        """The server never replays a token, but if an earlier try set the password, it opens."""
        try:
            self._transport.token = token = await self._new_session(name, password)
        except ApiError as error:
            raise (refusal if error.code == "wrong_password" else error) from None
        me = await self._call(api.Player, "GET", "/players/me")
        return api.NewPlayer(id=me.id, name=me.name, token=token)


def json_in(response: httpx.Response) -> Any:
    try:
        return from_json(response.content)
    except ValueError:
        raise not_gothi(response) from None


def read(answer: type[Model], parsed: object) -> Model:
    """A newer server may add a field even to a sheet, where the rules would refuse it."""
    return answer.model_validate(parsed, extra="ignore")


def path_of(*parts: str | int) -> str:
    return "".join(f"/{quote(str(part), safe='')}" for part in parts)
