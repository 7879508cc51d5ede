"""A thin client, as the peers' drivers have, so that the server and not the load sets the pace."""

import asyncio
import json
import secrets
from collections.abc import Callable
from time import monotonic
from typing import Any, Self
from urllib.parse import urlsplit

import httptools

_IDLE_SECONDS = 60
"""Less than the server's, so that it never hangs up just as a request is sent."""


class Line(asyncio.Protocol):
    """One kept-alive HTTP connection of one player."""

    def __init__(self, url: str, token: str | None) -> None:
        self._place = urlsplit(url)
        self._headers = "Host: gothi\r\n" + (f"Authorization: Bearer {token}\r\n" if token else "")
        self._answer: asyncio.Future[tuple[int, bytes]] | None = None
        self._hear: Callable[[bytes], None] | None = None
        self._body = b""
        self._one_request = asyncio.Lock()
        self._used_at = monotonic()

    @classmethod
    async def open(cls, url: str, token: str | None = None) -> Self:
        await (line := cls(url, token))._connect()
        return line

    async def _connect(self) -> None:
        host, port = self._place.hostname, self._place.port
        assert host and port
        self._parser = httptools.HttpResponseParser(self)
        await asyncio.get_running_loop().create_connection(lambda: self, host, port)

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        """Every command has an idempotency key, as those of the real clients have."""
        content = b"" if body is None else json.dumps(body).encode()
        key = "" if method == "GET" else f"Idempotency-Key: {secrets.token_hex(16)}\r\n"
        async with self._one_request:
            if monotonic() - self._used_at > _IDLE_SECONDS:
                self.close()
                await self._connect()
            self._used_at = monotonic()
            self._answer = asyncio.get_running_loop().create_future()
            self._send(method, path, f"{key}Content-Length: {len(content)}\r\n", content)
            status, answer = await self._answer
        if status >= 300:
            raise RuntimeError(f"{method} {path}: {status} {answer.decode()}")
        return json.loads(answer) if answer else None

    def follow(self, game: str, hear: Callable[[bytes], None], after: str = "0") -> None:
        """Give the connection over to a feed. `hear` gets whole frames, perhaps several."""
        self._hear = hear
        self._send("GET", f"/games/{game}/events?after={after}", "Accept: text/event-stream\r\n")

    def close(self) -> None:
        self._transport.close()

    def _send(self, method: str, path: str, headers: str, content: bytes = b"") -> None:
        head = f"{method} /api/v1{path} HTTP/1.1\r\n{self._headers}{headers}\r\n"
        self._transport.write(head.encode() + content)

    def connection_made(self, transport: Any) -> None:
        self._transport: asyncio.Transport = transport

    def connection_lost(self, _: Exception | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionError("the server hung up"))

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, part: bytes) -> None:
        self._body += part
        if self._hear and self._body.endswith(b"\n\n"):
            frames, self._body = self._body, b""
            self._hear(frames)

    def on_message_complete(self) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_result((self._parser.get_status_code(), self._body))
        self._body = b""
