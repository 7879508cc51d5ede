"""A lone nats-server with any configuration, and the waiting that real servers need."""

import asyncio
import json
import os
from contextlib import asynccontextmanager
from functools import cache

from gothi_cli.nats_server import find_program
from rig.ports import free_port
from rig.process import PATIENCE_SECONDS, Process


@cache
def nats_program():
    return find_program(os.environ.get("GOTHI_NATS_SERVER"))


async def until(is_so):
    """For what another program gives no sign of, but an answer when it is asked."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            if found := await is_so():
                return found
            await asyncio.sleep(0.2)


class Server(Process):
    """It is ready when it says `sign` on its standard error."""

    def __init__(self, command, errors, sign, env=None):
        super().__init__(command, errors, env)
        self._sign = sign

    async def _ready(self):
        async def said():
            assert self.running, self.stderr
            return self._sign in self.stderr

        await until(said)


@asynccontextmanager
async def nats_server(folder, config):
    port = free_port()
    file = folder / f"nats-{port}.conf"
    file.write_text(json.dumps({"listen": f"127.0.0.1:{port}"} | config, ensure_ascii=False))
    server = Server([nats_program(), "-c", file], file.with_suffix(".log"), "Server is ready")
    server.url = f"nats://localhost:{port}"
    try:
        yield await server.start()
    finally:
        await server.close()


def server_tls(secrets):
    files = {"ca_file": "ca.crt", "cert_file": "nats.crt", "key_file": "nats.key"}
    return {key: str(secrets / name) for key, name in files.items()} | {"verify": True}


def client_tls(secrets):
    files = {"nats_ca": "ca.crt", "nats_cert": "gothi.crt", "nats_key": "gothi.key"}
    return {key: secrets / name for key, name in files.items()}
