"""What each turn of a game was reconciled from."""

from collections.abc import Iterator

from gothi_cli.logs.reading import GameLog
from gothi_reconciler.state import TOPICS, Tally, evolve
from gothi_rules.sandbox import Setup
from gothi_runtime.tables import Rows


def setups(log: GameLog) -> Iterator[Setup]:
    """Of the turns whose outcome came out, which a cancellation can prevent."""
    tally, rows, setup = Tally.begin(log.events[0]), Rows(""), None
    assert tally
    for event in log.events[1:]:
        if event.data.TOPIC in TOPICS:
            evolve(tally, event, rows)
        if tally.pending and not setup:
            position = tally.position
            lines = {comm.between: tally.lines_in(comm.between) for comm in position.comms}
            setup = Setup(
                position=position.with_lines(lines),
                orders=tally.pending.sheets,
                stand_ins=tuple(dict.fromkeys(tally.stand_ins)),
                revision=tally.pending.revision,
            )
        if setup and tally.last_report == setup.position.turn:
            yield setup
            setup = None
