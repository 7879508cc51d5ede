"""Writing a batch as an export."""

import gzip
import zlib
from contextlib import AbstractContextManager
from typing import Any, BinaryIO

import orjson

from gothi_cli.lab.batch import Batch
from gothi_cli.lab.crew import packed
from gothi_cli.lab.game import Result, names_in
from gothi_cli.output import check_export_name, written
from gothi_events.export import HEADER, Chain, Header
from gothi_events.game_log import encoded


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
        self._write(self._chain.seal(result.trailer, policies=policies), result.log)

    def close(self) -> None:
        self._write(self._chain.end())

    def _write(self, line: dict[str, Any], log: bytes = b"") -> None:
        text = encoded(line)
        self._file.write(log + (packed(text) if self._zipped else text))
        self._file.flush()


def opened(out: str) -> AbstractContextManager[BinaryIO]:
    check_export_name(out)
    return written(out, "simulation", _is_simulation)


def _is_simulation(file: BinaryIO) -> bool:
    """Its header says how to make it again, so it may be written over."""
    zipped = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    try:
        first = orjson.loads((gzip.GzipFile(fileobj=file) if zipped else file).readline(100_000))
        return (first["type"], first["source"]) == (HEADER, "simulation")
    except (ValueError, LookupError, TypeError, EOFError, zlib.error, gzip.BadGzipFile):
        return False
