from gothi_events.game import OrdersSubmitted
from gothi_events.progress import by_the_rules
from gothi_events.requests import SubmitOrders
from gothi_events.rpc import Refused
from gothi_orders.state import Desk
from gothi_rules import check_sheet


def submit(desk: Desk, request: SubmitOrders, most_sheets: int) -> OrdersSubmitted:
    gothi = desk.playing(request.player, request.turn)
    if desk.is_over("order_entry"):
        raise Refused(409, "late", f"The deadline for the orders of turn {desk.turn} has passed.")
    with by_the_rules():
        sheet = check_sheet(desk.position, gothi, request.sheet)
    if desk.sheets_sent.get(gothi, 0) >= most_sheets:
        raise Refused(
            429,
            "too_many_sheets",
            f"A seat can send {most_sheets} sheets a turn (GOTHI_MAX_SHEETS_PER_TURN). "
            "Your last one stands.",
        )
    # Readiness that comes too late is dropped: it is no reason to lose the sheet.
    ready = request.ready if request.ready and not desk.is_over(request.ready) else None
    return OrdersSubmitted(turn=desk.turn, gothi=gothi, sheet=sheet, ready=ready)
