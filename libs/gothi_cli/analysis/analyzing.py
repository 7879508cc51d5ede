"""`gothi analyze`: from a file of games or a folder of tables to a page."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from gothi_cli.analysis.database import opened
from gothi_cli.analysis.manifest import MANIFEST, Manifest, check_tables
from gothi_cli.analysis.parquet import write_tables
from gothi_cli.analysis.report.page import render
from gothi_cli.analysis.tables import TABLES
from gothi_cli.failure import Failure, inert
from gothi_cli.logs.progress import shown
from gothi_cli.logs.reading import games_in
from gothi_cli.output import written
from gothi_cli.words import counted

_OUR_MARK = b'<meta name="generator" content="gothi analyze">'


def write_report(source: str, out: str, game: str | None = None) -> None:
    with _output(out) as file, _tables(source) as (folder, manifest), opened(folder) as db:
        file.write(render(db, manifest.hash, game).encode())
    if out != "-":
        print(inert(f"Wrote {out}, a report on {counted(manifest.games, 'game')}."), flush=True)


@contextmanager
def _tables(source: str) -> Iterator[tuple[Path, Manifest]]:
    if source != "-" and os.path.isdir(source):  # noqa: PTH112 (Path.is_dir can raise)
        manifest = check_tables(Path(source))
        for name in TABLES:
            if f"{name}.parquet" not in manifest.files:
                raise Failure(f"{Path(source, MANIFEST)} does not list the table {name}.")
        yield Path(source), manifest
        return
    if source.endswith(".parquet") or Path(source).name == MANIFEST:
        raise Failure(f"{source} is only a part of the tables. Name their folder.")
    with TemporaryDirectory(prefix="gothi-") as scratch:
        with shown("Reading", source) as on_read:
            manifest = write_tables(games_in(source, on_read), Path(scratch, "tables"))
        yield Path(scratch, "tables"), manifest


def _output(out: str) -> AbstractContextManager[BinaryIO]:
    """Opened before the work, so that a wrong name costs no time."""
    return written(out, "report", lambda old: _OUR_MARK in old.read(200))
