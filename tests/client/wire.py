"""Loopback servers that stand where a Gothi server would, and misbehave to order."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, closing, suppress

import httpx


@asynccontextmanager
async def _serving(answer):
    async def connected(reader, writer):
        with closing(writer), suppress(ConnectionError, asyncio.IncompleteReadError):
            await answer(reader, writer)

    with closing(await asyncio.start_server(connected, "127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"


def cutting(url, marks):
    """A proxy that breaks a connection just as an answer reaches the first of `marks`.

    It uses each mark up, so an empty list shows that every cut was made.
    """
    upstream = httpx.URL(url)

    async def ask(reader, writer):
        with closing(writer), suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)

    async def answer(reader, writer):
        from_server, to_server = await asyncio.open_connection(upstream.host, upstream.port)
        asking = asyncio.create_task(ask(reader, to_server))
        try:
            while data := await from_server.read(65536):
                if marks and marks[0] in data:
                    writer.write(data.partition(marks.pop(0))[0])
                    return
                writer.write(data)
        finally:
            asking.cancel()

    return _serving(answer)


def problem(status, code):
    body = {"title": "No", "status": status, "code": code, "detail": "Not now."}
    return status, "application/problem+json", json.dumps(body)


def canned(answers):
    """A server that uses up `answers`, one `(status, content type, body)` for each request."""

    async def answer(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        status, kind, body = answers.pop(0)
        head = f"HTTP/1.1 {status} -\r\nContent-Type: {kind}\r\nConnection: close\r\n\r\n"
        writer.write(head.encode() + (body if isinstance(body, bytes) else body.encode()))

    return _serving(answer)


class Proxy:
    """Hands whole requests on, and loses or holds back answers. `seen` has each request's head.

    With `forgetful`, the answer to every command's first try is lost after the server gave it.
    """

    def __init__(self, url, *, forgetful=False):
        self.upstream = url
        self.seen, self.lost = [], 0
        self.found_it_down = asyncio.Event()
        self._forgetful, self._keys = forgetful, set()
        self._frozen, self._open = set(), set()

    def freeze(self):
        """The connections that are open now stay open, and carry nothing more."""
        self._frozen |= self._open

    def serving(self):
        return _serving(self._answer)

    async def _answer(self, reader, writer):
        upstream = httpx.URL(self.upstream)
        try:
            from_server, to_server = await asyncio.open_connection(upstream.host, upstream.port)
        except ConnectionError:
            self.found_it_down.set()
            return
        losing = asyncio.Event()
        asking = asyncio.create_task(self._ask(reader, to_server, losing))
        self._open.add(writer)
        try:
            while data := await from_server.read(65536):
                if losing.is_set():
                    self.lost += 1
                    return
                if writer not in self._frozen:
                    writer.write(data)
            if writer in self._frozen:
                await asking
        finally:
            asking.cancel()

    async def _ask(self, reader, writer, losing):
        with closing(writer), suppress(ConnectionError, asyncio.IncompleteReadError):
            while head := await reader.readuntil(b"\r\n\r\n"):
                self.seen.append(head.decode())
                key = re.search(rb"(?i)idempotency-key: (.*)", head)
                if self._forgetful and key and key[1] not in self._keys:
                    self._keys.add(key[1])
                    losing.set()
                length = re.search(rb"(?i)content-length: (\d+)", head)
                writer.write(head + await reader.readexactly(int(length[1]) if length else 0))
