"""Progress bars. They are on standard error, and only where that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

Report = Callable[[int, int | None], None]
"""Takes how much is done, and how much there is in all, if that is known."""

_REDRAW_SECONDS = 0.2


def unseen(done: int, total: int | None) -> None:
    """The `Report` of work that nobody watches."""


@contextmanager
def bar(doing: str, *, count: int | None = None, forks: bool = False) -> Iterator[Report]:
    """It shows a share, or so many of a `count`.

    For work that `forks` it has no thread and leaves standard error alone, so only a report
    draws it.
    """
    if not sys.stderr.isatty():
        yield unseen
        return
    from rich import progress as rich
    from rich.console import Console

    figure = rich.MofNCompleteColumn() if count else rich.TaskProgressColumn()
    progress = rich.Progress(
        *(doing, rich.BarColumn(), figure, rich.TimeRemainingColumn()),
        console=Console(stderr=True),
        auto_refresh=not forks,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=not forks,
    )
    task, drawn = progress.add_task(doing, total=count), 0.0

    def report(done: int, total: int | None) -> None:
        nonlocal drawn
        progress.update(task, completed=done, total=total)
        if forks and monotonic() - drawn > _REDRAW_SECONDS:
            progress.refresh()
            drawn = monotonic()

    with progress:
        yield report
