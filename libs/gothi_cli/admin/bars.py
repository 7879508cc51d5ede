"""Progress bars. They are on standard error, and only where that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

Report = Callable[[int, int | None], None]
"""Takes how much is done, and how much there is in all, if that is known."""


def unseen(done: int, total: int | None) -> None:
    """The `Report` of work that nobody watches."""


@contextmanager
def bar(doing: str) -> Iterator[Report]:
    if not sys.stderr.isatty():
        yield unseen
        return
    columns = TextColumn(doing), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(doing, total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total)
