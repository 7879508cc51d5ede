"""Writing the tables as Parquet, in level memory, into a folder that appears only when whole."""

import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

import pyarrow as pa
import pyarrow.parquet as pq

from gothi_cli.analysis.game_rows import rows_of
from gothi_cli.analysis.manifest import MANIFEST, Listing, Manifest
from gothi_cli.analysis.tables import TABLES, Row
from gothi_cli.failure import Failure
from gothi_cli.logs.reading import GameLog
from gothi_events.envelope import new_id

# Rows wait as Python objects, then far more compactly as columns, until they fill a row group.
BATCH_ROWS = 2048
GROUP_BYTES = 2 * 2**20

_SCALARS = {
    str: pa.string(),
    int: pa.int32(),
    bool: pa.bool_(),
    datetime: pa.timestamp("us", "UTC"),
    Decimal: pa.decimal128(19, 6),  # room for the largest amount that the rules allow
}


def write_tables(games: Iterable[GameLog], folder: Path) -> Manifest:
    """`folder` must be new or empty. On any failure, nothing is left of it."""
    with _appearing(folder) as draft:
        with ExitStack() as opened:
            writers = {
                row: opened.enter_context(closing(_Writer(draft / f"{name}.parquet", row)))
                for name, row in TABLES.items()
            }
            seen: set[str] = set()
            for log in games:
                if log.id in seen:
                    raise Failure(f"The game {log.id:.60} is there twice, and would count twice.")
                seen.add(log.id)
                _add(log, writers)
            for writer in writers.values():
                writer.flush(last=True)
        files = {it.file.name: Listing.of(it.file, it.count) for it in writers.values()}
        manifest = Manifest.of(len(seen), files)
        (draft / MANIFEST).write_bytes(manifest.model_dump_json(indent=2).encode() + b"\n")
    return manifest


class _Writer:
    def __init__(self, file: Path, row: type[Row]) -> None:
        self.file = file
        self.rows: list[Row] = []
        self.count = 0
        self._schema = pa.schema(_fields(row))
        self._batches: list[pa.RecordBatch] = []
        self._parquet = pq.ParquetWriter(file, self._schema, compression="zstd")

    def flush(self, *, last: bool = False) -> None:
        if self.rows:
            try:
                columns = list(map(pa.array, zip(*self.rows, strict=True), self._schema.types))
            except (ValueError, OverflowError):
                raise Failure(
                    f"A value is too large for the table {self.file.stem}, or is half a character. "
                    "`gothi verify` names the place."
                ) from None
            self._batches.append(pa.record_batch(columns, schema=self._schema))
            self.count += len(self.rows)
            self.rows.clear()
        if self._batches and (last or sum(it.nbytes for it in self._batches) >= GROUP_BYTES):
            self._parquet.write_table(pa.Table.from_batches(self._batches))
            self._batches.clear()

    def close(self) -> None:
        self._parquet.close()


def _add(log: GameLog, writers: dict[type[Row], _Writer]) -> None:
    try:
        for row in rows_of(log):
            writers[type(row)].rows.append(row)
    except (LookupError, ValueError):
        raise Failure(
            f"The game {log.id:.60} was not played by the rules. `gothi verify` names the place."
        ) from None
    for writer in writers.values():
        if len(writer.rows) >= BATCH_ROWS:
            writer.flush()


def _fields(row: type[Row]) -> list[pa.Field]:
    return [
        pa.field(name, _type(hint), nullable=NoneType in get_args(hint))
        for name, hint in get_type_hints(row).items()
    ]


def _type(hint: Any) -> pa.DataType:
    if get_origin(hint) is UnionType:
        return _type(get_args(hint)[0])
    if get_origin(hint) is Sequence:
        return pa.list_(_type(get_args(hint)[0]))
    return _SCALARS[hint] if hint in _SCALARS else pa.struct(_fields(hint))


@contextmanager
def _appearing(folder: Path) -> Iterator[Path]:
    """A hidden folder beside `folder`, which takes its name if all goes well."""
    target = folder.resolve()
    draft = target.parent / f".gothi-{new_id()}.partial"
    try:
        if target.exists() and (
            not target.is_dir() or target == Path.cwd() or any(target.iterdir())
        ):
            raise Failure(f"{folder} exists already. Name a new folder, or delete that one.")
        draft.mkdir(parents=True)
        yield draft
        for file in draft.iterdir():
            with file.open("r+b") as written:
                os.fsync(written)
        if target.exists():
            target.rmdir()
        draft.rename(target)
    except OSError as error:
        raise Failure(f"Cannot write {folder}: {error.strerror or error}.") from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
