from datetime import datetime

from gothi_events.game import TurnReconciled
from gothi_reconciler.state import Tally
from gothi_rules import REVISION, reconcile
from gothi_runtime.tasks import AT_ONCE


def due(tally: Tally) -> datetime | None:
    return AT_ONCE if tally.closed else None


def reconciled(tally: Tally, revision: int = REVISION) -> TurnReconciled:
    lines = {comm.between: tally.lines_in(comm.between) for comm in tally.position.comms}
    position = tally.position.with_lines(lines)
    outcome = reconcile(position, tally.sheets, stand_ins=tally.stand_ins, revision=revision)
    return TurnReconciled(outcome=outcome)
