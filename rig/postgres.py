"""A throw-away PostgreSQL: from Docker if an engine answers, else installed from conda-forge."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import psutil

from rig.conda import installed
from rig.ports import free_port
from rig.process import PATIENCE_SECONDS, DidNotStart, with_parent

VERSION = "18"
_NOBODY = 65534


@contextmanager
def postgres_server() -> Iterator[str]:
    """The URL of its `postgres` database."""
    if _docker_answers():
        from testcontainers.postgres import PostgresContainer

        image = f"postgres:{VERSION}-alpine"
        with PostgresContainer(image, dbname="postgres", driver=None) as container:
            yield container.get_connection_url()
    else:
        # Autovacuum would visit every database that a test has left, once a minute.
        with Postgres.running(settings=("autovacuum=off",)) as server:
            yield server.url


def _docker_answers() -> bool:
    import docker  # type: ignore[import-untyped]

    try:
        client = docker.from_env(timeout=3)
        try:
            return bool(client.ping())
        finally:
            client.close()
    except (docker.errors.DockerException, OSError):
        return False


class Postgres:
    """A server on this machine. Its methods block: in a loop, use `asyncio.to_thread`."""

    def __init__(self, folder: Path, settings: Sequence[str]) -> None:
        self._programs = installed(f"postgresql {VERSION}.*")
        self._folder = folder
        self._settings = settings
        self._port = free_port()
        self._process: subprocess.Popen[bytes] | None = None
        self._as_user: dict[str, Any] = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL will not run as root
            self._as_user |= {"user": _NOBODY, "group": _NOBODY, "extra_groups": []}
            os.chown(folder, _NOBODY, _NOBODY)

    @classmethod
    @contextmanager
    def running(cls, *, fsync: bool = False, settings: Sequence[str] = ()) -> Iterator[Self]:
        """Without `fsync` it survives its own death, but would not survive the machine's."""
        folder = Path(tempfile.mkdtemp(prefix="gothi-postgres-data-"))  # `nobody` can enter it
        try:
            server = cls(folder, (f"fsync={fsync}", "max_connections=300", *settings))
            try:
                server._create()
                server.start()
                yield server
            finally:
                server.stop(signal.SIGQUIT)
        finally:
            shutil.rmtree(folder)

    @property
    def url(self) -> str:
        return f"postgresql://gothi@127.0.0.1:{self._port}/postgres"

    @property
    def pid(self) -> int:
        """Of the postmaster. The work is done by its children."""
        assert self._process
        return self._process.pid

    def _create(self) -> None:
        options = ("-U", "gothi", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        done = self._run("initdb", "-D", "data", *options)
        if done.returncode:
            raise DidNotStart(done.stdout + done.stderr)

    def _run(self, program: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [str(self._programs / program), *arguments]
        return subprocess.run(command, capture_output=True, text=True, **self._as_user)

    def start(self) -> None:
        """Start it on the same port and data as before, and wait until it takes connections."""
        place = ("-h", "127.0.0.1", "-p", str(self._port))
        options = ("-k", str(self._folder), *(f"--{it}" for it in self._settings))
        log = self._folder / "log"
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                [self._programs / "postgres", "-D", "data", *place, *options],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                preexec_fn=with_parent(signal.SIGQUIT),
                **self._as_user,
            )
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._run("pg_isready", *place, "-U", "gothi", "-d", "postgres").returncode:
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise DidNotStart(log.read_text()[-2000:])
            time.sleep(0.05)

    def stop(self, number: signal.Signals = signal.SIGINT) -> None:
        """By default a fast shutdown, in which it tells its clients."""
        if self._process:
            self._process.send_signal(number)
            self._process.wait(PATIENCE_SECONDS)

    def kill(self) -> None:
        """`kill -9` for every one of its processes."""
        postmaster = psutil.Process(self.pid)
        postmaster.suspend()  # so that it makes no more children
        children = postmaster.children()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        for child in children:  # while one holds the shared memory, no new server starts
            with suppress(psutil.NoSuchProcess):
                while child.status() != psutil.STATUS_ZOMBIE:
                    time.sleep(0.01)
        self.stop(signal.SIGKILL)
