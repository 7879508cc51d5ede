"""Where an export goes. A file is FILE.partial until it is whole."""

import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from gothi_cli.export.kept import GZIP, Kept, kept_in
from gothi_cli.failure import Failure

_LEVEL = 6


class Output:
    """Each piece is a gzip member of its own, so a file can be gone on with after any of them."""

    def __init__(self, file: BinaryIO, *, zipped: bool, kept: Kept | None = None) -> None:
        self.kept = kept
        self._file = file
        self._zipped = zipped

    def begin(self) -> None:
        """Call it before the first piece. Until then nothing that was there is touched."""

    def write(self, piece: bytes) -> None:
        if self._zipped:
            packed = zlib.compress(piece, _LEVEL, GZIP)
            piece = packed[:9] + b"\xff" + packed[10:]  # that byte would name the system
        self._file.write(piece)
        self._file.flush()


class _FileOutput(Output):
    def __init__(self, file: BinaryIO, path: Path, *, zipped: bool) -> None:
        super().__init__(file, zipped=zipped, kept=kept_in(file, str(path), zipped=zipped))

    def begin(self) -> None:
        self._file.truncate(self._file.seek(self.kept.size if self.kept else 0))


def partial_of(out: str) -> Path:
    return Path(f"{out}.partial").expanduser()


@contextmanager
def output_to(out: str | None, *, resume: bool, private: bool) -> Iterator[Output]:
    """A `private` file is for its owner alone."""
    zipped = (out or "").lower().endswith(".gz")
    try:
        if out is None or out == "-":
            if sys.stdout.isatty():
                raise Failure("An export is not for a terminal. Give --out FILE, or pipe it on.")
            with open(sys.stdout.fileno(), "wb", closefd=False) as file:
                yield Output(file, zipped=False)
        elif (path := Path(out).expanduser()).exists() and not path.is_file():
            with path.open("wb") as file:
                yield Output(file, zipped=zipped)
        else:
            with _growing(path, partial_of(out), resume, 0o600 if private else 0o666) as (file, at):
                yield _FileOutput(file, at, zipped=zipped)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Failure(f"Cannot write {out or 'the output'}: {error.strerror or error}.") from None


@contextmanager
def _growing(path: Path, partial: Path, resume: bool, mode: int) -> Iterator[tuple[BinaryIO, Path]]:
    """A cut file under the final name, as curl leaves one, is gone on with where it is."""
    taken, begun = (it.exists() and it.stat().st_size > 0 for it in (path, partial))
    if taken and (begun or not resume):
        raise Failure(f"{path} is there already. Delete it, or name another file.")
    if begun and not resume:
        raise Failure(f"{partial} is an export that was cut short. Add --resume, or delete it.")
    at = path if taken else partial
    with os.fdopen(
        os.open(at, os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0), mode), "r+b"
    ) as file:
        _claim(file, at)
        try:
            yield file, at
        except BaseException:
            if not at.stat().st_size:
                at.unlink()
            raise
        os.fsync(file)
    at.replace(path)


def _claim(file: BinaryIO, path: Path) -> None:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Failure(f"Another export is writing {path}.") from None
