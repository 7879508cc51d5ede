"""Writing what a command made. A file gets its name only once it is whole."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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
            yield from _replacing(path.resolve())
    except BrokenPipeError:
        raise
    except OSError as error:
        name = "standard output" if out == "-" else out
        raise Failure(f"Cannot write {name}: {error.strerror}.") from None


def _is_replaceable(path: Path, is_ours: Callable[[BinaryIO], bool]) -> bool:
    with path.open("rb") as old:
        return not path.stat().st_size or is_ours(old)


def _replacing(path: Path) -> Iterator[BinaryIO]:
    draft = path.with_name(f".gothi-{os.getpid()}.partial")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
