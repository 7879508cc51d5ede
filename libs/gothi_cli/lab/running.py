"""A batch from start to finish: the crew, the progress bar, the export and the summary."""

import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, redirect_stdout
from time import monotonic

from gothi_cli.failure import Failure, inert
from gothi_cli.lab.batch import Batch
from gothi_cli.lab.crew import Crew, Logs
from gothi_cli.lab.game import PolicyFault, Result
from gothi_cli.lab.output import Export, opened
from gothi_cli.lab.summary import Summary
from gothi_cli.policies import policy_named


def run_simulation(batch: Batch, out: str | None, jobs: int | None) -> int:
    """Print the summary, and return the exit status."""
    with redirect_stdout(sys.stderr):
        for name in dict.fromkeys(batch.policies):
            policy_named(name)
    logs: Logs = "none" if out is None else "gzip" if out.lower().endswith(".gz") else "plain"
    summary = Summary(batch)
    with ExitStack() as stack:
        usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
        stack.callback(signal.signal, signal.SIGTERM, usual)
        crew = stack.enter_context(Crew(batch, jobs or _cores(), logs))
        try:
            _play(batch, crew, summary, out, zipped=logs == "gzip")
        except PolicyFault as fault:
            print(inert(fault.trace, keep="\n"), end="", file=sys.stderr)
            raise
        except KeyboardInterrupt:
            thinker = crew.thinker()
            Failure(
                f"Stopped after {summary.turns.count:,} of {batch.games:,} games"
                + (f", while waiting for {thinker}" if thinker else ".")
            ).say()
            return 130
    print("\n".join(summary.lines()), file=sys.stderr if out == "-" else sys.stdout, flush=True)
    return 0


def _play(batch: Batch, crew: Crew, summary: Summary, out: str | None, *, zipped: bool) -> None:
    with ExitStack() as stack:
        export = None
        if out is not None:
            export = Export(stack.enter_context(opened(out)), batch, zipped=zipped)
        results: Iterable[Result] = crew.results()
        if sys.stderr.isatty() and not (out == "-" and sys.stdout.isatty()):
            results = _with_bar(results, batch.games, stack)
        for result in results:
            summary.add(result)
            if export:
                export.add(result)
        if export:
            export.close()


def _with_bar(results: Iterable[Result], games: int, stack: ExitStack) -> Iterator[Result]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    # It has no thread of its own, since the workers are forked after it starts.
    bar = Progress(
        *("Games", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task, drawn = bar.add_task("", total=games), 0.0
    stack.enter_context(bar)
    for result in results:
        yield result
        bar.advance(task)
        if monotonic() - drawn > 0.2:
            bar.refresh()
            drawn = monotonic()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
