from gothi_events.envelope import Event
from gothi_events.game import (
    GameEnded,
    MessageSent,
    OrdersSubmitted,
    SeatReassigned,
    TurnClosed,
    TurnReconciled,
)
from gothi_events.progress import Progress
from gothi_rules import Sheet
from gothi_runtime.tables import Rows

TOPICS = Progress.TOPICS | {OrdersSubmitted.TOPIC, MessageSent.TOPIC}


class Tally(Progress):
    sheets: dict[str, Sheet] = {}
    requests: dict[str, str] = {}
    """The correlation id of each sheet, for the logs."""
    closed: bool = False
    stand_ins: tuple[str, ...] = ()


def evolve(tally: Tally, event: Event, _: Rows) -> None:
    tally.advance(event)
    match event.data:
        case MessageSent():
            pass
        case OrdersSubmitted(gothi=gothi, sheet=sheet):
            tally.sheets[gothi] = sheet
            tally.requests[gothi] = event.correlationid or event.id
        case TurnClosed():
            tally.closed = True
        case TurnReconciled() | GameEnded():
            tally.sheets, tally.requests, tally.closed = {}, {}, False
        case SeatReassigned(gothi=gothi, occupant=occupant):
            tally.stand_ins += (gothi,) if occupant.bot else ()
            if not tally.closed:
                tally.sheets.pop(gothi, None)
