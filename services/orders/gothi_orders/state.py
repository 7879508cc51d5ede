from gothi_events.envelope import Event
from gothi_events.game import OrdersSubmitted
from gothi_events.progress import Progress
from gothi_runtime.tables import Rows

TOPICS = Progress.TOPICS | {OrdersSubmitted.TOPIC}


class Desk(Progress):
    sheets_sent: dict[str, int] = {}


def evolve(desk: Desk, event: Event, _: Rows) -> None:
    if desk.advance(event):
        desk.sheets_sent = {}
    if isinstance(event.data, OrdersSubmitted):
        gothi = event.data.gothi
        desk.sheets_sent[gothi] = desk.sheets_sent.get(gothi, 0) + 1
