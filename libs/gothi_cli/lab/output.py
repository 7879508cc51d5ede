"""Writing a batch as an export. A file gets its name only once it is whole."""

import gzip
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import orjson

from gothi_cli.failure import Failure
from gothi_cli.lab.batch import Batch
from gothi_cli.lab.crew import packed
from gothi_cli.lab.game import Result, names_in
from gothi_events.export import HEADER, Chain, Header
from gothi_events.game_log import encoded

_OTHER_FORMATS = (".parquet", ".csv", ".xlsx", ".html", ".zip", ".zst", ".xz", ".bz2")


class Export:
    def __init__(self, file: BinaryIO, batch: Batch, *, zipped: bool) -> None:
        self._file, self._batch, self._zipped = file, batch, zipped
        self._chain = Chain()
        header = Header(source="simulation", selection=batch.model_dump(mode="json"))
        self._write(self._chain.header(header))

    def add(self, result: Result) -> None:
        assert result.trailer
        names = names_in(self._batch.seed_of(result.number))
        policies = dict(sorted(zip(names, self._batch.policies, strict=True)))
        self._file.write(result.log)
        self._write(self._chain.seal(result.trailer, policies=policies))

    def close(self) -> None:
        self._write(self._chain.end())

    def _write(self, line: dict[str, Any]) -> None:
        text = encoded(line)
        self._file.write(packed(text) if self._zipped else text)
        self._file.flush()


@contextmanager
def opened(out: str) -> Iterator[BinaryIO]:
    try:
        if out == "-":
            yield sys.stdout.buffer
        elif (path := Path(out).expanduser()).exists() and not path.is_file():
            with path.open("wb") as device:
                yield device
        else:
            yield from _replacing(path.resolve(), out)
    except BrokenPipeError:
        raise
    except OSError as error:
        name = "standard output" if out == "-" else out
        raise Failure(f"Cannot write {name}: {error.strerror}.") from None


def _replacing(path: Path, name: str) -> Iterator[BinaryIO]:
    if path.suffix.lower() in _OTHER_FORMATS:
        raise Failure(f"An export is JSON Lines, not {path.suffix}. End its name in .jsonl or .gz.")
    if path.exists() and path.stat().st_size and not _is_simulation(path):
        raise Failure(f"{name} is there already, and is no simulation. Move it, or name another.")
    part = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with part.open("wb") as file:
            yield file
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def _is_simulation(path: Path) -> bool:
    """Its header says how to make it again, so it may be written over."""
    with path.open("rb") as file:
        source = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
        try:
            first = orjson.loads(source.readline(100_000))
            return (first["type"], first["source"]) == (HEADER, "simulation")
        except (ValueError, LookupError, TypeError, EOFError, zlib.error, gzip.BadGzipFile):
            return False
