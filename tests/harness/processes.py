"""The `gothi` command as real processes. Each is ended by its own id, whatever the test does."""

import asyncio
import os
import re
import secrets
import signal
import socket
import subprocess
import sys
from contextlib import AsyncExitStack, contextmanager, suppress

import psutil

from gothi_client import AsyncClient
from tests.harness.stack import PASSWORD, PATIENCE

COMMAND = (sys.executable, "-m", "gothi_cli")


def environment(settings):
    """`nats_url="..."` is GOTHI_NATS_URL. A name in capitals is taken as it is."""
    named = {it if it.isupper() else f"GOTHI_{it.upper()}": settings[it] for it in settings}
    return os.environ | {name: str(value) for name, value in named.items() if value is not None}


def gothi(*arguments, stdin=b"", cwd=None, **settings):
    """Run a command that ends by itself."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        cwd=cwd,
        env=environment(settings),
        timeout=PATIENCE,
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


class Process:
    """A `gothi up` or a `gothi serve`. `greeting` is the line that says that it is ready."""

    def __init__(self, process, errors):
        self.greeting = None
        self.url = None
        self._process = process
        self._errors = errors
        self._children = set()

    async def ready(self):
        line = await asyncio.wait_for(self._process.stdout.readline(), PATIENCE)
        assert line, f"it ended with {await self._process.wait()}: {self.stderr}"
        self.greeting = line.decode().rstrip()
        self.url = self.greeting.partition(" at ")[2] or None
        self.children()
        return self

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])

    @property
    def stderr(self):
        return self._errors.read_text()

    def children(self):
        found = psutil.Process(self._process.pid).children()
        self._children.update(found)
        return found

    @property
    def nats(self):
        (server,) = self.children()
        return server

    def connections(self):
        return psutil.Process(self._process.pid).net_connections()

    async def stop(self, number=signal.SIGTERM):
        """Send a signal, and return the exit status."""
        self._process.send_signal(number)
        return await asyncio.wait_for(self._process.wait(), PATIENCE)

    async def kill(self):
        assert await self.stop(signal.SIGKILL) == -signal.SIGKILL

    async def close(self):
        if self._process.returncode is None:
            with suppress(psutil.NoSuchProcess, ProcessLookupError):
                self.children()
                self._process.kill()
        for child in self._children:
            with suppress(psutil.NoSuchProcess):  # psutil will not signal an id that was reused
                child.kill()
        await self._process.communicate()


class Processes(AsyncExitStack):
    """Starts processes, and stands in for a `Stack` to a `Table`. Its clients retry."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.data = folder / "data"
        self.url = None

    async def start(self, *arguments, **settings):
        errors = self.folder / f"stderr-{secrets.token_hex(4)}"
        with errors.open("wb") as stderr:
            started = await asyncio.create_subprocess_exec(
                *COMMAND,
                *map(str, arguments),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=stderr,
                cwd=self.folder,
                env=environment(settings),
            )
        process = Process(started, errors)
        self.push_async_callback(process.close)
        return await process.ready()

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
