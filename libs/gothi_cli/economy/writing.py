"""`gothi economy`: from the premises to a file."""

import signal
from contextlib import ExitStack

from gothi_cli.bars import bar
from gothi_cli.economy.assumptions import Premises
from gothi_cli.economy.report.page import render
from gothi_cli.economy.study import conduct
from gothi_cli.failure import inert
from gothi_cli.output import written

_OUR_MARK = b'<meta name="generator" content="gothi economy">'


def write_page(premises: Premises, out: str) -> None:
    with ExitStack() as stack:
        # Or a kill would leave the draft behind.
        usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
        stack.callback(signal.signal, signal.SIGTERM, usual)
        # It is opened before the work, so that a wrong name costs no time.
        file = stack.enter_context(
            written(out, "page of the economy", lambda old: _OUR_MARK in old.read(200))
        )
        with bar("Simulating") as report:
            study = conduct(premises, report)
        file.write(render(study).encode())
    if out != "-":
        print(inert(f"Wrote {out}."), flush=True)
