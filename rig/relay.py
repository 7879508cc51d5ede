"""`python relay.py FROM:TO...` passes TCP from ports of the loopback to others.

Frozen, it is a cut cable: nothing arrives, and nobody is told.
"""

import asyncio
import sys
from contextlib import closing, suppress
from functools import partial

import uvloop


async def _pour(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    with closing(sink), suppress(OSError):
        while (data := await source.read(2**16)) and not sink.is_closing():
            sink.write(data)
            await sink.drain()


async def _join(port: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with closing(writer), suppress(OSError):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(_pour(reader, far_writer), _pour(far_reader, writer))


async def _relay(pairs: list[str]) -> None:
    servers = [
        await asyncio.start_server(partial(_join, int(far)), "127.0.0.1", int(near))
        for near, far in (pair.split(":") for pair in pairs)
    ]
    print("Relaying", flush=True)
    await asyncio.gather(*(server.serve_forever() for server in servers))


if __name__ == "__main__":
    uvloop.run(_relay(sys.argv[1:]))
