"""`gothi analyze`: from a file of games or a folder of tables to a page."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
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
from gothi_cli.output import written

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


def _output(out: str) -> AbstractContextManager[BinaryIO]:
    """Opened before the work, so that a wrong name costs no time."""
    return written(out, "report", lambda old: _OUR_MARK in old.read(200))
