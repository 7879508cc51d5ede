"""Writing what a command made. A file gets its name only once it is whole."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

from gothi_cli.failure import Failure

_OTHER_FORMATS = (".parquet", ".csv", ".xlsx", ".html", ".zip", ".zst", ".xz", ".bz2")


def check_export_name(out: str) -> None:
    if (suffix := Path(out).suffix).lower() in _OTHER_FORMATS:
        raise Failure(f"An export is JSON Lines, not {suffix}. End its name in .jsonl or .gz.")


@contextmanager
def written(out: str, what: str, is_ours: Callable[[BinaryIO], bool]) -> Iterator[BinaryIO]:
    """A path, a device, or `-`. It writes over nothing but an earlier `what`."""
    try:
        if out == "-":
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif (path := Path(out).expanduser()).exists() and not path.is_file():
            with path.open("wb") as device:
                yield device
        elif path.exists() and not _is_replaceable(path, is_ours):
            raise Failure(f"{out} is there already, and is no {what}. Move it, or name another.")
        else:
            with replacing(path) as file:
                yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        name = "standard output" if out == "-" else out
        raise Failure(f"Cannot write {name}: {error.strerror}.") from None


def _is_replaceable(path: Path, is_ours: Callable[[BinaryIO], bool]) -> bool:
    with path.open("rb") as old:
        return not path.stat().st_size or is_ours(old)


@contextmanager
def replacing(path: Path, *, precious: bool = False) -> Iterator[BinaryIO]:
    """A `precious` file is for its owner alone, and is on the disk before this ends."""
    path = path.resolve()
    draft = path.with_name(f".gothi-{os.urandom(8).hex()}.partial")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if precious else 0o666)) as file:
            yield file
            if precious:
                file.flush()
                os.fsync(file)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    if precious and sys.platform != "win32":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
