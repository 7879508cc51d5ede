"""The port and the data folder. They are claimed first, so that a clash is told at once."""

import errno
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from gothi_cli.failure import Failure

_MOST_PAGES_CHECKED = 25_000
"""About 100 MB. Of a larger read model only the header is checked, so that a start stays quick."""


@contextmanager
def _naming_the_cause(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Failure(f"Port {port} on {host} is in use. Choose another with --port.") from None
        cause = error.strerror if isinstance(error, OSError) else "that is not a host's name"
        raise Failure(f"Cannot listen on host {host}, port {port}: {cause}.") from None


def bind(host: str, port: int) -> socket.socket:
    with _naming_the_cause(host, port), ExitStack() as on_failure:
        family, kind, protocol, _, address = min(
            socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        )
        sock = on_failure.enter_context(socket.socket(family, kind, protocol))
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        sock.bind(address)
        on_failure.pop_all()
        return sock


def listen(sock: socket.socket) -> str:
    """Open the port, and return its URL."""
    host, port, *_ = sock.getsockname()
    with _naming_the_cause(host, port):
        sock.listen()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@contextmanager
def claim(data: Path) -> Iterator[None]:
    """Hold a data folder. The lock is the system's, so it goes with a killed process."""
    lock = FileLock(data / "lock", timeout=0)
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        _refuse_anothers(data)
        (models := data / "read-models").mkdir(exist_ok=True)
        if models.stat().st_mode & 0o077:  # someone else may have made the folder, open to all
            models.chmod(0o700)
        lock.acquire()
    except Timeout:
        raise Failure(
            f"The data folder {data} is in use by another `gothi up`. Choose another with --data."
        ) from None
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Failure(f"Cannot use {data} as the data folder: {cause}.") from None
    try:
        yield
    finally:
        lock.release()


def _refuse_anothers(data: Path) -> None:
    is_ours = (data / "lock").exists() or (data / "nats").exists()
    if not is_ours and (data / "nats.conf").is_file():
        raise Failure(f"{data} has a nats.conf that is not Gothi's. Choose another with --data.")


def check_read_model(file: Path) -> None:
    """Refuse a damaged file now. Found later, it would fail each request that touched the spot."""
    try:
        with closing(sqlite3.connect(file)) as database:
            (pages,) = database.execute("PRAGMA page_count").fetchone()
            too_slow = pages > _MOST_PAGES_CHECKED
            sound = too_slow or database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Failure(f"Cannot open the read model {file}: {error}.") from None
        sound = False
    if not sound:
        raise Failure(f"The read model {file} is damaged. Delete it: it is rebuilt from the log.")
