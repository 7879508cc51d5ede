"""Loopback servers that stand where a Gothi server would, and misbehave to order."""

import asyncio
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


def canned(answers):
    """A server that uses up `answers`, one `(status, content type, body)` for each request."""

    async def answer(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        status, kind, body = answers.pop(0)
        head = f"HTTP/1.1 {status} -\r\nContent-Type: {kind}\r\nConnection: close\r\n\r\n"
        writer.write((head + body).encode())

    return _serving(answer)
