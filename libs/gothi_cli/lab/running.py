"""A batch from start to finish: the crew, the progress bar, the export and the summary."""

import os
import signal
import sys
from contextlib import ExitStack, redirect_stdout

from gothi_cli.bars import Report, bar, unseen
from gothi_cli.failure import Failure, inert
from gothi_cli.lab.batch import Batch
from gothi_cli.lab.crew import Crew, Logs
from gothi_cli.lab.game import PolicyFault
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
        report: Report = unseen
        if not (out == "-" and sys.stdout.isatty()):
            report = stack.enter_context(bar("Games", count=batch.games, forks=True))
        for done, result in enumerate(crew.results(), 1):
            summary.add(result)
            if export:
                export.add(result)
            report(done, batch.games)
        if export:
            export.close()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
