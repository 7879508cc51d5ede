"""The `gothi` command as real processes. Each is ended by its own id, whatever the test does."""

import re
import secrets
import socket
import subprocess
from contextlib import AsyncExitStack, contextmanager

import psutil

from gothi_client import AsyncClient
from rig.gothi import COMMAND, Gothi, environment
from tests.harness.stack import PASSWORD, PATIENCE


def gothi(*arguments, stdin=b"", cwd=None, patience=PATIENCE, **settings):
    """Run a command that ends by itself."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        cwd=cwd,
        env=environment(settings),
        timeout=patience,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def complaint(done):
    """The one line with which a command gave up."""
    assert (done.returncode, done.stdout) == (1, ""), done
    assert re.fullmatch(r"gothi: .+\n", done.stderr), done.stderr
    return done.stderr.removeprefix("gothi: ").rstrip()


@contextmanager
def dead_port():
    """A port of the loopback that is ours, and on which nobody listens."""
    with socket.socket() as sock:
        sock.bind(("127.0.0.1", 0))
        yield sock.getsockname()[1]


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Process(Gothi):
    @property
    def nats(self):
        (server,) = self.children()
        return server

    def connections(self):
        return psutil.Process(self.pid).net_connections()


class Processes(AsyncExitStack):
    """Starts processes, and stands in for a `Stack` to a `Table`. Its clients retry."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.data = folder / "data"
        self.url = None

    async def start(self, *arguments, **settings):
        process = Process(arguments, self.folder / f"stderr-{secrets.token_hex(4)}", **settings)
        self.push_async_callback(process.close)
        return await process.start()

    async def up(self, port=0, **settings):
        process = await self.start("up", "--port", port, "--data", self.data, **settings)
        self.url = process.url
        return process

    def client(self, token=None, url=None):
        client = AsyncClient(url or self.url, token=token, retry_seconds=PATIENCE)
        self.push_async_callback(client.aclose)
        return client

    async def player(self, name=None):
        client = self.client()
        await client.register(name or secrets.token_hex(6), PASSWORD)
        return client
