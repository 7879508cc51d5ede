from gothi_events.api import AcceptedSheet
from gothi_events.game import OrdersSubmitted, PhaseStarted
from gothi_events.progress import under_way
from gothi_events.requests import GetOptions, SubmitOrders
from gothi_events.settings import Settings
from gothi_orders import decide
from gothi_orders.state import Desk
from gothi_rules import Options, legal_options
from gothi_runtime.owner import Owner


async def submit(settings: Settings, owner: Owner[Desk], request: SubmitOrders) -> AcceptedSheet:
    event = await owner.command(
        request,
        request.game,
        lambda desk: decide.submit(under_way(desk), request, settings.max_sheets_per_turn),
        fence=PhaseStarted.TOPIC,
    )
    assert event and isinstance(event.data, OrdersSubmitted)
    return AcceptedSheet(turn=event.data.turn, sheet=event.data.sheet)


async def options(owner: Owner[Desk], request: GetOptions) -> Options:
    desk = under_way(await owner.state(request.game))
    gothi = desk.seated(request.player)
    if desk.ending:
        return Options(gothi=gothi, turn=desk.turn, pot=desk.position.pot)
    return legal_options(desk.position, gothi)
