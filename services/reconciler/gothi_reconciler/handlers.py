from gothi_reconciler import decide
from gothi_reconciler.state import Tally
from gothi_runtime.agenda import Moment
from gothi_runtime.telemetry import is_tracing, logger


async def reconcile(moment: Moment[Tally]) -> None:
    """An outcome has one cause, the tick. This line ties the sheets' own requests to it."""
    if is_tracing():
        logger.info(
            "turn.reconciling",
            correlation_id=moment.correlation,
            subject=moment.key,
            sheets=sorted(moment.state.requests.values()),
        )
    await moment.emit(decide.reconciled(moment.state))
