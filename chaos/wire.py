"""A client of two gateways that never gives up, and writes down all that it sends and is told."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import aiohttp

from chaos.history import History

NO_ANSWER = 0
_REQUEST = aiohttp.ClientTimeout(total=6)
_STREAM = aiohttp.ClientTimeout(sock_connect=6, sock_read=6)  # a frozen gateway is only silent
_RETRY_SECONDS = 0.4


@dataclass(frozen=True)
class Account:
    id: str
    name: str
    token: str


class Answer(NamedTuple):
    status: int
    body: Any

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300


class Wire:
    """One person's device. It keeps to a gateway until that fails it, or until it is `switch`ed."""

    def __init__(
        self,
        session: aiohttp.ClientSession,
        gateways: Sequence[str],
        history: History,
        account: Account | None = None,
        gateway: int = 0,
    ) -> None:
        self.account = account
        self._session = session
        self._gateways = gateways
        self._history = history
        self._gateway = gateway % len(gateways)
        self._player = account and account.id
        self._headers = {"Authorization": f"Bearer {account.token}"} if account else {}

    def of(self, account: Account | None, gateway: int) -> "Wire":
        return Wire(self._session, self._gateways, self._history, account, gateway)

    def switch(self) -> None:
        self._gateway = (self._gateway + 1) % len(self._gateways)

    async def ask(
        self, op: str, route: str, body: object = None, key: str | None = None, **about: object
    ) -> Answer:
        """Send a request, such as `GET /games`, until it is met or refused."""
        method, path = route.split()
        headers = self._headers | ({"Idempotency-Key": key} if key else {})
        while True:
            gateway, sent, answer = self._gateway, time.time(), Answer(NO_ANSWER, None)
            url = f"{self._gateways[gateway]}/api/v1{path}"
            with suppress(aiohttp.ClientError, TimeoutError):
                async with self._session.request(
                    method, url, json=body, headers=headers, timeout=_REQUEST
                ) as response:
                    answer = Answer(response.status, _decoded(await response.read()))
            self._history.write(
                "request", op=op, player=self._player, **about, key=key, body=body,
                gateway=gateway, sent=sent, status=answer.status, answer=answer.body,
            )  # fmt: skip
            if NO_ANSWER < answer.status < 500:
                return answer
            self.switch()
            await asyncio.sleep(_RETRY_SECONDS)

    async def feed(self, game: str) -> AsyncGenerator[Any]:
        """A feed's items for ever, resumed on the other gateway after a failure or a `switch`."""
        cursor = None
        while True:
            gateway, sent = self._gateway, time.time()
            url = f"{self._gateways[gateway]}/api/v1/games/{game}/events"
            headers = self._headers | {"Accept": "text/event-stream"}
            headers |= {"Last-Event-ID": cursor} if cursor else {}
            about = {"player": self._player, "game": game, "gateway": gateway}
            with suppress(aiohttp.ClientError, TimeoutError):
                async with self._session.get(url, headers=headers, timeout=_STREAM) as response:
                    refusal = None if response.ok else _decoded(await response.read())
                    self._history.write(
                        "request", op="feed", **about, key=None, body=cursor, sent=sent,
                        status=response.status, answer=refusal,
                    )  # fmt: skip
                    while gateway == self._gateway and (
                        frame := await response.content.readuntil(b"\n\n")
                    ).endswith(b"\n\n"):
                        fields = dict(it.split(": ", 1) for it in frame[:-2].decode().split("\n"))
                        if "data" in fields:
                            cursor, item = fields["id"], json.loads(fields["data"])
                            self._history.write("item", **about, id=cursor, item=item)
                            yield item
            if gateway == self._gateway:
                self.switch()
                await asyncio.sleep(_RETRY_SECONDS)


def _decoded(body: bytes) -> Any:
    try:
        return json.loads(body)
    except ValueError:
        return body.decode(errors="replace") or None
