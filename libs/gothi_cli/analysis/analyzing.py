"""`gothi analyze`: from a file of games or a folder of tables to a page."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from stat import S_ISDIR
from tempfile import TemporaryDirectory
from typing import BinaryIO

from gothi_cli.admin.bars import bar
from gothi_cli.analysis.database import opened
from gothi_cli.analysis.manifest import MANIFEST, Manifest, check_tables
from gothi_cli.analysis.parquet import write_tables
from gothi_cli.analysis.report.figures import count
from gothi_cli.analysis.report.page import render
from gothi_cli.analysis.tables import TABLES
from gothi_cli.failure import Failure, inert
from gothi_cli.logs.reading import games_in

_OUR_MARK = b'<meta name="generator" content="gothi analyze">'


def write_report(source: str, out: str, game: str | None = None) -> None:
    with _output(out) as file, _tables(source) as (folder, manifest), opened(folder) as db:
        file.write(render(db, manifest.hash, game).encode())
        file.flush()
    if out != "-":
        print(inert(f"Wrote {out}, a report on {count(manifest.games, 'game')}."), flush=True)


@contextmanager
def _tables(source: str) -> Iterator[tuple[Path, Manifest]]:
    status = _status(source)
    if status and S_ISDIR(status.st_mode):
        manifest = check_tables(Path(source))
        for name in TABLES:
            if f"{name}.parquet" not in manifest.files:
                raise Failure(f"{Path(source, MANIFEST)} does not list the table {name}.")
        yield Path(source), manifest
        return
    if source.endswith(".parquet") or Path(source).name == MANIFEST:
        raise Failure(f"{source} is only a part of the tables. Name their folder.")
    with TemporaryDirectory(prefix="gothi-") as scratch:
        with bar("Reading") as report:
            size = status.st_size if status and status.st_size else None
            done = 0

            def on_read(more: int) -> None:
                nonlocal done
                report(done := done + more, size)

            manifest = write_tables(games_in(source, on_read), Path(scratch, "tables"))
        yield Path(scratch, "tables"), manifest


def _status(source: str) -> os.stat_result | None:
    try:
        return None if source == "-" else Path(source).stat()
    except OSError:
        return None  # the reader says why


@contextmanager
def _output(out: str) -> Iterator[BinaryIO]:
    """Opened before the work, so that a wrong name costs no time. Only a report is written over."""
    try:
        if out == "-":
            yield sys.stdout.buffer
            return
        path = Path(out).expanduser().resolve()
        if path.exists() and not _replaceable(path):
            raise Failure(f"{out} is there already, and is no report. Move it, or name another.")
        draft = path.with_name(f".{os.getpid()}.html.partial")
        try:
            with draft.open("wb") as file:
                yield file
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        name = "standard output" if out == "-" else out
        raise Failure(f"Cannot write {name}: {error.strerror}.") from None


def _replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(200)
    return not head or _OUR_MARK in head
