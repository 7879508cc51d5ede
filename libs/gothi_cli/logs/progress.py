"""A progress bar for reading a file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from stat import S_ISREG

from gothi_cli.bars import bar
from gothi_cli.text import OnRead


@contextmanager
def shown(doing: str, file: str) -> Iterator[OnRead]:
    """What to give a reader as `on_read`. The bar of a pipe only shows that work goes on."""
    total, done = _size_of(file), 0
    with bar(doing) as report:

        def on_read(size: int) -> None:
            nonlocal done
            done += size
            report(done, total)

        yield on_read


def _size_of(file: str) -> int | None:
    try:
        found = os.fstat(0) if file == "-" else Path(file).stat()
    except OSError:  # the reader says what is wrong
        return None
    return found.st_size if S_ISREG(found.st_mode) else None
